sweepscope_library(geometry PCH engine PUBLIC sweepscope_base glm::glm)
