find_package(simdjson REQUIRED)

sweepscope_library(openac PUBLIC sweepscope_json sweepscope_motion simdjson::simdjson)
