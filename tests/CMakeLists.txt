# Builds the unit tests, and lists the tests of the whole program and of the Python package.
find_package(GTest REQUIRED)

file(GLOB_RECURSE unit_tests CONFIGURE_DEPENDS unit/*.cpp)
add_executable(mazemill_tests ${unit_tests} fuzz/parsers.cpp fuzz/seeds.cpp fuzz/picture_seeds.cpp)
target_link_libraries(mazemill_tests PRIVATE mazemill_internals GTest::gtest_main PNG::PNG TBB::tbb
  ${HWY_LIBRARY} ${STB_LIBRARY})
target_compile_definitions(mazemill_tests PRIVATE MAZEMILL_FROZEN="${CMAKE_CURRENT_SOURCE_DIR}/frozen"
  MAZEMILL_CASES="${CMAKE_CURRENT_SOURCE_DIR}/cases")
target_precompile_headers(mazemill_tests PRIVATE <gtest/gtest.h> <filesystem> <fmt/format.h>)
set_target_properties(mazemill_tests PROPERTIES UNITY_BUILD ${MAZEMILL_UNITY})
target_compile_options(mazemill_tests PRIVATE -O1)  # more only slows the build
add_test(NAME unit COMMAND mazemill_tests --gtest_brief=1)

add_library(mazemill_faults MODULE cli/faults.cpp)
target_compile_features(mazemill_faults PRIVATE cxx_std_20)
target_compile_options(mazemill_faults PRIVATE -fno-sanitize=all -U_FORTIFY_SOURCE)
target_link_libraries(mazemill_faults PRIVATE ${CMAKE_DL_LIBS})

add_executable(mazemill_plugins cli/plugins.cpp)
target_link_libraries(mazemill_plugins PRIVATE mazemill)

file(GLOB program_tests CONFIGURE_DEPENDS cli/test_*.py)
if(MAZEMILL_SANITIZE)
  # These test packaging, scripts and pages, and use a program that was not sanitized or is not ours.
  list(FILTER program_tests EXCLUDE REGEX "test_(install|slurm|docs|browser)")
endif()
if(MAZEMILL_PYTHON_PACKAGE)
  file(GLOB package_tests CONFIGURE_DEPENDS python/test_*.py)
endif()
set(environment MAZEMILL=$<TARGET_FILE:mazemill_program> PYTHONPATH=${PROJECT_BINARY_DIR}/python)
foreach(file ${program_tests} ${package_tests})
  get_filename_component(name ${file} NAME_WE)
  add_test(NAME ${name} COMMAND ${Python_EXECUTABLE} -B -m pytest -q ${file})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "${environment}"
                       SKIP_REGULAR_EXPRESSION "\n[0-9]+ skipped in")
endforeach()
