// An answer in words: where the mover ended, and what it met.
#pragma once

#include "core/formats/json/recorded_answer.h"

namespace sweepscope::captures {

/// "ends at (1, 2, 3) in 0x40400101 and meets a ceiling, normal (0, 0, -1)". If `other` meets something and this does
/// not, it says so: "meets no ceiling".
std::string describe(const formats::RecordedAnswer& answer, const formats::RecordedAnswer& other);

} // namespace sweepscope::captures
