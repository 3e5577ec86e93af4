#include "core/engine/dat/deflate.h"

#include "core/base/error.h"

#include <zlib.h>

namespace sweepscope::dat {

std::string deflated(std::string_view bytes) {
    uLongf size = compressBound(static_cast<uLong>(bytes.size()));
    std::string stream(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(stream.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                  static_cast<uLong>(bytes.size()), Z_BEST_COMPRESSION) != Z_OK) {
        fail("there is not enough memory to compress a record");
    }
    stream.resize(size);
    return stream;
}

std::string inflated(std::string_view stream, std::size_t size) {
    constexpr std::size_t best_ratio = 1032; // of the deflate format
    if (size > stream.size() * best_ratio) {
        fail("{} compressed bytes cannot hold the stated {}", stream.size(), size);
    }
    std::string bytes(size, '\0');
    auto filled = static_cast<uLongf>(size);
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &filled,
                                  reinterpret_cast<const Bytef*>(stream.data()), static_cast<uLong>(stream.size()));
    if (status != Z_OK || filled != size) {
        fail("its compressed data is damaged, or does not hold the stated {} bytes", size);
    }
    return bytes;
}

} // namespace sweepscope::dat
