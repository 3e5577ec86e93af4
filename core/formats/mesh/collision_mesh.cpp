#include "core/formats/mesh/collision_mesh.h"

#include "core/base/error.h"
#include "core/engine/dat/mesh_building.h"
#include "core/engine/geometry/bsp_compiler.h"
#include "core/formats/mesh/open_edges.h"

#include <map>
#include <numeric>

namespace sweepscope::formats {
namespace {

using MeshFace = std::array<std::uint16_t, 3>;

Vec3 in_game_axes(const Vec3& point, const MeshUnits& units) {
    return (units.up == UpAxis::Z ? point : Vec3(point.x, -point.z, point.y)) * units.metres_per_unit;
}

/// Points that round to the same tenth of a millimetre are one vertex.
class Welder {
public:
    explicit Welder(CollisionMesh& mesh) : mesh_(mesh) {}

    static Vec3 rounded(const Vec3& point) { return glm::round(glm::dvec3(point) * 1e4) / 1e4; }

    std::uint16_t index_of(const Vec3& point, std::string_view origin) {
        const auto [entry, is_new] = indices_.emplace(std::array{point.x, point.y, point.z}, mesh_.vertices.size());
        if (entry->second > 0xFFFF) {
            fail("{}: has more than the limit of 65536 vertices", origin);
        }
        if (is_new) {
            mesh_.vertices.push_back(point);
            mesh_.box.add(point);
        }
        return static_cast<std::uint16_t>(entry->second);
    }

private:
    CollisionMesh& mesh_;
    std::map<std::array<float, 3>, std::size_t> indices_;
};

/// For each vertex, one vertex that stands for its whole connected surface.
std::vector<std::size_t> surfaces_of(const CollisionMesh& mesh, std::span<const MeshEdge> joints) {
    std::vector<std::size_t> leader(mesh.vertices.size());
    std::iota(leader.begin(), leader.end(), 0);
    const auto find = [&leader](std::size_t vertex) {
        while (leader[vertex] != vertex) {
            vertex = leader[vertex] = leader[leader[vertex]];
        }
        return vertex;
    };
    for (const MeshFace& face : mesh.faces) {
        const std::size_t joined = find(face[0]);
        leader[find(face[1])] = joined;
        leader[find(face[2])] = joined;
    }
    for (const auto& [one, other] : joints) {
        const std::size_t joined = find(one);
        leader[find(other)] = joined;
    }
    for (std::size_t vertex = 0; vertex < leader.size(); ++vertex) {
        leader[vertex] = find(vertex);
    }
    return leader;
}

void find_solids(CollisionMesh& mesh) {
    struct MeshSurface {
        bool open = false;
        double volume = 0;
    };
    constexpr double least_volume = 1e-9; // a sheet with two sides is closed, but holds nothing
    const MeshRim rim = find_rim(mesh);
    const std::vector<std::size_t> surface_of = surfaces_of(mesh, rim.joints);
    std::map<std::size_t, MeshSurface> surfaces;
    for (const MeshFace& face : mesh.faces) {
        const auto corner = [&](std::size_t i) { return glm::dvec3(mesh.vertices[face[i]]); };
        surfaces[surface_of[face[0]]].volume += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
    }
    mesh.open_edges = rim.open.size();
    for (const MeshEdge& edge : rim.open) {
        surfaces[surface_of[edge.first]].open = true;
    }
    for (const MeshFace& face : mesh.faces) {
        const MeshSurface& surface = surfaces[surface_of[face[0]]];
        mesh.bounds_solid.push_back(!surface.open && surface.volume > least_volume);
    }
    for (const auto& [leader, surface] : surfaces) {
        mesh.inside_out_surfaces += !surface.open && surface.volume < -least_volume ? 1 : 0;
    }
}

} // namespace

CollisionMesh make_collision_mesh(const MeshFile& file, const MeshUnits& units) {
    if (!(units.metres_per_unit > 0) || !std::isfinite(units.metres_per_unit)) {
        fail("{}: the length of a unit must be a positive number of metres", file.origin);
    }
    CollisionMesh mesh;
    Welder welder(mesh);
    for (std::array<Vec3, 3> corners : file.triangles) {
        for (Vec3& corner : corners) {
            corner = Welder::rounded(in_game_axes(corner, units));
        }
        if (!std::ranges::all_of(corners, is_finite) || !make_plane(corners)) {
            ++mesh.degenerate_faces;
            continue;
        }
        mesh.faces.push_back({welder.index_of(corners[0], file.origin), welder.index_of(corners[1], file.origin),
                              welder.index_of(corners[2], file.origin)});
    }
    if (mesh.faces.empty()) {
        fail("{}: none of its {} has any area; are the units right?", file.origin,
             counted(file.triangles.size(), "face"));
    }
    const Vec3 reach = glm::max(mesh.box.max, -mesh.box.min);
    if (const float furthest = std::max({reach.x, reach.y, reach.z}); furthest > mesh_reach_limit) {
        fail("{}: reaches {} m from its origin, and the limit is {} m; are the units right?", file.origin,
             format_number(furthest, 1), mesh_reach_limit);
    }
    find_solids(mesh);
    return mesh;
}

std::vector<std::string> mesh_warnings(const CollisionMesh& mesh) {
    std::vector<std::string> warnings;
    if (mesh.degenerate_faces > 0) {
        warnings.push_back(fmt::format("Dropped {} with no area.", counted(mesh.degenerate_faces, "degenerate face")));
    }
    if (mesh.open_edges > 0) {
        warnings.push_back(fmt::format("The mesh is open along {}. Its faces collide, but an open surface has no "
                                       "inside, so a body can be placed within it.",
                                       counted(mesh.open_edges, "edge")));
    }
    if (mesh.inside_out_surfaces > 0) {
        warnings.push_back(fmt::format("It has {} facing inwards, as a room's walls do. If that is not meant, flip the "
                                       "normals.",
                                       counted(mesh.inside_out_surfaces, "closed surface")));
    }
    return warnings;
}

dat::GfxObj compile_gfx_obj(const CollisionMesh& mesh, DatId id, DatId surface) {
    dat::GfxObj model{.id = id, .flags = {dat::GfxObjFlag::Physics}, .sort_center = mesh.box.center()};
    for (const Vec3& position : mesh.vertices) {
        model.vertex_array.vertices.push_back(
            {static_cast<std::uint16_t>(model.vertex_array.vertices.size()), position});
    }
    std::vector<Polygon> polygons;
    for (const MeshFace& face : mesh.faces) {
        const dat::Polygon& polygon =
            model.physics_polygons.emplace_back(dat::Polygon{.id = static_cast<std::uint16_t>(polygons.size()),
                                                             .stippling = {dat::Stippling::NoPos},
                                                             .vertex_ids = {face.begin(), face.end()}});
        polygons.emplace_back(polygon.id, model.vertex_array.corners(polygon));
    }
    const PhysicsTree tree = compile_physics_tree(std::move(polygons), mesh.bounds_solid);
    model.physics_bsp = dat::stored_physics_tree(tree);
    if (surface) {
        model.flags.set(dat::GfxObjFlag::Drawing);
        model.surfaces = {surface};
        model.polygons = model.physics_polygons;
        for (dat::Polygon& polygon : model.polygons) {
            polygon.stippling = {};
        }
        for (dat::Vertex& vertex : model.vertex_array.vertices) {
            vertex.uvs.emplace_back(0, 0);
        }
        model.drawing_bsp = dat::flat_drawing_tree(model.polygons.size(), tree.bounds());
    }
    return model;
}

} // namespace sweepscope::formats
