// Decodes a whole JPEG file through libjpeg.
#pragma once

#include "core/engine/dat/texture.h"

namespace sweepscope::dat {

/// Throws Error if the file is damaged or too large.
Image decode_jpeg(std::string_view file);

} // namespace sweepscope::dat
