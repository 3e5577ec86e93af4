# Only clang has libFuzzer, which supplies main().
if(SWEEPSCOPE_SANITIZE MATCHES fuzzer OR SWEEPSCOPE_LINT)
  add_executable(sweepscope-fuzz)
  sweepscope_folder_sources(sweepscope-fuzz core)
  set_target_properties(sweepscope-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
  target_link_libraries(sweepscope-fuzz PRIVATE sweepscope_fuzz_targets)
  target_link_options(sweepscope-fuzz PRIVATE -fsanitize=fuzzer)
  add_dependencies(sweepscope-fuzz sweepscope_resources)
endif()
