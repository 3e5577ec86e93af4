sweepscope_library(content PCH engine PUBLIC sweepscope_motion)
