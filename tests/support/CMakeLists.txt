sweepscope_library(test_support PCH tests PUBLIC sweepscope_json GTest::gmock)
set_source_files_properties(paths.cpp PROPERTIES
  COMPILE_DEFINITIONS SWEEPSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
