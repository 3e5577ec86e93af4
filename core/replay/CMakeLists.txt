find_package(simdjson REQUIRED)
find_package(TBB REQUIRED)

sweepscope_library(replay PUBLIC sweepscope_scenario sweepscope_debug sweepscope_openac
                   PRIVATE simdjson::simdjson TBB::tbb)
