find_package(Qt6 REQUIRED COMPONENTS PrintSupport)
find_package(QCustomPlotQt6 REQUIRED)

sweepscope_library(panels_plots PCH qt PUBLIC sweepscope_model sweepscope_viewport
                   PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
