# Defines wythoff::gmp. Installed too, since a static wythoff needs GMP at link time.
find_path(WYTHOFF_GMP_INCLUDE_DIR gmpxx.h)
find_library(WYTHOFF_GMP_LIBRARY gmp)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(WythoffGMP
  REQUIRED_VARS WYTHOFF_GMP_LIBRARY WYTHOFF_GMP_INCLUDE_DIR
  REASON_FAILURE_MESSAGE "Install GMP with its C++ header (Debian: libgmp-dev).")

if(WythoffGMP_FOUND AND NOT TARGET wythoff::gmp)
  add_library(wythoff::gmp UNKNOWN IMPORTED)
  set_target_properties(wythoff::gmp PROPERTIES
    IMPORTED_LOCATION "${WYTHOFF_GMP_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${WYTHOFF_GMP_INCLUDE_DIR}")
endif()
