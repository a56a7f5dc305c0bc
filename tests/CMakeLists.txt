# Builds the unit tests, and lists the tests of the whole program.
find_package(GTest REQUIRED)

file(GLOB_RECURSE unit_tests CONFIGURE_DEPENDS unit/*.cpp)
add_executable(mazemill_tests ${unit_tests} fuzz/parsers.cpp fuzz/seeds.cpp)
target_link_libraries(mazemill_tests PRIVATE mazemill_internals GTest::gtest_main PNG::PNG TBB::tbb
  ${HWY_LIBRARY})
target_compile_definitions(mazemill_tests PRIVATE MAZEMILL_FROZEN="${CMAKE_CURRENT_SOURCE_DIR}/frozen")
target_precompile_headers(mazemill_tests PRIVATE <gtest/gtest.h> <filesystem> <fmt/core.h>)
add_test(NAME unit COMMAND mazemill_tests --gtest_brief=1)

add_library(mazemill_faults MODULE cli/faults.cpp)
target_compile_features(mazemill_faults PRIVATE cxx_std_20)
target_compile_options(mazemill_faults PRIVATE -fno-sanitize=all -U_FORTIFY_SOURCE)
target_link_libraries(mazemill_faults PRIVATE ${CMAKE_DL_LIBS})

add_executable(mazemill_plugins cli/plugins.cpp)
target_link_libraries(mazemill_plugins PRIVATE mazemill)

# The first python3 on the PATH may not see the system's packages.
foreach(python python3 /usr/bin/python3)
  execute_process(COMMAND ${python} -c "import matplotlib, numpy, pandas, PIL, pytest"
                  RESULT_VARIABLE lacks_packages ERROR_QUIET)
  if(NOT lacks_packages AND NOT test_python)
    set(test_python ${python})
  endif()
endforeach()
if(NOT test_python)
  message(FATAL_ERROR "The tests need Python with matplotlib, numpy, pandas, Pillow and pytest")
endif()

file(GLOB program_tests CONFIGURE_DEPENDS cli/test_*.py)
if(MAZEMILL_SANITIZE)
  # These test packaging and scripts, and use a program that was not sanitized or is not ours.
  list(FILTER program_tests EXCLUDE REGEX "test_(install|slurm|docs)")
endif()
foreach(file ${program_tests})
  get_filename_component(name ${file} NAME_WE)
  add_test(NAME ${name} COMMAND ${test_python} -B -m pytest -q ${file})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "MAZEMILL=$<TARGET_FILE:mazemill_program>"
                       SKIP_REGULAR_EXPRESSION "\n[0-9]+ skipped in")
endforeach()
