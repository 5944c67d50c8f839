include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/wythoff)

install(TARGETS wythoff EXPORT wythoff_targets)
install(DIRECTORY include/wythoff TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(EXPORT wythoff_targets NAMESPACE wythoff:: FILE wythoffTargets.cmake
        DESTINATION ${package_dir})

# As the soname, which has the major version alone.
write_basic_package_version_file(wythoffConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/wythoffConfig.cmake cmake/FindWythoffGMP.cmake
              ${PROJECT_BINARY_DIR}/wythoffConfigVersion.cmake
        DESTINATION ${package_dir})

# The .pc file finds the rest relative to itself, so `cmake --install --prefix` works.
file(RELATIVE_PATH pc_to_include
     ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
# A C compiler does not link the C++ runtime unless it is told to.
set(pc_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER pc_runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
list(REMOVE_DUPLICATES pc_runtime)
list(TRANSFORM pc_runtime PREPEND -l)
list(JOIN pc_runtime " " pc_runtime)
configure_file(packaging/wythoff.pc.in wythoff.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/wythoff.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(WYTHOFF_COMMAND)
  install(TARGETS wythoff_command)
  install(FILES packaging/wythoff.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES packaging/wythoff.bash RENAME wythoff
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  # Under /usr, Debian's zsh reads only the second folder. Every other zsh reads only the first.
  foreach(folder site-functions vendor-completions)
    install(FILES packaging/wythoff.zsh RENAME _wythoff
            DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
  endforeach()
  install(FILES packaging/wythoff.fish
          DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(Debian)
endif()
