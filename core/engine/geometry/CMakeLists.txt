sweepscope_library(geometry PCH engine PUBLIC sweepscope_rules glm::glm)
