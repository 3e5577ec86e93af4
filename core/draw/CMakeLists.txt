sweepscope_library(draw PCH engine PUBLIC sweepscope_sweep sweepscope_debug)
