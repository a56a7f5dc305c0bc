# The Python package: installed into a wheel, or else laid out in this folder of the build, with links.
file(GLOB binding CONFIGURE_DEPENDS binding/*.cpp)
Python_add_library(mazemill_module MODULE WITH_SOABI ${binding})
set(package ${CMAKE_CURRENT_BINARY_DIR}/mazemill)
set_target_properties(mazemill_module PROPERTIES
  OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package} CXX_VISIBILITY_PRESET hidden UNITY_BUILD ${MAZEMILL_UNITY})
target_include_directories(mazemill_module PRIVATE .)
target_link_libraries(mazemill_module PRIVATE mazemill_internals pybind11::headers)
target_link_options(mazemill_module PRIVATE LINKER:--exclude-libs,ALL)
add_dependencies(mazemill_module mazemill_program)

if(SKBUILD)
  install(TARGETS mazemill_module LIBRARY DESTINATION mazemill)
  install(TARGETS mazemill_program RUNTIME DESTINATION mazemill/bin)
  install(DIRECTORY ../scripts/plot DESTINATION mazemill/share/mazemill PATTERN __pycache__ EXCLUDE)
  install(PROGRAMS ../scripts/slurm.sh DESTINATION ${SKBUILD_SCRIPTS_DIR} RENAME mazemill-slurm)
  install(FILES _mazemill_command.py DESTINATION .)
  return()
endif()

# A link that is there stays, since a test may be using it.
function(link_once target link)
  if(NOT IS_SYMLINK ${link})
    file(CREATE_LINK ${target} ${link} SYMBOLIC)
  endif()
endfunction()

file(MAKE_DIRECTORY ${package}/bin ${package}/share/mazemill)
link_once(${PROJECT_BINARY_DIR}/mazemill ${package}/bin/mazemill)
link_once(${PROJECT_SOURCE_DIR}/scripts/plot ${package}/share/mazemill/plot)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.py mazemill/*.py mazemill/*.pyi mazemill/py.typed)
foreach(file ${files})
  link_once(${CMAKE_CURRENT_SOURCE_DIR}/${file} ${CMAKE_CURRENT_BINARY_DIR}/${file})
endforeach()
