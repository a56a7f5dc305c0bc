# GCC takes every file of a unit for a header, where a class should not hold local types.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

# Compiles the sources of each folder under `top` as one unit, so that its headers are read once.
function(compile_by_folder target top)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${MAZEMILL_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "/${top}/")
  foreach(source ${sources})
    file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR} ${source})
    get_filename_component(folder ${name} DIRECTORY)
    string(REPLACE / _ group ${folder})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
