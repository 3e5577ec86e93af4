find_package(TBB REQUIRED)
# Debian's libuv has no CMake package.
find_path(UV_INCLUDE_DIR uv.h REQUIRED)
find_library(UV_LIBRARY NAMES uv libuv REQUIRED)

sweepscope_library(conform PCH engine PUBLIC sweepscope_repro sweepscope_report
                   PRIVATE sweepscope_diagnose sweepscope_captures TBB::tbb ${UV_LIBRARY})
target_include_directories(sweepscope_conform SYSTEM PRIVATE ${UV_INCLUDE_DIR})
