# The heavy work is all in core, so optimising the widgets fully would only lengthen the build.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT MSVC)
  set(widget_options -O1)
endif()
sweepscope_precompiled_header(qt OPTIONS ${widget_options} HEADERS <QtWidgets> LINK Qt6::Widgets)

sweepscope_add_folders(.)
