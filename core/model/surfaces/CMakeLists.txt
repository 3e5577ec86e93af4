sweepscope_library(surfaces PCH engine PUBLIC sweepscope_world)
