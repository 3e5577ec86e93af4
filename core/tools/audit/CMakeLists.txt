find_package(TBB REQUIRED)
find_package(ZLIB REQUIRED)

sweepscope_library(audit PUBLIC sweepscope_scenario sweepscope_surfaces
                   PRIVATE sweepscope_content sweepscope_report TBB::tbb ZLIB::ZLIB)
