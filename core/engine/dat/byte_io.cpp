#include "core/engine/dat/byte_io.h"

namespace sweepscope::dat {

void ByteReader::cut_short(std::size_t size) const {
    refuse(fmt::format("the record ends, with {} of the {} bytes of its next field", remaining(), size));
}

void ByteWriter::raw(const void* data, std::size_t size) {
    bytes_.append(static_cast<const char*>(data), size);
}

void ByteWriter::align() {
    bytes_.append((4 - bytes_.size() % 4) % 4, '\0');
}

} // namespace sweepscope::dat
