// A CollisionMesh is an imported mesh made fit to collide: in metres with z up, welded, and with no degenerate face.
#pragma once

#include "core/engine/dat/records_geometry.h"
#include "core/engine/geometry/box.h"
#include "core/formats/mesh/mesh_import.h"

namespace sweepscope::formats {

/// How far from its origin a mesh may reach, in metres: a landblock's length.
inline constexpr float mesh_reach_limit = 192;

struct CollisionMesh {
    std::vector<Vec3> vertices;
    std::vector<std::array<std::uint16_t, 3>> faces;
    /// For each face: it is part of a closed surface that faces outwards.
    std::vector<bool> bounds_solid;
    Box box;

    std::size_t degenerate_faces = 0;
    /// Edges that no neighbouring face runs back along.
    std::size_t open_edges = 0;
    /// Closed surfaces whose faces look inwards.
    std::size_t inside_out_surfaces = 0;
};

/// Throws Error if no face is left, or the mesh is too large.
CollisionMesh make_collision_mesh(const MeshFile& file, const MeshUnits& units);

/// A sentence for each thing about it that a builder should know.
std::vector<std::string> mesh_warnings(const CollisionMesh& mesh);

/// The model, with a compiled physics tree. It is drawn as it collides, with `surface`, unless that is 0.
dat::GfxObj compile_gfx_obj(const CollisionMesh& mesh, DatId id, DatId surface);

} // namespace sweepscope::formats
