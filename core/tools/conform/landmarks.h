// A Landmark is something worth moving towards: a polygon, a round shape, a portal or a triangle of terrain.
#pragma once

#include "core/engine/world/dynamic_objects.h"
#include "core/tools/conform/dice.h"

namespace sweepscope::conform {

/// The points within `radius` of a polygon, of a cylsphere's axis (two corners) or of a sphere's centre (one).
struct Landmark {
    /// The cell that it belongs to, in whose landblock the corners are.
    CellId cell;
    std::vector<Vec3> corners;
    /// Zero for a round shape.
    Vec3 normal = zero_vector;
    float radius = 0;
};

/// Landmarks of one sort: those of one model, one shape of room, or one kind of ground. Each sort is aimed at equally
/// often, so that a single odd rock gets as many cases as a forest.
struct LandmarkSort {
    std::uint64_t key = 0;
    std::vector<Landmark> landmarks;
    /// Of the whole effort.
    float share = 0;
};

/// Its terrain, rooms, buildings and statics.
std::vector<LandmarkSort> level_landmarks(WorldView& view, LandblockId landblock, Dice& dice);

/// The spawns that stand in the landblock.
std::vector<LandmarkSort> spawn_landmarks(const DynamicObjects& objects, LandblockId landblock, Dice& dice);

/// A point of a landmark's surface. Edges and corners are picked as often as faces, since most rules are about them.
struct AimPoint {
    CellId cell;
    Vec3 point = zero_vector;
    Vec3 normal = unit_z;
};

AimPoint aim_at(const Landmark& landmark, Dice& dice);

} // namespace sweepscope::conform
