add_executable(sweepscope-fake-engine)
sweepscope_folder_sources(sweepscope-fake-engine tests)
set_target_properties(sweepscope-fake-engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
target_link_libraries(sweepscope-fake-engine PRIVATE sweepscope_conform)
