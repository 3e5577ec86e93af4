// Layers are the kinds of thing that the view can show, and DisplayOptions says which are wanted of a landblock.
#pragma once

#include "core/base/flags.h"
#include "core/base/ids.h"
#include "core/engine/rules/rules.h"

#include <algorithm>
#include <vector>

namespace sweepscope::draw {

enum class Layer : std::uint16_t {
    Drawn = 0x1,
    Collision = 0x2,
    /// Collision polygons coloured as walkable or too steep.
    Slope = 0x4,
    /// Where drawn and collision geometry disagree. It takes the place of the three above.
    Mismatch = 0x8,
    RoundShapes = 0x10,
    CellVolumes = 0x20,
    CellIds = 0x40,
    Portals = 0x80,
    Grid = 0x100,
    Water = 0x200,
    Scenery = 0x400,
    Spawns = 0x800,
    Textures = 0x1000,
    /// Outlines on drawn polygons. Collision polygons always have them.
    Edges = 0x2000,
    /// Of the spawns and movers near the focus.
    Names = 0x4000,
};

using Layers = Flags<Layer>;

inline constexpr Layers default_layers{Layer::Drawn, Layer::Textures, Layer::Scenery, Layer::Spawns, Layer::Names};

/// Which of a landblock's places are shown.
enum class Extent : std::uint8_t {
    /// The outdoors, and the rooms too unless the landblock is a dungeon.
    Landscape,
    Rooms,
};

struct DisplayOptions {
    Layers layers = default_layers;
    Rules rules;
    Extent extent = Extent::Landscape;
    /// Sorted. Unless it is empty, only these cells and what stands in them are shown.
    std::vector<CellId> only_cells;

    bool shows(CellId cell) const {
        if (!only_cells.empty()) {
            return std::ranges::binary_search(only_cells, cell);
        }
        return extent == Extent::Landscape || cell.is_indoors();
    }

    bool operator==(const DisplayOptions&) const = default;
};

} // namespace sweepscope::draw
