find_package(TBB REQUIRED)

sweepscope_library(diagnose PCH engine PUBLIC sweepscope_what_if PRIVATE TBB::tbb)
