#include "core/tools/draw/cutaway.h"

#include <algorithm>

namespace sweepscope::draw {

bool Cutaway::removes(const Spot& spot, const Vec3& sight, CutRole role) const {
    const Vec3 point = spot.in(center.landblock);
    if (role == CutRole::Whole || point.z <= (role == CutRole::Shell ? shell_height : height) + clearance) {
        return false;
    }
    // In plan, the line of sight runs on from the point until it is down at the floor.
    const Vec3 run = horizontal(sight) * ((point.z - center.point.z) / std::max(-sight.z, 0.05f));
    const Vec3 to_center = horizontal(center.point - point);
    const float share = std::clamp(dot(to_center, run) / std::max(length_squared(run), epsilon), 0.f, 1.f);
    return length(to_center - run * share) < radius;
}

} // namespace sweepscope::draw
