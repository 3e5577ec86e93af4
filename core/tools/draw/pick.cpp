#include "core/tools/draw/pick.h"

#include "core/tools/draw/display_list.h"

#include <algorithm>

namespace sweepscope::draw {
namespace {

/// A ray along the edge between two faces must not slip between them.
constexpr float edge_slack = 1e-4f;

std::optional<float> meets_front(const Face& face, const Vec3& origin, const Vec3& direction) {
    const float approach = dot(face.normal, direction);
    const float distance = dot(face.normal, face.corners.front() - origin) / approach;
    if (approach >= 0 || distance < 0) {
        return std::nullopt;
    }
    const Vec3 point = origin + direction * distance;
    Vec3 previous = face.corners.back();
    for (const Vec3& corner : face.corners) {
        const Vec3 inward = cross(face.normal, corner - previous);
        if (dot(inward, point - previous) < -edge_slack * length(inward)) {
            return std::nullopt;
        }
        previous = corner;
    }
    return distance;
}

void pick_piece(const Piece& piece, const Ray& ray, const Cutaway& cutaway, std::vector<Hit>& hits) {
    const Vec3 origin = piece.frame.globaltolocal(ray.origin.point) / piece.scale;
    const Vec3 direction = piece.frame.globaltolocalvec(ray.direction) / piece.scale;
    for (const Face& face : piece.shape->faces) {
        const std::optional<float> distance = meets_front(face, origin, direction);
        if (distance && !cutaway.removes(ray.at(*distance), ray.direction, piece.role)) {
            const Spot spot = ray.at(*distance);
            const Vec3 corner = std::ranges::min(piece.place(face.corners), {},
                                                 [&](const Vec3& at) { return length(at - spot.point); });
            hits.push_back({piece.element_of(face), piece.cell, spot, piece.place_normal(face.normal),
                            *distance - piece.look.lift, corner});
        }
    }
}

} // namespace

std::vector<Hit> pick(std::span<const DisplayList* const> lists, const Ray& ray, const Cutaway& cutaway) {
    std::vector<Hit> hits;
    for (const DisplayList* list : lists) {
        const Ray local{{list->landblock, ray.origin.in(list->landblock)}, ray.direction};
        for (const Piece& piece : list->pieces) {
            if (piece.look.pickable && local.enters(list->landblock, piece.bounds)) {
                pick_piece(piece, local, cutaway, hits);
            }
        }
    }
    std::ranges::stable_sort(hits, {}, &Hit::distance);
    const auto repeats = std::ranges::unique(hits, {}, &Hit::element);
    hits.erase(repeats.begin(), repeats.end());
    return hits;
}

} // namespace sweepscope::draw
