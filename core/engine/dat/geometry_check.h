// The checks on a mesh record that its layout cannot make: every reference resolves, and every vertex is finite.
#pragma once

#include "core/engine/dat/records_geometry.h"
#include "core/engine/dat/source.h"

namespace sweepscope::dat {

/// Throws Error for what makes the record unusable, and warns of ids that differ from their positions.
void check_record(const GfxObj& model, Warnings& warnings);
void check_record(const Environment& environment, Warnings& warnings);

} // namespace sweepscope::dat
