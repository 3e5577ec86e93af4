// zlib streams, as compressed records are stored in dats and in scenarios.
#pragma once

#include <string>
#include <string_view>

namespace sweepscope::dat {

std::string deflated(std::string_view bytes);

/// Throws Error if the stream is damaged, or does not hold exactly `size` bytes. A size that so short a stream could
/// not hold costs no memory.
std::string inflated(std::string_view stream, std::size_t size);

} // namespace sweepscope::dat
