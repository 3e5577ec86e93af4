#include "core/formats/mesh/open_edges.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace sweepscope::formats {
namespace {

/// Welding moves each of three vertices by up to a tenth of a millimetre.
constexpr float on_edge_tolerance = 3e-4f;

/// How many more faces run along each edge one way than the other. Those that come out even are left out.
class EdgeBalance {
public:
    std::map<MeshEdge, int> uneven;

    void add(std::uint16_t from, std::uint16_t to, int count) {
        const MeshEdge edge = std::minmax(from, to);
        if ((uneven[edge] += from < to ? count : -count) == 0) {
            uneven.erase(edge);
        }
    }
};

/// Some vertices, sorted along each axis, so that those near an edge are found without trying them all.
class SortedVertices {
public:
    SortedVertices(const CollisionMesh& mesh, const std::set<std::uint16_t>& vertices) : points_(mesh.vertices) {
        for (int axis = 0; axis < 3; ++axis) {
            sorted_[axis].assign(vertices.begin(), vertices.end());
            std::ranges::sort(sorted_[axis], {}, [&](std::uint16_t vertex) { return points_[vertex][axis]; });
        }
    }

    /// Those that lie on the edge between its ends, in order from the first.
    std::vector<std::uint16_t> within(const MeshEdge& edge) const {
        const Vec3& start = points_[edge.first];
        const Vec3 along = points_[edge.second] - start;
        const auto share = [&](std::uint16_t vertex) {
            return dot(points_[vertex] - start, along) / dot(along, along);
        };
        std::vector<std::uint16_t> found;
        for (const std::uint16_t vertex : in_reach(start, start + along)) {
            const float at = share(vertex);
            if (vertex != edge.second && at > 0 && at < 1 &&
                length(points_[vertex] - start - along * at) < on_edge_tolerance) {
                found.push_back(vertex);
            }
        }
        std::ranges::sort(found, {}, share);
        return found;
    }

private:
    /// Those between the two points along whichever axis has the fewest.
    std::span<const std::uint16_t> in_reach(const Vec3& a, const Vec3& b) const {
        std::span<const std::uint16_t> fewest = sorted_[0];
        for (int axis = 0; axis < 3; ++axis) {
            const auto coordinate = [&](std::uint16_t vertex) { return points_[vertex][axis]; };
            const auto [low, high] = std::minmax(a[axis], b[axis]);
            const std::span between(std::ranges::lower_bound(sorted_[axis], low - on_edge_tolerance, {}, coordinate),
                                    std::ranges::upper_bound(sorted_[axis], high + on_edge_tolerance, {}, coordinate));
            fewest = between.size() < fewest.size() ? between : fewest;
        }
        return fewest;
    }

    const std::vector<Vec3>& points_;
    std::array<std::vector<std::uint16_t>, 3> sorted_;
};

} // namespace

MeshRim find_rim(const CollisionMesh& mesh) {
    EdgeBalance whole;
    for (const auto& face : mesh.faces) {
        for (std::size_t i = 0; i < 3; ++i) {
            whole.add(face[i], face[(i + 1) % 3], 1);
        }
    }
    std::set<std::uint16_t> ends;
    for (const auto& [edge, count] : whole.uneven) {
        ends.insert({edge.first, edge.second});
    }
    const SortedVertices vertices(mesh, ends);
    MeshRim rim;
    EdgeBalance pieces;
    for (const auto& [edge, count] : whole.uneven) {
        std::uint16_t from = edge.first;
        for (const std::uint16_t vertex : vertices.within(edge)) {
            rim.joints.emplace_back(std::minmax(edge.first, vertex));
            pieces.add(std::exchange(from, vertex), vertex, count);
        }
        pieces.add(from, edge.second, count);
    }
    for (const auto& [edge, count] : pieces.uneven) {
        rim.open.push_back(edge);
    }
    return rim;
}

} // namespace sweepscope::formats
