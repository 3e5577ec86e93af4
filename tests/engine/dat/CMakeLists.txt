find_package(ZLIB REQUIRED)

sweepscope_tests(dat sweepscope_dat ZLIB::ZLIB)
