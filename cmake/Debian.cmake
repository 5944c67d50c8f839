# The .deb that `cpack` makes.

# Debian wants an address, and the project has none: .invalid is the domain that says so.
set(CPACK_PACKAGE_CONTACT "the wythoff authors <nobody@wythoff.invalid>"
    CACHE STRING "The maintainer of the .deb")
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "exact, very fast engine for Wythoff's game and its family")
set(CPACK_PACKAGE_DESCRIPTION
"Verdicts, winning moves, sequences and Grundy values at any size, and tools
that make and judge tests for contest problems. It has the command, and a
static library with headers for C++ and C.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libgmp-dev)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianPolicy.cmake)
include(CPack)
