find_package(pugixml REQUIRED)

sweepscope_tests(report sweepscope_report pugixml::pugixml)
