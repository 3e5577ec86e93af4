sweepscope_library(dat PCH engine PUBLIC sweepscope_geometry)
