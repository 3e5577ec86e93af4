find_package(TBB REQUIRED)

sweepscope_library(diagnose PUBLIC sweepscope_captures PRIVATE TBB::tbb)
