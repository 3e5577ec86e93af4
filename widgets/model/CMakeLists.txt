sweepscope_library(model PCH qt PUBLIC sweepscope_explain sweepscope_draw sweepscope_inspect sweepscope_scenario Qt6::Widgets PRIVATE sweepscope_json Qt6::Svg)

set(icon_folder ${PROJECT_SOURCE_DIR}/resources/icons)
file(GLOB icons CONFIGURE_DEPENDS ${icon_folder}/*.svg)
if(NOT SWEEPSCOPE_LINT)
  qt_add_resources(sweepscope_model icons PREFIX /icons BASE ${icon_folder} FILES ${icons})
endif()
