// Finding where a mesh's surface is open.
#pragma once

#include "core/formats/mesh/collision_mesh.h"

namespace sweepscope::formats {

/// Two vertices, the lower first.
using MeshEdge = std::pair<std::uint16_t, std::uint16_t>;

struct MeshRim {
    /// The stretches of edge that no neighbouring face runs back along.
    std::vector<MeshEdge> open;
    /// Each pairs a vertex that lies on another face's edge with an end of that edge.
    std::vector<MeshEdge> joints;
};

/// A long edge is closed by several short ones along it, as where a face has corners that its neighbour lacks.
MeshRim find_rim(const CollisionMesh& mesh);

} // namespace sweepscope::formats
