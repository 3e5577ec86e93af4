// A Mesh is lit level geometry, ready to draw: unindexed triangles in one batch for each material.
#pragma once

#include "core/tools/draw/cutaway.h"

#include <glm/vec2.hpp>

#include <array>
#include <vector>

namespace sweepscope::draw {

struct MeshVertex {
    Vec3 position = zero_vector;
    glm::vec2 uv{0, 0};
    /// From -127 to 127.
    std::array<std::int8_t, 3> normal{};
    /// From 0 to 127.
    std::int8_t luminosity = 0;
    /// Multiplies the texture. For a terrain layer, it picks the channel of the weights.
    Color color;
    /// Each is 0 along one side of the triangle if that side is to be outlined, and otherwise 255 throughout.
    std::array<std::uint8_t, 3> edges{255, 255, 255};
    CutRole role = CutRole::Level;
};

struct Batch {
    Material material;
    std::vector<MeshVertex> vertices;
    Box bounds;
};

struct Mesh {
    LandblockId landblock;
    std::vector<Batch> batches;
};

} // namespace sweepscope::draw
