find_package(simdjson REQUIRED)

sweepscope_library(openac PUBLIC sweepscope_formats sweepscope_motion simdjson::simdjson)
