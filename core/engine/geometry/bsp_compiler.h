// Compiles loose polygons into a physics tree. A sphere touches the same polygons through the tree as it does when
// every one is tested: each is listed in all the leaves that lie directly behind it.
#pragma once

#include "core/engine/geometry/physics_tree.h"

namespace sweepscope {

/// `bounds_solid` marks the polygons that belong to a closed surface that faces outwards; the leaves behind those are
/// solid. Without it nothing is. Polygons of no area are kept, but are in no leaf.
PhysicsTree compile_physics_tree(std::vector<Polygon> polygons, const std::vector<bool>& bounds_solid = {});

} // namespace sweepscope
