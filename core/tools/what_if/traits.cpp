#include "core/tools/what_if/traits.h"

#include <algorithm>

namespace sweepscope::what_if {
namespace {

constexpr std::size_t first_call_bit = 64;
constexpr std::size_t first_reason_bit = 128;
static_assert(static_cast<std::size_t>(Circumstance::Count) <= first_call_bit);

// Less than this is rounding, on level ground or in a level move.
constexpr float least_tilt = 1e-3f;

void mark(Traits& traits, Circumstance circumstance, bool holds) {
    traits[static_cast<std::size_t>(circumstance)] = holds;
}

void mark_mover(Traits& traits, const SweepState& state) {
    const Mover& mover = state.mover;
    const Sticky<Contact>& ground = state.collisions.last_known_contact_plane;
    mark(traits, Circumstance::OnGround, mover.flags.has(MoverFlag::Contact));
    mark(traits, Circumstance::OnWalkable, mover.flags.has(MoverFlag::OnWalkable));
    mark(traits, Circumstance::Camera, mover.flags.has(MoverFlag::IsViewer));
    mark(traits, Circumstance::PathClipped, mover.flags.has(MoverFlag::PathClipped));
    mark(traits, Circumstance::Player, mover.flags.has(MoverFlag::IsPlayer));
    mark(traits, Circumstance::Missile, mover.state.has(PhysicsFlag::Missile));
    mark(traits, Circumstance::TwoSpheres, mover.sphere_count > 1);
    mark(traits, Circumstance::ScaledMover, mover.scale != 1);
    mark(traits, Circumstance::Indoors, state.path.check_pos.cell.is_indoors());
    mark(traits, Circumstance::OnSlope, ground.valid && ground.value.plane.normal.z < 1 - least_tilt);
    mark(traits, Circumstance::Rising, state.path.global_offset.z > least_tilt);
    mark(traits, Circumstance::Falling, state.path.global_offset.z < -least_tilt);
}

void mark_stage(Traits& traits, const Moment& moment) {
    const SpherePath& path = moment.state.path;
    const CollisionInfo& info = moment.state.collisions;
    mark(traits, Circumstance::Probing, path.step_down);
    mark(traits, Circumstance::SteppingUp, path.step_up);
    mark(traits, Circumstance::Confirming, path.insert_type != InsertType::Transition);
    mark(traits, Circumstance::Landing, path.collide);
    mark(traits, Circumstance::SeekingSupport, path.check_walkable);
    mark(traits, Circumstance::HasContactPlane, info.contact_plane.valid);
    mark(traits, Circumstance::HasLastKnownPlane, info.last_known_contact_plane.valid);
    mark(traits, Circumstance::HasCollisionNormal, info.collision_normal.valid);

    // Whether an object is the first of its list would depend on which are passed over as out of reach.
    const RunningCall& innermost = moment.calls.back();
    mark(traits, Circumstance::Repeated, innermost.repeated && innermost.call != Call::FindObjCollisions);
    for (const RunningCall& running : moment.calls) {
        if (running.call == Call::SubStep) {
            mark(traits, Circumstance::LaterSubStep, running.repeated);
        } else if (running.call == Call::EdgeSlide) {
            mark(traits, Circumstance::AtEdge, true);
        } else if (running.call == Call::CheckOtherCells || running.call == Call::InsertIntoCell) {
            mark(traits, Circumstance::OtherCell, running.call == Call::CheckOtherCells);
        }
    }
}

void mark_object(Traits& traits, const Moment& moment, const ObjectRef& ref) {
    mark(traits, Circumstance::Shell, ref.source == ObjectSource::Building);
    mark(traits, Circumstance::Static, ref.source == ObjectSource::Landblock || ref.source == ObjectSource::Cell);
    mark(traits, Circumstance::Scenery, ref.source == ObjectSource::Scenery);
    mark(traits, Circumstance::Spawn, ref.source == ObjectSource::Spawn);
    for (const RunningCall& running : moment.calls) {
        if (running.obstacle != nullptr && running.obstacle->object.ref == ref) {
            const Object& object = running.obstacle->object;
            mark(traits, Circumstance::Creature, object.weenie.has(WeenieFlag::Creature));
            mark(traits, Circumstance::Ethereal, object.state.has(PhysicsFlag::Ethereal));
            mark(traits, Circumstance::ScaledObject, object.scale != 1);
            mark(traits, Circumstance::OtherLandblock,
                 object.position.cell.landblock() != moment.state.path.check_pos.cell.landblock());
        }
    }
}

void mark_subject(Traits& traits, const Moment& moment) {
    const Element subject = subject_of(moment);
    mark(traits, Circumstance::Head, moment.calls.back().sphere == 1);
    mark(traits, Circumstance::RoundShape,
         subject.kind == ElementKind::Sphere || subject.kind == ElementKind::CylSphere);
    if (subject.object) {
        mark_object(traits, moment, *subject.object);
    } else if (subject.cell) {
        mark(traits, subject.cell.is_indoors() ? Circumstance::Room : Circumstance::LandCell, true);
        mark(traits, Circumstance::OtherLandblock,
             subject.cell.landblock() != moment.state.path.check_pos.cell.landblock());
    }
}

} // namespace

std::size_t bit_of(const Trait& trait) {
    constexpr std::array<std::size_t, 3> first_bits{0, first_call_bit, first_reason_bit};
    return first_bits.at(trait.index()) + std::visit([](auto value) { return static_cast<std::size_t>(value); }, trait);
}

Trait trait_at(std::size_t bit) {
    if (bit >= first_reason_bit) {
        return static_cast<Reason>(bit - first_reason_bit);
    }
    return bit >= first_call_bit ? Trait(static_cast<Call>(bit - first_call_bit)) : static_cast<Circumstance>(bit);
}

Traits traits_of(const Moment& moment) {
    Traits traits;
    mark_mover(traits, moment.state);
    mark_stage(traits, moment);
    mark_subject(traits, moment);
    // The first of the calls is no call, so the outermost real one has no caller.
    if (moment.calls.size() > 2) {
        traits.set(bit_of(moment.calls[moment.calls.size() - 2].call));
    }
    if (const std::optional<Reason> reason = moment.calls.back().reason) {
        traits.set(bit_of(*reason));
    }
    return traits;
}

Element subject_of(const Moment& moment) {
    const auto found = std::find_if(moment.calls.rbegin(), moment.calls.rend(),
                                    [](const RunningCall& running) { return static_cast<bool>(running.subject); });
    return found == moment.calls.rend() ? Element{} : found->subject;
}

} // namespace sweepscope::what_if
