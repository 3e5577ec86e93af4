#include "core/model/surfaces/reach.h"

#include "core/engine/world/land_defs.h"

#include <algorithm>
#include <set>

namespace sweepscope {
namespace {

/// Geometry that only brushes a cell does not reach it.
constexpr float least_reach = 0.05f;

using ReachFaces = std::vector<Corners>;

ReachFaces obstacle_faces(const Obstacle& obstacle) {
    constexpr int segments = 12;
    const Object& object = obstacle.object;
    const Frame& frame = object.position.frame;
    ReachFaces faces;
    const auto append = [&faces](ReachFaces more) { std::ranges::move(more, std::back_inserter(faces)); };
    for (const SolidPart& part : obstacle.shapes.parts) {
        for (const Polygon& polygon : part.tree->polygons) {
            faces.push_back(placed(polygon.corners(), part.position.frame, part.scale));
        }
    }
    for (const Sphere& sphere : obstacle.shapes.spheres) {
        append(
            sphere_faces({frame.localtoglobal(sphere.center * object.scale), sphere.radius * object.scale}, segments));
    }
    for (const CylSphere& cylinder : obstacle.shapes.cylspheres) {
        append(cylinder_faces({frame.localtoglobal(cylinder.low_point * object.scale), cylinder.radius * object.scale,
                               cylinder.height * object.scale},
                              segments));
    }
    return faces;
}

/// They face inwards, in the coordinates of `landblock`.
std::vector<Plane> bounding_planes(const Cell& cell, LandblockId landblock) {
    std::vector<Plane> planes;
    if (const EnvCell* room = cell.as_env()) {
        for (const Plane& plane : room->shape->volume.planes) {
            const Frame& frame = room->position.frame;
            planes.push_back(
                Plane::through(frame.localtoglobalvec(plane.normal), frame.localtoglobal(plane.normal * -plane.d)));
        }
        return planes;
    }
    for (const Vec3& inward : {Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, -1, 0}}) {
        planes.push_back(Plane::through(inward, cell.position.origin_in(landblock) - inward * (land_cell_length / 2)));
    }
    return planes;
}

ReachFaces parts_within(const ReachFaces& faces, std::span<const Plane> planes) {
    ReachFaces inside;
    for (Corners face : faces) {
        for (const Plane& plane : planes) {
            face = clip(face, {plane.normal, plane.d - least_reach});
        }
        if (area_of(face) > 0) {
            inside.push_back(std::move(face));
        }
    }
    return inside;
}

void add_land_under(const Box& box, LandblockId landblock, std::set<CellId>& cells) {
    // Nothing real spans more than the landblocks round its own.
    const LandCoord low = LandCoord::under(landblock, glm::max(box.min, Vec3(-landblock_length)));
    const LandCoord high = LandCoord::under(landblock, glm::min(box.max, Vec3(2 * landblock_length)));
    for (LandCoord at = low; at.x <= high.x; ++at.x) {
        for (at.y = low.y; at.y <= high.y; ++at.y) {
            if (at.on_map()) {
                cells.insert(at.id());
            }
        }
    }
}

/// The cells next to those that list it. One that merely overlaps, with no portal between, is another place.
std::set<CellId> unlisting_cells(WorldView& view, const Obstacle& obstacle, bool is_shell) {
    std::set<CellId> cells{obstacle.object.position.cell};
    for (const CellId id : obstacle.cells) {
        const Cell& cell = view.require_cell(id);
        if (const EnvCell* room = cell.as_env()) {
            std::ranges::transform(room->portals, std::inserter(cells, cells.end()), &CellPortal::other_cell);
            continue;
        }
        add_land_under(obstacle.bounds, obstacle.object.position.cell.landblock(), cells);
        if (const Building* building = cell.as_land()->building; building && !is_shell) {
            std::ranges::transform(building->portals, std::inserter(cells, cells.end()), &BuildingPortal::room);
        }
    }
    std::erase_if(cells,
                  [&](CellId id) { return !id || !view.cell(id) || std::ranges::count(obstacle.cells, id) > 0; });
    return cells;
}

} // namespace

std::vector<UnlistedReach> unlisted_reach(WorldView& view, const Obstacle& obstacle) {
    std::vector<UnlistedReach> found;
    if (obstacle.shapes.empty() || obstacle.cells.empty()) {
        return found;
    }
    const Object& object = obstacle.object;
    const std::set<CellId> candidates = unlisting_cells(view, obstacle, object.ref.source == ObjectSource::Building);
    const ReachFaces faces = candidates.empty() ? ReachFaces{} : obstacle_faces(obstacle);
    for (const CellId id : candidates) {
        ReachFaces inside = parts_within(faces, bounding_planes(*view.cell(id), object.position.cell.landblock()));
        if (!inside.empty()) {
            found.push_back({id, std::move(inside)});
        }
    }
    return found;
}

} // namespace sweepscope
