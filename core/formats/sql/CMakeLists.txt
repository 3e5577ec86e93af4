sweepscope_library(sql PCH engine PUBLIC sweepscope_motion)
