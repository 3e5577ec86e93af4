sweepscope_library(json PUBLIC sweepscope_sweep nlohmann_json::nlohmann_json)
