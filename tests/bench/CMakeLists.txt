find_package(benchmark REQUIRED)

add_executable(sweepscope-bench EXCLUDE_FROM_ALL)
sweepscope_folder_sources(sweepscope-bench core)
set_target_properties(sweepscope-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
target_link_libraries(sweepscope-bench PRIVATE sweepscope_core sweepscope_test_support benchmark::benchmark_main)
add_dependencies(sweepscope-bench sweepscope_resources)
