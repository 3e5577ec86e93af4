#include "core/tools/conform/movers.h"

namespace sweepscope::conform {
namespace {

float in_centimetres(float length) {
    return std::round(length * 100) / 100;
}

// One sphere, two upright, or a beast whose spheres lie off its axis and so move when it turns.
Mover random_creature(Dice& dice) {
    const float radius = in_centimetres(dice.size_between(0.2f, 1.2f));
    std::vector<Sphere> spheres{{{0, 0, radius}, radius}};
    if (dice.chance(0.6f)) {
        const float head = in_centimetres(radius * dice.between(0.6f, 1.1f));
        spheres.push_back({{0, 0, in_centimetres(radius * dice.between(1.6f, 3))}, head});
    }
    if (dice.chance(0.35f)) {
        for (Sphere& sphere : spheres) {
            sphere.center.y = in_centimetres(dice.within(radius));
        }
    }
    Mover mover{.state = default_physics_state};
    mover.set_spheres(spheres);
    mover.step_up = in_centimetres(dice.between(0.15f, 0.5f + 1.5f * radius));
    mover.step_down = in_centimetres(dice.between(0.15f, 1 + 2 * radius));
    return mover;
}

Mover random_missile(Dice& dice) {
    using enum PhysicsFlag;
    Mover mover{.step_up = 0,
                .step_down = 0,
                .flags = {MoverFlag::PathClipped},
                .state = {ReportCollisions, Missile, AlignPath, PathClipped, Inelastic}};
    const float radius = in_centimetres(dice.size_between(0.08f, 0.6f));
    std::vector<Sphere> spheres{{zero_vector, radius}};
    if (dice.chance(0.15f)) {
        spheres[0].center.y = radius;
    }
    if (dice.chance(0.25f)) {
        spheres.push_back({(dice.chance(0.5f) ? unit_z : Vec3{0, -1, 0}) * (2 * radius), radius});
    }
    mover.set_spheres(spheres);
    mover.state.set(Gravity, dice.chance(0.5f));
    mover.flags.set(MoverFlag::FreeRotate, dice.chance(0.4f));
    mover.flags.set(MoverFlag::PerfectClip, dice.chance(0.25f));
    mover.flags.set(MoverFlag::IgnoreCreatures, dice.chance(0.1f));
    return mover;
}

} // namespace

void reroll_temperament(Mover& mover, Dice& dice) {
    const bool stops_at_edges = dice.chance(0.75f);
    mover.flags.set(MoverFlag::EdgeSlide, stops_at_edges);
    mover.state.set(PhysicsFlag::EdgeSlide, stops_at_edges);
    mover.state.set(PhysicsFlag::Ethereal, dice.chance(0.04f));
    mover.flags.set(MoverFlag::IgnoreCreatures, dice.chance(0.06f));
    mover.flags.set(MoverFlag::FreeRotate, dice.chance(0.05f));
    for (const MoverFlag status : {MoverFlag::IsPK, MoverFlag::IsPKLite, MoverFlag::IsImpenetrable}) {
        mover.flags.set(status, mover.flags.has(MoverFlag::IsPlayer) && dice.chance(0.06f));
    }
}

Mover random_walker(std::span<const Mover> natives, Dice& dice) {
    Mover mover = human_mover();
    if (dice.chance(0.45f)) {
        mover = !natives.empty() && dice.chance(0.3f) ? dice.one_of(natives) : random_creature(dice);
    } else if (dice.chance(0.2f)) {
        mover.scale = in_centimetres(dice.between(0.5f, 1.8f));
        mover.step_up *= mover.scale;
        mover.step_down *= mover.scale;
    }
    reroll_temperament(mover, dice);
    return mover;
}

Mover random_flier(Dice& dice) {
    if (dice.chance(0.45f)) {
        return viewer_mover(human_mover());
    }
    Mover mover = random_missile(dice);
    if (dice.chance(0.25f)) { // it is only thrown, so it slides and lands
        mover.flags.clear(MoverFlag::PathClipped);
        mover.flags.set(MoverFlag::PerfectClip, dice.chance(0.5f));
        mover.state = {PhysicsFlag::ReportCollisions, PhysicsFlag::Gravity};
    }
    return mover;
}

} // namespace sweepscope::conform
