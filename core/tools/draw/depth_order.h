// Translucent triangles blend rightly only if the farthest is drawn first.
#pragma once

#include "core/tools/draw/mesh.h"

namespace sweepscope::draw {

/// The same triangles, ordered by how far their middles lie along `forward`. Moving the camera without turning it
/// never changes that order.
std::vector<MeshVertex> farthest_first(const std::vector<MeshVertex>& triangles, const Vec3& forward);

} // namespace sweepscope::draw
