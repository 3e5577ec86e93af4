#include "core/tools/audit/crossings.h"

#include <algorithm>

namespace sweepscope::audit {
namespace {

/// A little more than the distance within which drawing and collision agree.
constexpr float same_surface = 0.15f;

bool is_aligned(const Vec3& normal, const Polygon& face) {
    return std::abs(dot(normal, face.normal())) > 0.85f;
}

const Patch* bare_patch_at(const Survey& survey, const Polygon& face, const Vec3& point) {
    return find_where(survey.bare, [&](const Patch& patch) {
        return is_aligned(patch.normal, face) && distance_to(patch.pieces, point) < same_surface;
    });
}

/// It has no collision, and is too small to be expected to.
bool is_trim(const Survey& survey, const Polygon& face, const Vec3& point) {
    return !bare_patch_at(survey, face, point) &&
           std::ranges::none_of(survey.physics->polygons, [&](const Polygon& solid) {
               return is_aligned(solid.normal(), face) && solid.hits_sphere({point, same_surface});
           });
}

/// The share of the segment at which it first goes in through the front of a face that looks solid.
std::pair<float, const Polygon*> first_crossing(const Sheet& sheet, const Vec3& from, const Vec3& to) {
    const Vec3 start = sheet.to_local(from);
    const Vec3 end = sheet.to_local(to);
    std::pair<float, const Polygon*> first{2, nullptr};
    for (const Polygon& face : sheet.survey->opaque) {
        if (face.plane().distance(start) >= 0 && face.plane().distance(end) < 0) {
            if (const auto share = face.hits_ray(start, end - start);
                share && *share < first.first && !is_trim(*sheet.survey, face, glm::mix(start, end, *share))) {
                first = {*share, &face};
            }
        }
    }
    return first;
}

} // namespace

bool is_on_a_surface(const EnvCell& room, const Vec3& point) {
    const Vec3 local = room.position.frame.globaltolocal(point);
    return std::ranges::any_of(room.shape->physics.polygons, [&](const Polygon& polygon) {
        return std::abs(polygon.plane().distance(local)) < same_surface;
    });
}

void find_crossing(std::span<const Sheet* const> sheets, const Vec3& from, const Vec3& to, MoveResult& outcome) {
    const Box path{glm::min(from, to), glm::max(from, to)};
    for (const Sheet* sheet : sheets) {
        if (!outcome.face && sheet->bounds.overlaps(path)) {
            if (const auto [share, face] = first_crossing(*sheet, from, to); face) {
                outcome.sheet = sheet;
                outcome.face = face;
                outcome.point = glm::mix(from, to, share);
            }
        }
    }
}

Vec3 exit_point(const EnvCell& room, const Vec3& from, const Vec3& to) {
    float share = 1;
    for (const Plane& plane : room.shape->volume.planes) {
        const float before = std::max(plane.distance(room.position.frame.globaltolocal(from)), 0.0f);
        const float after = plane.distance(room.position.frame.globaltolocal(to));
        share = after < 0 ? std::min(share, before / (before - after)) : share;
    }
    return glm::mix(from, to, share);
}

bool meets_a_back(const Sheet& sheet, const Vec3& origin, const Vec3& direction) {
    const Vec3 start = sheet.to_local(origin);
    const Vec3 along = sheet.frame.globaltolocalvec(direction);
    float nearest = std::numeric_limits<float>::infinity();
    bool back = false;
    for (const Polygon& polygon : sheet.survey->physics->polygons) {
        const bool faces_away = dot(polygon.normal(), along) > 0;
        // Of the two sides of a thin wall, the front wins.
        const float reach = polygon.hits_ray(start, along).value_or(nearest) + (faces_away ? 0.01f : 0);
        if (reach < nearest) {
            nearest = reach;
            back = faces_away;
        }
    }
    return back;
}

const Patch* bare_patch(const MoveResult& outcome) {
    return outcome.sheet ? bare_patch_at(*outcome.sheet->survey, *outcome.face, outcome.sheet->to_local(outcome.point))
                         : nullptr;
}

} // namespace sweepscope::audit
