sweepscope_library(sweep PCH engine PUBLIC sweepscope_world)
add_subdirectory(transition)
