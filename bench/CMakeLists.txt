# Builds the benchmarks, with their peers.
find_package(benchmark REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED)

add_executable(mazemill_bench main.cpp boost_peers.cpp textbook_peers.cpp solving.cpp generating.cpp scenarios.cpp)
target_compile_definitions(mazemill_bench PRIVATE BENCH_BUILD_TYPE="$<CONFIG>" BOOST_ALLOW_DEPRECATED_HEADERS)
target_link_libraries(mazemill_bench PRIVATE mazemill_internals benchmark::benchmark Boost::headers)
set_target_properties(mazemill_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
