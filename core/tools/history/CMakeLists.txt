find_package(TBB REQUIRED)

sweepscope_library(history PUBLIC sweepscope_diagnose PRIVATE TBB::tbb)
