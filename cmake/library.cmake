# The static library, arranged so that it compiles quickly.
file(GLOB_RECURSE all_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} generators/*.cpp solvers/*.cpp src/*/*.cpp)

# Takes the folders' sources out of `hot_sources`, to be optimised less.
function(add_part name level folders)
  set(sources ${hot_sources})
  list(FILTER sources INCLUDE REGEX "^src/(${folders})/")
  list(REMOVE_ITEM hot_sources ${sources})
  set(hot_sources ${hot_sources} PARENT_SCOPE)
  add_library(${name} OBJECT ${sources})
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:${level}>)
endfunction()

# -O3 pays only in loops over cells or pixels, and -O2 only in code that runs for each row.
set(hot_sources ${all_sources})
add_part(mazemill_plain -O2 "engine|formats/drawing|jobs|report|scoring|sources|store")
add_part(mazemill_cold -O1 "api|cli|options|programs")
add_library(mazemill STATIC ${hot_sources} $<TARGET_OBJECTS:mazemill_plain> $<TARGET_OBJECTS:mazemill_cold>)
add_library(mazemill::mazemill ALIAS mazemill)

# Each folder is one unit, so that each header is read only a few times. The solvers stay apart,
# since each is tuned for the way that it is inlined alone.
foreach(source ${all_sources})
  get_filename_component(folder ${source} DIRECTORY)
  string(REGEX REPLACE "/(commands|grid|judge|text)$" "" folder ${folder})  # These are too small to stand alone.
  string(REPLACE / _ group ${folder})
  if(NOT folder STREQUAL solvers)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endif()
endforeach()

# With a precompiled header, GCC 12 crashes on ARM's vector types.
set_source_files_properties(solvers/detours.cpp solvers/lanes.cpp solvers/wavefront.cpp solvers/word_flood.cpp
  PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

foreach(target mazemill mazemill_plain mazemill_cold)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # It may become part of a shared library, and must be inlined just as well there.
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON
    UNITY_BUILD ${MAZEMILL_UNITY} UNITY_BUILD_MODE GROUP)
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE . src ${PROJECT_BINARY_DIR}/generated)
  target_include_directories(${target} SYSTEM PRIVATE ${library_includes})
  target_link_libraries(${target} PRIVATE
    Boost::filesystem Boost::program_options TBB::tbb PNG::PNG ZLIB::ZLIB fmt::fmt Threads::Threads
    ${CSV_LIBRARY} ${HWY_LIBRARY} ${XXHASH_LIBRARY} ${TURBOJPEG_LIBRARY} ${STB_LIBRARY}
    ${EXIF_LIBRARY} ${YAML-CPP_LIBRARY} ${JSON-C_LIBRARY} ${ZIP_LIBRARY}
    $<$<BOOL:${ICONV_LIBRARY}>:${ICONV_LIBRARY}> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
endforeach()

set(usual_headers <algorithm> <any> <array> <charconv> <filesystem> <functional> <map> <memory> <mutex> <optional> <set>
  <span> <string> <vector> <fmt/format.h>)
target_precompile_headers(mazemill PRIVATE ${usual_headers})
target_precompile_headers(mazemill_plain PRIVATE ${usual_headers} <stop_token> <fmt/ranges.h> <nlohmann/json.hpp>)
target_precompile_headers(mazemill_cold REUSE_FROM mazemill_plain)
