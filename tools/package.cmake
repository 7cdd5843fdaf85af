# `cpack` in the build folder makes a Debian package of all that `cmake --install` installs.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ringside)
set(CPACK_PACKAGE_CONTACT "Ringside maintainers" CACHE STRING "The Maintainer of the Debian package")
set(CPACK_PACKAGE_DESCRIPTION
  "Plays in the terminal or a browser, runs tournaments, proves positions and ranks opening set-ups.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libhwy-dev, libtbb-dev")  # to link the library
include(CPack)
