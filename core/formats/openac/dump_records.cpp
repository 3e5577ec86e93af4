#include "core/formats/openac/dump_records.h"

#include "core/base/error.h"

#include <algorithm>
#include <map>

namespace sweepscope::formats {
namespace {

// The game's rooms are flat and convex only to about this much.
constexpr float flatness = 0.005f;

// Gives polygons their vertex ids, with one vertex for each distinct corner.
class VertexPool {
public:
    explicit VertexPool(dat::VertexArray& array) : array_(&array) {}

    std::vector<dat::Polygon> add(const std::vector<DumpPolygon>& dumped) {
        std::vector<dat::Polygon> polygons;
        for (const DumpPolygon& source : dumped) {
            dat::Polygon& polygon = polygons.emplace_back();
            polygon.id = source.id;
            polygon.sides_type = source.sides_type == 0 ? dat::Sides::One : dat::Sides::Both;
            for (const Vec3& corner : source.corners) {
                polygon.vertex_ids.push_back(id_of(corner));
            }
        }
        return polygons;
    }

private:
    std::uint16_t id_of(const Vec3& corner) {
        const auto next = static_cast<std::uint16_t>(ids_.size());
        const auto [entry, added] = ids_.try_emplace({corner.x, corner.y, corner.z}, next);
        if (added) {
            if (next > INT16_MAX) {
                fail("it has more than the limit of {} distinct corners", INT16_MAX + 1);
            }
            array_->vertices.push_back({next, corner, zero_vector, {{0, 0}}});
        }
        return entry->second;
    }

    dat::VertexArray* array_;
    std::map<std::array<float, 3>, std::uint16_t> ids_;
};

dat::BspTree single_leaf(const std::vector<DumpPolygon>& polygons, const Sphere& bounds) {
    dat::BspNode leaf;
    leaf.sphere = bounds;
    std::ranges::transform(polygons, std::back_inserter(leaf.polygons), &DumpPolygon::id);
    return {{leaf}};
}

std::vector<Plane> inward_planes(const CellDump& cell) {
    std::vector<Plane> planes;
    for (const dat::CCellPortal& portal : cell.portals) {
        const DumpPolygon* polygon = dat::find_by_id(cell.drawn, portal.polygon);
        if (const auto plane = polygon ? make_plane(polygon->corners) : std::nullopt) {
            const bool in_front = portal.flags.has(dat::PortalFlag::OwnerInFront);
            planes.push_back(in_front ? *plane : Plane{-plane->normal, -plane->d});
        }
    }
    for (const DumpPolygon& polygon : cell.physics) {
        if (const auto plane = make_plane(polygon.corners)) {
            planes.push_back(*plane);
        }
    }
    return planes;
}

dat::BspTree convex_volume(const CellDump& cell, const dat::VertexArray& array) {
    dat::BspTree tree;
    for (const Plane& plane : inward_planes(cell)) {
        const auto repeats = [&](const dat::BspNode& node) {
            return nearly_equal(node.plane.normal, plane.normal) && std::abs(node.plane.d - plane.d) <= epsilon;
        };
        const auto is_behind = [&](const dat::Vertex& vertex) { return plane.distance(vertex.position) < -flatness; };
        if (std::ranges::none_of(tree.nodes, repeats) && std::ranges::none_of(array.vertices, is_behind)) {
            tree.nodes.push_back({dat::BspTag::BPnn, plane, static_cast<std::int32_t>(tree.nodes.size() + 1)});
        }
        if (std::ssize(tree.nodes) >= dat::BspTree::max_depth) {
            fail("its volume has more than the limit of {} faces", dat::BspTree::max_depth - 1);
        }
    }
    tree.nodes.emplace_back();
    return tree;
}

} // namespace

dat::GfxObj to_gfx_obj(const GfxObjDump& model) {
    dat::GfxObj record{model.id};
    if (model.physics.empty()) {
        return record;
    }
    record.flags = {dat::GfxObjFlag::Physics, dat::GfxObjFlag::Drawing};
    record.physics_polygons = VertexPool(record.vertex_array).add(model.physics);
    record.physics_bsp = single_leaf(model.physics, model.bounds);
    record.polygons = record.physics_polygons;
    return record;
}

dat::CellStruct to_cell_struct(const CellDump& cell) {
    dat::CellStruct shape;
    VertexPool pool(shape.vertex_array);
    shape.physics_polygons = pool.add(cell.physics);
    shape.polygons = cell.drawn.empty() ? shape.physics_polygons : pool.add(cell.drawn);
    std::ranges::transform(cell.portals, std::back_inserter(shape.portal_polygons), &dat::CCellPortal::polygon);
    for (dat::Polygon& polygon : shape.polygons) {
        polygon.stippling.set(dat::Stippling::NoPos, std::ranges::count(shape.portal_polygons, polygon.id) > 0);
    }
    shape.physics_bsp = single_leaf(cell.physics, covering_sphere(cell.physics));
    shape.cell_bsp = convex_volume(cell, shape.vertex_array);
    return shape;
}

} // namespace sweepscope::formats
