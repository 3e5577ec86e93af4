#include "core/engine/sweep/transition/round_responses.h"

namespace sweepscope::inline SWEEP_BUILD {

TransitionState RoundTest::no_direction(std::uint32_t sphere) const {
    t.trace.note(Reason::NoDirection, {.sphere = sphere});
    return TransitionState::Collided;
}

TransitionState RoundTest::clip_failed(std::uint32_t sphere) const {
    t.trace.note(Reason::ClipFailed, {.sphere = sphere});
    return TransitionState::Collided;
}

TransitionState RoundTest::out_of_reach(float needed, float limit) const {
    t.trace.note(Reason::OutOfReach, {.value = needed, .limit = limit});
    return TransitionState::Collided;
}

TransitionState RoundTest::settle(const Plane& plane, const Vec3& offset, float remaining) const {
    t.trace.note(Reason::Settled, {plane.normal, length(offset)});
    t.set_contact_plane({plane, t.path.check_pos.cell, true});
    t.path.walk_interp = remaining;
    t.add_offset_to_check_pos(offset);
    return TransitionState::Adjusted;
}

TransitionState RoundTest::clip_to_touch(std::uint32_t sphere, const Vec3& normal, const Vec3& offset) const {
    t.trace.note(Reason::ClippedToTouch, {normal, length(offset), 0, sphere});
    t.set_collision_normal(normal);
    t.add_offset_to_check_pos(offset);
    t.summarise(TransitionState::Adjusted);
    return TransitionState::Adjusted;
}

double first_root(double a, double b, double discriminant) {
    const double root = std::sqrt(discriminant);
    return (b - root < 0 ? b + root : b - root) / a;
}

} // namespace sweepscope::inline SWEEP_BUILD
