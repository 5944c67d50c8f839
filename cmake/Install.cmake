include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/wythoff)

install(TARGETS wythoff EXPORT wythoff_targets)
install(DIRECTORY include/wythoff TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(EXPORT wythoff_targets NAMESPACE wythoff:: FILE wythoffTargets.cmake
        DESTINATION ${package_dir})

write_basic_package_version_file(wythoffConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/wythoffConfig.cmake cmake/FindWythoffGMP.cmake
              ${PROJECT_BINARY_DIR}/wythoffConfigVersion.cmake
        DESTINATION ${package_dir})

# The .pc file finds the rest relative to itself, so `cmake --install --prefix` works.
file(RELATIVE_PATH pc_to_include
     ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(packaging/wythoff.pc.in wythoff.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/wythoff.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(WYTHOFF_COMMAND)
  if(BUILD_SHARED_LIBS)
    file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_target_properties(wythoff_command PROPERTIES INSTALL_RPATH "$ORIGIN/${bin_to_lib}")
  endif()
  install(TARGETS wythoff_command)
  install(FILES packaging/wythoff.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES packaging/wythoff.bash RENAME wythoff
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "the wythoff authors")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libgmp-dev)
  include(CPack)
endif()
