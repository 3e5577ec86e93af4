// A Material is the texture of a surface, and the way that it is blended with what lies behind it.
#pragma once

#include <cstdint>
#include <memory>

namespace sweepscope {

namespace dat {
struct Image;
} // namespace dat

using ImagePtr = std::shared_ptr<const dat::Image>;

/// The shaders know these by number.
enum class Blend : std::uint8_t {
    Opaque,
    Cutout,
    Alpha,
    InverseAlpha,
    Additive,
    /// Terrain is its base texture, weighted by what the layers leave over, plus each layer by its own weight.
    TerrainBase,
    TerrainLayer,
};

struct Material {
    /// Null for plain colours.
    ImagePtr texture;
    Blend blend = Blend::Opaque;
    bool repeat = true;
    /// Terrain only: the weights of up to four layers, one in each channel, at the vertices' UVs.
    ImagePtr weights;
    /// Terrain only: how often the texture repeats across a land cell.
    float tiling = 1;

    bool operator==(const Material&) const = default;
};

} // namespace sweepscope
