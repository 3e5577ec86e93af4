find_package(TBB REQUIRED)
sweepscope_library(audit PCH engine PUBLIC sweepscope_scenario sweepscope_draw PRIVATE sweepscope_sql TBB::tbb)
