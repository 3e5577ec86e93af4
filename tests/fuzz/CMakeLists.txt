sweepscope_add_folders(.)
sweepscope_tests(fuzz sweepscope_fuzz_targets)
