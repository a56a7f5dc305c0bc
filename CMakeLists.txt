# Builds the library and the program; the Python package, tests, benchmarks and fuzzers are options.
cmake_minimum_required(VERSION 3.21)
project(mazemill VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Generates mazes in bulk, solves them in parallel and compares the solvers")

option(MAZEMILL_TESTS "Build the tests (needs GoogleTest)" OFF)
option(MAZEMILL_PYTHON_PACKAGE "Build the Python package (needs pybind11)" OFF)
option(MAZEMILL_BENCHMARKS "Build the benchmarks (needs Google Benchmark and Boost.Graph)" OFF)
option(MAZEMILL_FUZZERS "Build the fuzzers (needs Clang)" OFF)
option(MAZEMILL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(MAZEMILL_UNITY "Compile each folder as one unit, which takes half the time" ON)
option(MAZEMILL_WERROR "Turn on the compiler's warnings, as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/replay_page.cmake)
include(cmake/unity.cmake)

# Fused multiply-adds would make printed costs depend on the processor.
add_compile_options(-ffp-contract=off)
if(MAZEMILL_WERROR)  # looking for warnings takes time that only a developer should spend
  add_compile_options(-Wall -Wextra -Werror)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict -Wno-stringop-overflow -Wno-array-bounds)  # false, inside std::string
endif()
if(MAZEMILL_SANITIZE OR MAZEMILL_FUZZERS)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
                      $<$<BOOL:${MAZEMILL_FUZZERS}>:-fsanitize=fuzzer-no-link>)
  add_link_options(-fsanitize=address,undefined)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS generators/*.cpp solvers/*.cpp src/*.cpp)
list(REMOVE_ITEM sources ${PROJECT_SOURCE_DIR}/src/main.cpp)
add_library(mazemill STATIC ${sources})
add_library(mazemill::mazemill ALIAS mazemill)
target_compile_features(mazemill PUBLIC cxx_std_20)
# It may become part of a shared library, and must be inlined just as well there.
set_target_properties(mazemill PROPERTIES POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON)
target_compile_options(mazemill PRIVATE -fno-semantic-interposition)
target_include_directories(mazemill
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE . src ${PROJECT_BINARY_DIR}/generated)
target_include_directories(mazemill SYSTEM PRIVATE ${library_includes})
target_link_libraries(mazemill PRIVATE
  Boost::filesystem Boost::program_options TBB::tbb PNG::PNG fmt::fmt Threads::Threads
  ${CSV_LIBRARY} ${HWY_LIBRARY} ${XXHASH_LIBRARY} ${TURBOJPEG_LIBRARY} ${STB_LIBRARY} ${NETPBM_LIBRARY}
  $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_precompile_headers(mazemill PRIVATE <algorithm> <any> <array> <charconv> <filesystem> <functional> <map>
  <memory> <mutex> <optional> <ranges> <set> <span> <stop_token> <string> <vector> <fmt/format.h> <fmt/ranges.h> <nlohmann/json.hpp>)
# With a precompiled header, GCC 12 crashes on ARM's vector types.
set_source_files_properties(solvers/detours.cpp solvers/wavefront.cpp solvers/word_sweep.cpp
  PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
compile_by_folder(mazemill)

file(RELATIVE_PATH plot_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/mazemill/plot)
set_source_files_properties(src/cli/plotter.cpp PROPERTIES COMPILE_DEFINITIONS
  "MAZEMILL_PLOT_FROM_PROGRAM=\"${plot_from_program}\";MAZEMILL_PLOT_IN_SOURCE=\"${PROJECT_SOURCE_DIR}/scripts/plot\"")
set_source_files_properties(src/engine/machine.cpp PROPERTIES COMPILE_DEFINITIONS
  "MAZEMILL_VERSION=\"${PROJECT_VERSION}\";MAZEMILL_BUILD_TYPE=\"$<CONFIG>\";MAZEMILL_COMPILER=\"${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}\"")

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
