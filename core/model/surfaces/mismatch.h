// Where drawn and collision geometry disagree: walls that are not seen, and stairs that are not there.
#pragma once

#include "core/model/surfaces/piece.h"

namespace sweepscope {

/// Surfaces that run within this many metres of each other agree.
inline constexpr float mismatch_tolerance = 0.1f;

/// For each of `pieces`, the parts of its faces that no face of `covers` agrees with, in the landblock's coordinates.
std::vector<Piece> uncovered_parts(std::span<const Piece> pieces, std::span<const Piece> covers);

} // namespace sweepscope
