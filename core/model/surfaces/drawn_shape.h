// The shape that the game draws for a record's polygons.
#pragma once

#include "core/engine/dat/records_geometry.h"
#include "core/model/surfaces/shape.h"

#include <functional>

namespace sweepscope {

struct DrawnRecord {
    const dat::VertexArray& vertices;
    std::span<const dat::Polygon> polygons;
    std::span<const DatId> surfaces;
    /// True of rooms and buildings.
    bool hides_plain_surfaces = false;
};

using SkinLookup = std::function<std::shared_ptr<const Skin>(DatId surface, bool repeat)>;

Shape drawn_shape(const DrawnRecord& record, const SkinLookup& skin_of);

} // namespace sweepscope
