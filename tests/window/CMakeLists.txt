if(SWEEPSCOPE_WINDOW)
  # Qt Test defines each target's own folders as macros, which would keep a precompiled header from being shared.
  set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
  sweepscope_tests(window WINDOW sweepscope_window)
  add_dependencies(test_window sweepscope sweepscope-cli)
  # Qt takes its density once, at the start, so this needs a process of its own.
  add_test(NAME window.CutOff.AtTwiceTheDensity COMMAND test_window --gtest_filter=Screens/CutOff.*/0)
  set_tests_properties(window.CutOff.AtTwiceTheDensity PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=2 RESOURCE_LOCK display)
endif()
