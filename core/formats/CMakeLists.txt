sweepscope_library(formats PUBLIC sweepscope_sweep nlohmann_json::nlohmann_json)

sweepscope_add_folders(.)
