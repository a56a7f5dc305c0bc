# `cmake --install` and `cpack`: the program, its plotting, the manual page, and the library.
include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)

if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT mazemill.1 mazemill.bash DEPENDS mazemill_program
    COMMAND mazemill_program help --man > mazemill.1
    COMMAND mazemill_program help --bash-completion > mazemill.bash)
  add_custom_target(mazemill_manual ALL DEPENDS mazemill.1 mazemill.bash)
  install(FILES ${PROJECT_BINARY_DIR}/mazemill.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${PROJECT_BINARY_DIR}/mazemill.bash RENAME mazemill
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()

install(TARGETS mazemill_program)
install(PROGRAMS scripts/slurm.sh RENAME mazemill-slurm TYPE BIN)
install(DIRECTORY data DESTINATION ${CMAKE_INSTALL_DATADIR}/mazemill)
install(DIRECTORY docs TYPE DOC)
install(DIRECTORY examples TYPE DOC PATTERN __pycache__ EXCLUDE)
install(FILES README.md CHANGELOG.md TYPE DOC)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
install(TARGETS mazemill EXPORT mazemill-targets)
install(DIRECTORY include/ TYPE INCLUDE)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mazemill)
configure_package_config_file(cmake/mazemill-config.cmake.in mazemill-config.cmake
  INSTALL_DESTINATION ${package_folder} PATH_VARS CMAKE_INSTALL_DATADIR)
write_basic_package_version_file(mazemill-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT mazemill-targets NAMESPACE mazemill:: DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/mazemill-config.cmake ${PROJECT_BINARY_DIR}/mazemill-config-version.cmake
        DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The mazemill developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME mazemill)
# Only plot needs these, and Debian's matplotlib brings a compiler and its headers with it.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS "python3, python3-matplotlib (>= 3.6), python3-pandas")
# Only those who link the static library need the development packages. Version 1.0.0 had one package.
set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libmazemill-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_REPLACES "mazemill (<< 1.1.0)")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "mazemill (= ${PROJECT_VERSION}), \
libboost-filesystem-dev, libboost-program-options-dev, libtbb-dev, libfmt-dev, \
libpng-dev, libxxhash-dev, libhwy-dev, libcsv-dev, libturbojpeg0-dev, libstb-dev, \
libexif-dev, libyaml-cpp-dev, libjson-c-dev, libzip-dev, zlib1g-dev")
include(CPack)
