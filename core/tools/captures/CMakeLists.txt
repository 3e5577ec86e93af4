find_package(simdjson REQUIRED)
find_package(TBB REQUIRED)

sweepscope_library(captures PUBLIC sweepscope_scenario sweepscope_history sweepscope_openac sweepscope_packets
                   sweepscope_report
                   PRIVATE simdjson::simdjson TBB::tbb)
