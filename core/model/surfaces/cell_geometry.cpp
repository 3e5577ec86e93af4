#include "core/model/surfaces/cell_geometry.h"

namespace sweepscope {
namespace {

/// Terrain that lies in a room's floor counts as inside it, and terrain that lies in its ceiling as outside.
constexpr float coplanar_margin = 0.02f;

Box grown(const Box& box, float margin) {
    return {box.min - margin, box.max + margin};
}

std::vector<Plane> placed_planes(const EnvCell& room) {
    const Frame& frame = room.position.frame;
    std::vector<Plane> planes;
    for (const Plane& plane : room.shape->volume.planes) {
        const Vec3 normal = frame.localtoglobalvec(plane.normal);
        planes.push_back({normal, plane.d - dot(normal, frame.origin) + normal.z * coplanar_margin});
    }
    return planes;
}

} // namespace

Box cell_bounds(const Cell& cell) {
    Box box;
    if (const LandCell* land = cell.as_land()) {
        for (const TerrainTriangle& triangle : land->triangles) {
            box.add(bounds_of(triangle.corners));
        }
    } else if (cell.as_env()->shape->box.empty()) {
        box.add(cell.position.frame.origin);
    } else {
        box = bounds_of(placed(cell.as_env()->shape->box.corners(), cell.position.frame));
    }
    return box;
}

std::vector<Corners> room_faces(const CellShape& shape) {
    return shape.box.empty() ? std::vector<Corners>{} : volume_faces(shape.volume.planes, grown(shape.box, 0.05f));
}

Vec3 floor_center(const Cell& cell) {
    Vec3 center = cell_bounds(cell).center();
    const LandCell* land = cell.as_land();
    center.z = land ? land->triangles[0].plane.height_at(center) : floor_under(*cell.as_env(), center);
    return center;
}

float floor_under(const EnvCell& cell, const Vec3& point) {
    const Frame& frame = cell.position.frame;
    const Vec3 down = frame.globaltolocalvec(-unit_z);
    float height = cell_bounds(cell).min.z;
    for (const Polygon& polygon : cell.shape->physics.polygons) {
        if (dot(polygon.normal(), down) < -0.1f) {
            const std::optional<float> drop = polygon.hits_ray(frame.globaltolocal(point), down);
            height = drop ? std::max(height, point.z - *drop) : height;
        }
    }
    return height;
}

Shape terrain_shape(const LandCell& cell) {
    Shape shape;
    for (std::uint32_t i = 0; i < cell.triangles.size(); ++i) {
        shape.add({ElementKind::Triangle, i, {cell.triangles[i].corners.begin(), cell.triangles[i].corners.end()}});
    }
    return shape;
}

Shape terrain_outside_rooms(const LandCell& cell, const Landblock& landblock) {
    const Shape whole = terrain_shape(cell);
    std::vector<std::vector<Plane>> rooms;
    for (const EnvCell& room : landblock.env_cells) {
        if (!room.shape->volume.planes.empty() && grown(cell_bounds(room), coplanar_margin).overlaps(whole.box)) {
            rooms.push_back(placed_planes(room));
        }
    }
    Shape outside;
    for (const Face& triangle : whole.faces) {
        std::vector<Corners> parts{triangle.corners};
        for (const std::vector<Plane>& room : rooms) {
            parts = subtract(parts, room);
        }
        for (Corners& part : parts) {
            const std::uint32_t edges = shared_edges(part, triangle.corners);
            outside.add({.kind = triangle.kind, .index = triangle.index, .corners = std::move(part), .edges = edges});
        }
    }
    return outside;
}

} // namespace sweepscope
