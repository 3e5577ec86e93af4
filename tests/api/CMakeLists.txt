# Built with sanitizers, the library could be linked only by programs that have them too.
if(SWEEPSCOPE_SANITIZE)
  return()
endif()

sweepscope_tests(api sweepscope_scenario)
add_dependencies(test_api sweepscope_library sweepscope-cli)
set_source_files_properties(install_test.cpp PROPERTIES COMPILE_DEFINITIONS
  "SWEEPSCOPE_CMAKE=\"${CMAKE_COMMAND}\";SWEEPSCOPE_BUILD_DIR=\"${PROJECT_BINARY_DIR}\";SWEEPSCOPE_GENERATOR=\"${CMAKE_GENERATOR}\"")
