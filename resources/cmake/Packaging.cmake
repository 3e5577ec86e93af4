# What `cmake --install` and CPack put on a user's machine. The library installs itself, from core/api.
include(GNUInstallDirs)

# The programs look for their data at ../share/sweepscope, so these two folders are not configurable.
install(TARGETS sweepscope-cli DESTINATION bin)
install(DIRECTORY resources/world resources/scenarios resources/selftest DESTINATION share/sweepscope)
install(FILES README.md LICENSE DESTINATION share/doc/sweepscope)
install(DIRECTORY docs DESTINATION share/doc/sweepscope PATTERN make-pictures EXCLUDE)
install(DIRECTORY resources/adapters DESTINATION share/sweepscope)

if(SWEEPSCOPE_WINDOW)
  install(TARGETS sweepscope DESTINATION bin)
  install(FILES resources/icons/LICENSE DESTINATION share/doc/sweepscope RENAME LICENSE.icons)
endif()

if(NOT WIN32)
  install(FILES resources/desktop/sweepscope-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
if(SWEEPSCOPE_WINDOW AND NOT WIN32)
  install(FILES resources/desktop/sweepscope.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES resources/desktop/sweepscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES resources/desktop/sweepscope.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
  install(FILES resources/icons/sweepscope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

set(CPACK_PACKAGE_NAME sweepscope)
set(CPACK_PACKAGE_CONTACT "The Sweepscope maintainers")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libgl1-mesa-dri, fonts-dejavu-core")
if(MINGW AND CMAKE_CROSSCOMPILING)
  install(DIRECTORY ${mingw_libraries}/share/licences DESTINATION share/doc/sweepscope)
endif()
if(WIN32)
  install(FILES resources/cmake/windows/README.txt DESTINATION .)
  set(CPACK_SYSTEM_NAME windows-x64)
  # vcpkg copies the DLLs that the programs need to the build's bin, where Qt's plugins are too.
  install(DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/ DESTINATION bin
          FILES_MATCHING PATTERN *.dll PATTERN libsweepscope.dll EXCLUDE)
  include(InstallRequiredSystemLibraries)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR DEB TGZ)
endif()
include(CPack)
