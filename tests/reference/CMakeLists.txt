sweepscope_tests(reference sweepscope_scenario)
# Inlined into its callers, the replaced operator delete would look like a mismatch to the compiler.
set_source_files_properties(allocation_count.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
