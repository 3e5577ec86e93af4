#include "core/formats/content/lack.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace sweepscope {

std::span<const Named<LackKind>> names_of(LackKind /*tag*/) {
    static constexpr auto names = std::to_array<Named<LackKind>>({{LackKind::MissingModel, "missing-model"},
                                                                  {LackKind::MissingWeenie, "missing-weenie"},
                                                                  {LackKind::MissingCell, "missing-cell"},
                                                                  {LackKind::UnreadContent, "unread-content"},
                                                                  {LackKind::Damage, "damage"}});
    return names;
}

bool Lack::is_near(const Position& from, const Position& to, float radius) const {
    if (!position) {
        return true;
    }
    const Vec3 way = from.get_offset(to);
    const Vec3 towards = from.get_offset(*position);
    const float share = std::clamp(dot(towards, way) / std::max(dot(way, way), epsilon), 0.0f, 1.0f);
    return length(towards - way * share) <= reach + radius;
}

bool Lack::is_near(const Request& request) const {
    const Mover& mover = mover_of(request);
    float radius = 0;
    for (const Sphere& sphere : mover.used_spheres()) {
        radius = std::max(radius, sphere.radius * mover.scale);
    }
    return is_near(start_of(request), target_of(request), radius);
}

Lack lack_of(const Spawn& spawn, LackKind kind, std::string_view cause, bool is_door) {
    const bool is_small = is_door || spawn.weenie.has_any(creature_weenie);
    return {.kind = kind,
            .message = fmt::format("spawn {} {}: {}", spawn.id, excerpt(spawn.name), cause),
            .object = spawn.id,
            .model = spawn.setup,
            .position = spawn.position,
            .reach = unknown_object_reach * spawn.scale * (is_small ? 0.5f : 1)};
}

} // namespace sweepscope
