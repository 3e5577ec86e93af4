// What one position that a game client reported says about the engine. A client's frames are not recorded, so only
// questions that need none are asked: the cell, the room to stand, the ground, and a straight walk from the last
// report.
#pragma once

#include "core/formats/packets/packet_capture.h"
#include "core/tools/captures/record.h"

namespace sweepscope::captures {

/// Its first reading is the sweep or placement that shows the difference, or else the step down onto the ground.
/// Throws Error if a sweep has no answer.
Record check_report(RequestRunner& runner, const packets::Client& client, std::size_t index);

} // namespace sweepscope::captures
