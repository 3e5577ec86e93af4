# What is installed for other programs: one header, one shared library with the engine inside, and a CMake package.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

add_library(sweepscope_library SHARED)
sweepscope_folder_sources(sweepscope_library core)
target_link_libraries(sweepscope_library PRIVATE sweepscope_scenario)
target_compile_definitions(sweepscope_library PRIVATE SWEEPSCOPE_BUILDING_LIBRARY)
target_compile_features(sweepscope_library PUBLIC cxx_std_20)
target_include_directories(sweepscope_library PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
set_target_properties(sweepscope_library PROPERTIES OUTPUT_NAME sweepscope EXPORT_NAME sweepscope
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
if(MSVC)
  # Or the linker's files for sweepscope.dll and sweepscope.exe would have the same names.
  set_target_properties(sweepscope_library PROPERTIES OUTPUT_NAME libsweepscope)
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Sweepscope)
write_basic_package_version_file(SweepscopeConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS sweepscope_library EXPORT Sweepscope COMPONENT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/sweepscope TYPE INCLUDE COMPONENT library)
install(EXPORT Sweepscope NAMESPACE Sweepscope:: FILE SweepscopeConfig.cmake DESTINATION ${package_folder}
        COMPONENT library)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/SweepscopeConfigVersion.cmake DESTINATION ${package_folder} COMPONENT library)
