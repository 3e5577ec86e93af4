sweepscope_library(sweep PCH engine PUBLIC sweepscope_world)
