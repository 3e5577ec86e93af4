if(NOT SWEEPSCOPE_WINDOW)
  return()
endif()

sweepscope_library(window PCH qt PUBLIC sweepscope_model sweepscope_viewport)

# Each folder of widgets/panels is a feature, which its install_FOLDER function adds to the workspace.
file(GLOB installers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/widgets/panels/*/install.h)
foreach(installer IN LISTS installers)
  get_filename_component(folder ${installer} DIRECTORY)
  get_filename_component(name ${folder} NAME)
  string(APPEND FEATURE_INCLUDES "#include \"widgets/panels/${name}/install.h\"\n")
  string(APPEND FEATURE_CALLS "    install_${name}(workspace, viewport);\n")
  target_link_libraries(sweepscope_window PRIVATE sweepscope_panels_${name})
endforeach()
configure_file(features.cpp.in features.cpp @ONLY)
target_sources(sweepscope_window PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/features.cpp)
target_compile_definitions(sweepscope_window PUBLIC SWEEPSCOPE_VERSION="${PROJECT_VERSION}")
