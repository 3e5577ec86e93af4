#include "core/model/surfaces/mismatch.h"

namespace sweepscope {
namespace {

/// The cosine of the widest angle at which two faces still count as the same surface.
constexpr float least_alignment = 0.85f;
/// Square metres. Smaller differences are trim and rounding.
constexpr float least_difference = 0.01f;
/// A face that is cut into more parts than this is left as it then is, which bounds the work.
constexpr std::size_t most_parts = 256;

/// The space within the tolerance of a face.
struct Slab {
    Vec3 normal;
    Box bounds;
    std::vector<Plane> planes;
};

Slab slab_round(const Piece& piece, const Face& face) {
    const Corners corners = piece.place(face.corners);
    const Box box = bounds_of(corners);
    Slab slab{piece.place_normal(face.normal), {box.min - mismatch_tolerance, box.max + mismatch_tolerance}, {}};
    const auto add_plane = [&](const Vec3& inward, const Vec3& point) {
        slab.planes.push_back(Plane::through(inward, point - inward * mismatch_tolerance));
    };
    add_plane(slab.normal, corners.front());
    add_plane(-slab.normal, corners.front());
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (const auto inward =
                normalize_check_small(cross(slab.normal, corners[(i + 1) % corners.size()] - corners[i]))) {
            add_plane(*inward, corners[i]);
        }
    }
    return slab;
}

std::vector<Slab> slabs_near(const Piece& piece, std::span<const Piece> covers) {
    const Box reach{piece.bounds.min - mismatch_tolerance, piece.bounds.max + mismatch_tolerance};
    std::vector<Slab> slabs;
    for (const Piece& cover : covers) {
        if (!cover.bounds.overlaps(reach)) {
            continue;
        }
        for (const Face& face : cover.shape->faces) {
            if (Slab slab = slab_round(cover, face); slab.bounds.overlaps(piece.bounds)) {
                slabs.push_back(std::move(slab));
            }
        }
    }
    return slabs;
}

void add_uncovered(Shape& shape, const Piece& piece, const Face& face, std::span<const Slab> slabs) {
    std::vector<Corners> parts{piece.place(face.corners)};
    const Box box = bounds_of(parts.front());
    const Vec3 normal = piece.place_normal(face.normal);
    for (const Slab& slab : slabs) {
        if (parts.size() < most_parts && slab.bounds.overlaps(box) &&
            std::abs(dot(slab.normal, normal)) > least_alignment) {
            parts = subtract(parts, slab.planes);
        }
    }
    for (Corners& part : parts) {
        if (area_of(part) > least_difference) {
            shape.add_both_sides({face.kind, face.index, std::move(part)});
        }
    }
}

} // namespace

std::vector<Piece> uncovered_parts(std::span<const Piece> pieces, std::span<const Piece> covers) {
    std::vector<Piece> uncovered;
    for (const Piece& piece : pieces) {
        const std::vector<Slab> slabs = slabs_near(piece, covers);
        Shape shape;
        for (const Face& face : piece.shape->faces) {
            add_uncovered(shape, piece, face, slabs);
        }
        if (!shape.faces.empty()) {
            uncovered.push_back({.owner = piece.owner,
                                 .cell = piece.cell,
                                 .shape = std::make_shared<const Shape>(std::move(shape)),
                                 .role = piece.role});
        }
    }
    return uncovered;
}

} // namespace sweepscope
