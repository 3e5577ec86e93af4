// The phrases that explanations share, so that a length, a slope or a hit reads the same everywhere.
#pragma once

#include "core/model/trace/trace.h"
#include "core/tools/explain/sentence.h"

namespace sweepscope::explain {

/// "0.6 m", to the millimetre; a length that would round to nothing keeps a further two places.
std::string metres(float length);
/// The slope of a surface whose normal has this z: "48.4°".
std::string slope(float normal_z);
/// "normal 0, -1, 0".
std::string normal_text(const Vec3& normal);

/// An element by its full name.
Sentence link(const Trace& trace, const Element& element);
/// A cell by its bare id.
Sentence link(CellId cell);
/// Cells by their bare ids, or "no cell".
Sentence link(std::span<const CellId> cells);

/// "(83, 107.5, 94) in 0x40400101".
Sentence place_text(const Position& position);

/// "the foot sphere", "the head sphere", "the camera", or "the sphere" of a mover that has only one.
std::string sphere_name(const Mover& mover, std::uint8_t sphere);

/// What the Decision at `event` is about, with its normal and how the sweep came by it: "polygon 3 of part 0 of door
/// 0x80000001 (normal 0, -1, 0), found in the shadow list of 0x40400100".
Sentence obstacle_at(const Trace& trace, EventIndex event);

/// "retail", or the switches that are on.
std::string rules_name(const Rules& rules);

} // namespace sweepscope::explain
