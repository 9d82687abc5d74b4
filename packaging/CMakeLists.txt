# The manual page is printed by the program, from the same table as its --help.
set(manual ${CMAKE_CURRENT_BINARY_DIR}/epf.1)
add_custom_command(OUTPUT ${manual}.gz DEPENDS epf
  COMMAND epf --manual > ${manual}
  COMMAND gzip -9nf ${manual})
if(UNIX)
  add_custom_target(manual ALL DEPENDS ${manual}.gz)
  install(FILES ${manual}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATADIR}/doc/epf-explorer)
install(TARGETS epf)
install(FILES epf-explorer.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES epf-explorer.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ../resources/icon.svg RENAME epf-explorer.svg
  DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES copyright ../README.md ../CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ../docs ../examples DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME epf-explorer)
set(CPACK_PACKAGE_CONTACT "The EPF Explorer project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "functions that one linear neuron forecasts without error")
set(CPACK_PACKAGE_DESCRIPTION
  "Compose an exactly predictable function, see its weights and train a neuron on it.
Fit measured data, sum divergent series, and build or train small networks.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins and fonts are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-stix, fonts-inter, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libmpfr-dev, pkg-config")
include(CPack)
