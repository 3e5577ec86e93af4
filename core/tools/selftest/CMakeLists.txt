sweepscope_library(selftest PUBLIC sweepscope_json PRIVATE sweepscope_scenario sweepscope_dat)
set_source_files_properties(summary.cpp PROPERTIES COMPILE_DEFINITIONS SWEEPSCOPE_VERSION="${PROJECT_VERSION}")
