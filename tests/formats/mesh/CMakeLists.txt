find_package(assimp REQUIRED)

sweepscope_tests(mesh sweepscope_mesh assimp::assimp)
