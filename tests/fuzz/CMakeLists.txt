# Builds the libFuzzer program.
add_executable(mazemill_fuzz main.cpp parsers.cpp seeds.cpp picture_seeds.cpp)
target_link_libraries(mazemill_fuzz PRIVATE mazemill_internals ${STB_LIBRARY})
target_compile_definitions(mazemill_fuzz PRIVATE MAZEMILL_CASES="${PROJECT_SOURCE_DIR}/tests/cases")
target_link_options(mazemill_fuzz PRIVATE -fsanitize=fuzzer)
set_target_properties(mazemill_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
