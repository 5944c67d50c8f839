# cpack runs this on the installed files, to give them the form that Debian's policy asks for.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(docs ${share}/doc/wythoff)

file(RENAME ${docs}/LICENSE ${docs}/copyright)
file(APPEND ${docs}/copyright "
On Debian, the GNU licences named above are in /usr/share/common-licenses/LGPL-3,
/usr/share/common-licenses/GPL-2 and /usr/share/common-licenses/GPL-3.
")
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${docs}/changelog
"wythoff (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Version ${CPACK_PACKAGE_VERSION}. The changes are in the git history.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")

file(GLOB manuals ${share}/man/man1/*.1)
execute_process(COMMAND gzip --best --no-name ${docs}/changelog ${manuals}
                COMMAND_ERROR_IS_FATAL ANY)
