find_package(JPEG REQUIRED)
find_package(ZLIB REQUIRED)
# Debian's libsquish has no CMake package, and its pkg-config file names a folder that does not exist.
find_path(SQUISH_INCLUDE_DIR squish.h REQUIRED)
find_library(SQUISH_LIBRARY squish REQUIRED)

sweepscope_library(dat PCH engine PUBLIC sweepscope_geometry PRIVATE JPEG::JPEG ZLIB::ZLIB ${SQUISH_LIBRARY})
target_include_directories(sweepscope_dat SYSTEM PRIVATE ${SQUISH_INCLUDE_DIR})
