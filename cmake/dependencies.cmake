# Everything comes from the system's packages. All that are missing are named at once.
set(missing_packages "")
set(missing_versions "")
macro(need debian_package version)
  if(NOT (${ARGN}))
    list(APPEND missing_packages ${debian_package})
    string(APPEND missing_versions "  ${debian_package} ${version} or later\n")
  endif()
endmacro()

# For those that have no CMake package in Debian 12.
set(library_includes "")
macro(need_library name header debian_package version)
  string(TOUPPER ${name} prefix)
  find_path(${prefix}_INCLUDE_DIR ${header})
  find_library(${prefix}_LIBRARY ${name})
  need(${debian_package} ${version} ${prefix}_INCLUDE_DIR AND ${prefix}_LIBRARY)
  list(APPEND library_includes ${${prefix}_INCLUDE_DIR})
endmacro()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  need(g++ 11 CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 11)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  need(clang 16 CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 16)
endif()

find_package(Threads REQUIRED)
find_package(Boost 1.74 CONFIG QUIET OPTIONAL_COMPONENTS filesystem program_options)
need(libboost-filesystem-dev 1.74 TARGET Boost::filesystem)
need(libboost-program-options-dev 1.74 TARGET Boost::program_options)
find_package(TBB 2021 QUIET)
need(libtbb-dev 2021 TBB_FOUND)
find_package(PNG 1.6 QUIET)
need(libpng-dev 1.6 PNG_FOUND)
find_package(fmt 9 QUIET)
need(libfmt-dev 9 fmt_FOUND)
find_package(nlohmann_json 3.10 QUIET)
need(nlohmann-json3-dev 3.10 nlohmann_json_FOUND)

need_library(csv csv.h libcsv-dev 3.0)
need_library(xxhash xxhash.h libxxhash-dev 0.8)
need_library(hwy hwy/per_target.h libhwy-dev 1.0)  # older ones lack that header
need_library(turbojpeg turbojpeg.h libturbojpeg0-dev 2.0)
need_library(stb stb/stb_image.h libstb-dev 0.0)
need_library(netpbm netpbm/pam.h libnetpbm-dev 10.86)

# It is part of the C library on Linux, but a prefix such as conda's may have a header for its own.
find_library(ICONV_LIBRARY iconv)

if(MAZEMILL_TESTS OR MAZEMILL_PYTHON_PACKAGE)
  include(${CMAKE_CURRENT_LIST_DIR}/choose_python.cmake)
endif()
if(MAZEMILL_PYTHON_PACKAGE)
  find_package(Python 3.10 QUIET COMPONENTS Interpreter Development.Module)
  need(python3-dev 3.10 Python_FOUND)
  if(Python_FOUND)
    find_package(pybind11 2.10 CONFIG QUIET)
    need(pybind11-dev 2.10 pybind11_FOUND)
  endif()
endif()

if(missing_packages)
  list(JOIN missing_packages " " names)
  string(REPLACE " 0.0 or later" "" missing_versions "${missing_versions}")
  message(FATAL_ERROR "These are missing or too old:\n${missing_versions}"
                      "On Debian 12 or later, run:\n  sudo apt-get install ${names}\n"
                      "Elsewhere, install their equivalents.")
endif()
