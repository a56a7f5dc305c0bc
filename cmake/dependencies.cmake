# Everything comes from the system's packages; scripts/common.sh names them.
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS filesystem program_options)
find_package(TBB 2021 REQUIRED)
find_package(PNG REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(Threads REQUIRED)

# These have no CMake package in Debian 12.
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_library(XXHASH_LIBRARY xxhash REQUIRED)
find_library(HWY_LIBRARY hwy REQUIRED)
