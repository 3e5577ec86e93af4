# Gives vcpkg's QCustomPlot the name that Debian's has. Only recent versions of the port have a CMake package.
find_package(QCustomPlotQt6 CONFIG QUIET)
if(QCustomPlotQt6_FOUND)
  return()
endif()

include(FindPackageHandleStandardArgs)
include(SelectLibraryConfigurations)

find_path(QCustomPlotQt6_INCLUDE_DIR qcustomplot.h)
find_library(QCustomPlotQt6_LIBRARY_RELEASE NAMES qcustomplot2 qcustomplot)
find_library(QCustomPlotQt6_LIBRARY_DEBUG NAMES qcustomplotd2 qcustomplotd)
select_library_configurations(QCustomPlotQt6)
find_package_handle_standard_args(QCustomPlotQt6 REQUIRED_VARS QCustomPlotQt6_LIBRARY QCustomPlotQt6_INCLUDE_DIR)

if(QCustomPlotQt6_FOUND AND NOT TARGET QCustomPlotQt6::QCustomPlotQt6)
  add_library(QCustomPlotQt6::QCustomPlotQt6 INTERFACE IMPORTED)
  target_include_directories(QCustomPlotQt6::QCustomPlotQt6 INTERFACE ${QCustomPlotQt6_INCLUDE_DIR})
  target_link_libraries(QCustomPlotQt6::QCustomPlotQt6 INTERFACE ${QCustomPlotQt6_LIBRARIES} Qt6::PrintSupport)
  target_compile_definitions(QCustomPlotQt6::QCustomPlotQt6 INTERFACE QCUSTOMPLOT_USE_LIBRARY) # it is a DLL
endif()
