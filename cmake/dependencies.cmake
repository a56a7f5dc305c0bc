# Everything comes from the system's packages; scripts/packages.sh names them.
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(TBB 2021 REQUIRED)
find_package(PNG REQUIRED)
find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(Threads REQUIRED)

# These have no CMake package in Debian 12.
find_path(FCCP_INCLUDE_DIR libfccp/csv.h REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_library(XXHASH_LIBRARY xxhash REQUIRED)
find_library(HWY_LIBRARY hwy REQUIRED)
