find_package(TBB REQUIRED)

add_subdirectory(engine)
sweepscope_tests(conform sweepscope_conform TBB::tbb)
add_dependencies(test_conform sweepscope-fake-engine)
