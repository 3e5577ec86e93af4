// Stand-in terrain: the heights that a capture's mover walked on, carried flat to wherever it did not go.
#pragma once

#include "core/engine/dat/source.h"
#include "core/engine/geometry/vector.h"

#include <array>
#include <span>

namespace sweepscope::formats {

/// Its corners, in a landblock's coordinates, all lie on the terrain's grid.
bool is_terrain_triangle(std::span<const Vec3> corners);

class StandInTerrain {
public:
    /// Takes the heights of a terrain triangle.
    void add_triangle(LandblockId landblock, std::span<const Vec3> corners);

    /// Gives a landblock terrain even if no triangle of it is known. It is then level at `height`.
    void require(LandblockId landblock, float height);

    bool empty() const { return blocks_.empty(); }

    /// Writes a LandBlock for each landblock, and a Region with their heights unless `dats` has one.
    void write(dat::MemorySource& records, const dat::Source* dats) const;

private:
    struct Block {
        /// By the index of the vertex, as in LandBlock::height.
        std::map<int, float> known;
        float level = 0;

        float height_at(int vertex) const;
    };

    std::array<float, 256> height_table() const;

    std::map<LandblockId, Block> blocks_;
};

} // namespace sweepscope::formats
