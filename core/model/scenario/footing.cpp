#include "core/model/scenario/footing.h"

#include "core/engine/world/cell_list.h"

namespace sweepscope {

CellId pick_cell(WorldView& view, const Mover& mover, const Position& at) {
    std::array<Sphere, 2> spheres = mover.spheres;
    for (Sphere& sphere : spheres) {
        sphere = {at.frame.localtoglobal(sphere.center * mover.scale), sphere.radius * mover.scale};
    }
    CellList list;
    find_cell_list(view, at, std::span(spheres).first(mover.sphere_count), list);
    const Cell* holder = containing_cell(list, at.cell, spheres[0].center);
    return holder ? holder->id() : CellId{};
}

SweepRequest support_request(const Mover& mover, const Position& at) {
    // Retail makes no sweep of no length. This one starts and ends a hair above the spot, so it has to step down.
    constexpr float lift = 0.001f;
    SweepRequest request{mover, at, at};
    request.mover.flags = mover.flags | MoverFlags{MoverFlag::Contact, MoverFlag::OnWalkable};
    request.from.frame.origin.z += 2 * lift;
    request.to.frame.origin.z += lift;
    return request;
}

bool ends_standing(const SweepResult& result) {
    return result.ok && result.in_cell && result.collisions.contact_plane.valid &&
           result.flags.has(MoverFlag::OnWalkable);
}

Pacer::Pacer(Sweeper& sweeper, const DynamicObjects& objects, const Mover& mover, const Position& from)
    : sweeper_(sweeper), objects_(objects), next_{mover, from} {
    follow(support_request(mover, from));
    next_.sliding.reset();
}

bool Pacer::stride(const Vec3& offset) {
    const std::optional<Contact> before = next_.contact;
    next_.to = next_.from;
    next_.to.frame.origin += offset;
    const SweepResult& result = follow(next_);
    return result.summary == TransitionState::OK && !result.collisions.collision_normal.valid && before &&
           next_.contact && nearly_equal(before->plane.normal, next_.contact->plane.normal);
}

Leg Pacer::walk_level_with(const Position& goal) {
    constexpr float close_enough = 1.5f * epsilon;
    constexpr int patience = 8;
    const Vec3 ahead = direction_of(position().frame.get_heading());
    const float longest = 0.9f * next_.mover.spheres[0].radius * next_.mover.scale;
    Leg leg{.request = next_};
    leg.request.to = position();

    float left = dot(position().get_offset(goal), ahead);
    // A slope shortens each stride by the same share, so the last can be made just long enough.
    float share = 1;
    for (int stalled = 0; left > close_enough && is_standing() && stalled < patience;) {
        const float asked = std::min(longest, left / share);
        leg.is_exact = stride(ahead * asked) && leg.is_exact;
        leg.request.to.frame.origin += ahead * asked;
        const float gained = left - dot(position().get_offset(goal), ahead);
        left -= gained;
        share = std::clamp(gained / asked, 0.4f, 1.0f);
        stalled += gained < 0.05f * asked ? 1 : 0;
    }
    leg.left_ground = !is_standing();
    leg.arrived = is_standing() && left <= close_enough;
    return leg;
}

const SweepResult& Pacer::follow(const SweepRequest& request) {
    const SweepResult& result = sweeper_.sweep(request, objects_);
    if (result.ok) {
        const bool standing = ends_standing(result);
        next_.from = result.position;
        next_.contact = result.collisions.contact_plane.get();
        next_.sliding = result.collisions.sliding_normal.get();
        next_.mover.flags.set(MoverFlag::Contact, standing);
        next_.mover.flags.set(MoverFlag::OnWalkable, standing);
    }
    return result;
}

} // namespace sweepscope
