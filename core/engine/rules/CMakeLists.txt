sweepscope_library(rules PCH engine PUBLIC sweepscope_base)
