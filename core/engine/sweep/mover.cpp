#include "core/engine/sweep/mover.h"

#include <algorithm>

namespace sweepscope {
namespace {

constexpr float human_radius = 0.48f;

// As acdream builds a mover from a radius and a height.
void make_capsule(Mover& mover, float height) {
    mover.set_spheres(
        std::array{Sphere{{0, 0, human_radius}, human_radius}, Sphere{{0, 0, height - human_radius}, human_radius}});
    mover.scale = 1;
}

} // namespace

void Mover::set_spheres(std::span<const Sphere> given) {
    spheres = Mover().spheres;
    sphere_count = static_cast<std::uint32_t>(std::clamp<std::size_t>(given.size(), 1, spheres.size()));
    if (given.empty()) {
        scale = 1;
    } else {
        std::copy_n(given.begin(), sphere_count, spheres.begin());
    }
}

Mover model_mover(const Model& model, float scale) {
    Mover mover{.scale = scale, .step_up = model.step_up_height * scale, .step_down = model.step_down_height * scale};
    mover.set_spheres(model.spheres);
    return mover;
}

Mover object_mover(const Object& object) {
    Mover mover = model_mover(*object.model, object.scale);
    mover.id = object.id();
    mover.state = object.state;
    mover.flags.set(MoverFlag::IsPlayer, object.weenie.has(WeenieFlag::Player));
    mover.flags.set(MoverFlag::IsImpenetrable, object.weenie.has(WeenieFlag::Impenetrable));
    mover.flags.set(MoverFlag::IsPK, object.weenie.has(WeenieFlag::PK));
    mover.flags.set(MoverFlag::IsPKLite, object.weenie.has(WeenieFlag::PKLite));
    mover.restricted = !object.weenie.has(WeenieFlag::BypassesRestrictions);
    return mover;
}

Mover human_mover() {
    return {.spheres = {Sphere{{0, 0, 0.475f}, human_radius}, Sphere{{0, 0, 1.35f}, human_radius}},
            .sphere_count = 2,
            .step_up = 0.6f,
            .step_down = 1.5f,
            .flags = {MoverFlag::IsPlayer, MoverFlag::EdgeSlide},
            .state = default_physics_state};
}

Mover viewer_mover(const Mover& player) {
    Mover viewer = player;
    viewer.set_spheres(std::array{Sphere{zero_vector, 0.3f}});
    viewer.scale = 1;
    viewer.flags = {MoverFlag::IsViewer, MoverFlag::PathClipped, MoverFlag::FreeRotate, MoverFlag::PerfectClip};
    for (const MoverFlag own : {MoverFlag::IsPlayer, MoverFlag::IsImpenetrable, MoverFlag::IsPK, MoverFlag::IsPKLite}) {
        viewer.flags.set(own, player.flags.has(own));
    }
    return viewer;
}

Mover apply_mover_rules(const Mover& mover, const Rules& rules) {
    Mover changed = mover;
    if (mover.flags.has(MoverFlag::IsViewer)) {
        return changed;
    }
    if (rules.fixed_mover_size) {
        make_capsule(changed, 1.835f);
        changed.step_up = 0.4f;
        changed.step_down = 0.4f;
    }
    if (rules.short_head_sphere) {
        make_capsule(changed, 1.2f);
    }
    return changed;
}

} // namespace sweepscope
