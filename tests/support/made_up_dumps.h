// Boxes as OpenAC's dumps, for tests that need a world with no dats.
#pragma once

#include "core/formats/openac/dump.h"
#include "tests/support/test_world.h"

namespace sweepscope::test {

/// Places in the order of box_polygons.
inline constexpr std::uint16_t south_face = 2;
inline constexpr std::uint16_t north_face = 3;

inline std::vector<formats::DumpPolygon> numbered_faces(const std::vector<PolygonCorners>& faces) {
    std::vector<formats::DumpPolygon> polygons;
    polygons.reserve(faces.size());
    for (const PolygonCorners& face : faces) {
        polygons.push_back({static_cast<std::uint16_t>(polygons.size()), 0, face});
    }
    return polygons;
}

inline formats::GfxObjDump dumped_box(DatId id, const Box& box) {
    return {id, {box.center(), length(box.size()) / 2}, numbered_faces(box_polygons(box))};
}

/// `openings` says which faces are portals, and to which cell number each leads.
inline formats::CellDump dumped_room(CellId id, const Frame& frame, const Box& box,
                                     const std::vector<std::pair<std::uint16_t, std::uint16_t>>& openings) {
    formats::CellDump cell{id, frame, numbered_faces(room_faces(box)), numbered_faces(room_faces(box))};
    for (const auto& [face, other_cell] : openings) {
        std::erase_if(cell.physics, [id = face](const formats::DumpPolygon& polygon) { return polygon.id == id; });
        cell.portals.push_back({{dat::PortalFlag::ExactMatch, dat::PortalFlag::OwnerInFront}, face, other_cell});
    }
    return cell;
}

} // namespace sweepscope::test
