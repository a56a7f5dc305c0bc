# Builds the library and the program; the Python package, tests, benchmarks and fuzzers are options.
cmake_minimum_required(VERSION 3.21)
project(mazemill VERSION 1.2.0 LANGUAGES CXX
        DESCRIPTION "Generates mazes in bulk, solves them in parallel and compares the solvers")

option(MAZEMILL_TESTS "Build the tests (needs GoogleTest)" OFF)
option(MAZEMILL_PYTHON_PACKAGE "Build the Python package (needs pybind11)" OFF)
option(MAZEMILL_BENCHMARKS "Build the benchmarks (needs Google Benchmark and Boost.Graph)" OFF)
option(MAZEMILL_FUZZERS "Build the fuzzers (needs Clang)" OFF)
option(MAZEMILL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(MAZEMILL_UNITY "Compile each folder as one unit, which is faster" ON)
option(MAZEMILL_WERROR "Turn on the compiler's warnings, as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/replay_page.cmake)

# Fused multiply-adds would make printed costs depend on the processor.
add_compile_options(-ffp-contract=off)
if(MAZEMILL_WERROR)  # looking for warnings takes time that only a developer should spend
  add_compile_options(-Wall -Wextra -Werror)
endif()
# GCC takes every file of a unit for a header, where a class should not hold local types.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
add_compile_options(-Wno-psabi)  # notes on ARM about compilers older than any that can build this
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict -Wno-stringop-overflow -Wno-array-bounds)  # false, inside std::string
endif()
if(MAZEMILL_SANITIZE OR MAZEMILL_FUZZERS)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
                      $<$<BOOL:${MAZEMILL_FUZZERS}>:-fsanitize=fuzzer-no-link>)
  add_link_options(-fsanitize=address,undefined)
endif()

include(cmake/library.cmake)

file(RELATIVE_PATH plot_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/mazemill/plot)
set_source_files_properties(src/cli/plotter.cpp PROPERTIES COMPILE_DEFINITIONS
  "MAZEMILL_PLOT_FROM_PROGRAM=\"${plot_from_program}\";MAZEMILL_PLOT_IN_SOURCE=\"${PROJECT_SOURCE_DIR}/scripts/plot\"")

# Two builds with the same hash have the same built-in solvers, so `compare` can take a change in
# their times for the machine's.
file(GLOB timed_sources CONFIGURE_DEPENDS include/mazemill/* solvers/* src/core/maze*.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${timed_sources})
string(TOUPPER "CMAKE_CXX_FLAGS_${CMAKE_BUILD_TYPE}" flags_of_build_type)
string(SHA1 build_hash "${CMAKE_CXX_FLAGS} ${${flags_of_build_type}} ${MAZEMILL_SANITIZE}")
foreach(source ${timed_sources})
  file(SHA1 ${source} source_hash)
  string(SHA1 build_hash ${build_hash}${source_hash})
endforeach()
string(SUBSTRING ${build_hash} 0 16 build_hash)
set_source_files_properties(src/engine/machine.cpp PROPERTIES COMPILE_DEFINITIONS
  "MAZEMILL_VERSION=\"${PROJECT_VERSION}\";MAZEMILL_BUILD_TYPE=\"$<CONFIG>\";MAZEMILL_BUILD_HASH=\"h${build_hash}\";MAZEMILL_COMPILER=\"${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}\"")

add_executable(mazemill_program src/main.cpp)
set_target_properties(mazemill_program PROPERTIES OUTPUT_NAME mazemill)
target_link_libraries(mazemill_program PRIVATE mazemill)

# For the Python package, the tests and the benchmarks, which look behind the public headers.
add_library(mazemill_internals INTERFACE)
target_include_directories(mazemill_internals INTERFACE . src)
target_include_directories(mazemill_internals SYSTEM INTERFACE ${library_includes})
target_link_libraries(mazemill_internals INTERFACE mazemill fmt::fmt nlohmann_json::nlohmann_json)

if(PROJECT_IS_TOP_LEVEL AND NOT SKBUILD)
  include(cmake/install.cmake)
endif()
if(NOT SKBUILD)  # a program that embeds this project needs it too
  install(DIRECTORY scripts/plot DESTINATION ${CMAKE_INSTALL_DATADIR}/mazemill COMPONENT program
          PATTERN __pycache__ EXCLUDE)
endif()
if(MAZEMILL_PYTHON_PACKAGE)
  add_subdirectory(python)
endif()
if(MAZEMILL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(MAZEMILL_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(MAZEMILL_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()
