find_package(Qt6 REQUIRED COMPONENTS 3DCore 3DRender 3DExtras)

sweepscope_library(viewport PCH qt PUBLIC sweepscope_draw Qt6::Widgets PRIVATE Qt6::3DCore Qt6::3DRender Qt6::3DExtras)

if(NOT SWEEPSCOPE_LINT)
  set(shader_folder ${PROJECT_SOURCE_DIR}/resources/shaders)
  file(GLOB shaders CONFIGURE_DEPENDS ${shader_folder}/*)
  qt_add_resources(sweepscope_viewport shaders PREFIX /shaders BASE ${shader_folder} FILES ${shaders})
endif()
