find_package(JPEG REQUIRED)
find_package(ZLIB REQUIRED)
sweepscope_find_library(squish squish.h)

sweepscope_library(dat PCH engine PUBLIC sweepscope_geometry PRIVATE JPEG::JPEG ZLIB::ZLIB squish::squish)
