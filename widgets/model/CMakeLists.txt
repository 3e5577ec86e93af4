sweepscope_library(model PCH qt PUBLIC sweepscope_explain sweepscope_draw sweepscope_inspect sweepscope_scenario Qt6::Widgets PRIVATE sweepscope_json)

set(icon_folder ${PROJECT_SOURCE_DIR}/resources/icons)
file(GLOB icons CONFIGURE_DEPENDS ${icon_folder}/*.svg)
if(NOT SWEEPSCOPE_LINT)
  qt_add_resources(sweepscope_model icons PREFIX /icons BASE ${icon_folder} FILES ${icons})
endif()

if(MINGW AND CMAKE_CROSSCOMPILING)
  sweepscope_draw_icons(sweepscope_model ${icons})
else()
  find_package(Qt6 REQUIRED COMPONENTS Svg)
  target_link_libraries(sweepscope_model PRIVATE Qt6::Svg)
endif()
