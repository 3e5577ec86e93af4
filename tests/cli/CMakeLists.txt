sweepscope_tests(cli sweepscope_core)
add_dependencies(test_cli sweepscope-cli)
