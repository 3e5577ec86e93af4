find_package(TBB REQUIRED)

sweepscope_library(audit PUBLIC sweepscope_scenario sweepscope_surfaces PRIVATE sweepscope_content TBB::tbb)
