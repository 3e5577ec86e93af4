sweepscope_library(what_if PCH engine PUBLIC sweepscope_explain)
