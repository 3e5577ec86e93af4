if(SWEEPSCOPE_WINDOW)
  # Qt Test defines each target's own folders as macros, which would keep a precompiled header from being shared.
  set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
  sweepscope_tests(window WINDOW sweepscope_window)
  add_dependencies(test_window sweepscope)
endif()
