// Pasted text comes through chat windows, wikis and word processors, which put their own characters into it.
#pragma once

#include <string>
#include <string_view>

namespace sweepscope::formats {

/// With typographic minus signs, spaces and quotes made ASCII, and no colour codes. Throws Error past
/// location_length_limit.
std::string plain_pasted_text(std::string_view text);

} // namespace sweepscope::formats
