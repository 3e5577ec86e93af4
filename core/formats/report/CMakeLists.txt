find_package(pugixml REQUIRED)

sweepscope_library(report PUBLIC sweepscope_json PRIVATE pugixml::pugixml)
