find_package(simdjson REQUIRED)
find_package(TBB REQUIRED)

sweepscope_library(captures PUBLIC sweepscope_scenario sweepscope_explain sweepscope_openac
                   PRIVATE simdjson::simdjson TBB::tbb)
