find_package(assimp REQUIRED)

sweepscope_library(mesh PCH engine PUBLIC sweepscope_dat PRIVATE assimp::assimp)
