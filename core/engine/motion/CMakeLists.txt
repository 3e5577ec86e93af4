sweepscope_library(motion PCH engine PUBLIC sweepscope_sweep)
