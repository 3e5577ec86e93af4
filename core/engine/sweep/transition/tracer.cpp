#include "core/engine/sweep/transition/tracer.h"

#include <utility>

namespace sweepscope::inline SWEEP_BUILD {
namespace {

bool keeps_subject(Call call) {
    return call == Call::StepUp || call == Call::StepUpSlide || call == Call::SlideSphere || call == Call::CliffSlide ||
           call == Call::PrecipiceSlide || call >= Call::BspFindCollisions;
}

} // namespace

void Tracer::begin(SweepObserver* observer, SweepState& state, std::uint64_t event_budget) {
    follows_ = observer != nullptr;
    intervention_ = !is_plain_build && observer ? observer->intervention() : nullptr;
    observer_ = intervention_ == nullptr || intervention_->wants_events ? observer : nullptr;
    if (follows()) {
        state_ = &state;
        events_ = 0;
        event_budget_ = event_budget;
        calls_.assign(1, {{Call::FindTransitionalPosition}}); // so that there is always an innermost call
        clues_ = {};
    }
}

bool Tracer::enter(Call function, std::uint32_t sphere) {
    CallEntered entered = keeps_subject(function) ? static_cast<const CallEntered&>(calls_.back()) : CallEntered{};
    entered.call = function;
    entered.sphere = static_cast<std::uint8_t>(sphere);
    return push(entered);
}

bool Tracer::enter(Call function, CellId cell) {
    return push({function, cell ? Element::of(cell) : Element{}, cell});
}

bool Tracer::enter(Call function, const Obstacle& obstacle) {
    return push({function, Element::of(obstacle.object.ref), calls_.back().cell}, &obstacle);
}

bool Tracer::enter(Call function, const SolidPart& part) {
    const CallEntered& object = calls_.back();
    return push({function, Element::of_part(*object.subject.object, part.index), object.cell, 0, part.scale});
}

bool Tracer::enter(Call function, const RoundShapeIndex& shape) {
    return push({function, calls_.back().subject.member(shape.kind, shape.index), calls_.back().cell});
}

bool Tracer::push(const CallEntered& entered, const Obstacle* obstacle) {
    const std::uint64_t bit = std::uint64_t{1} << static_cast<unsigned>(entered.call);
    std::uint64_t& made_before = calls_.back().callees;
    const bool repeated = (std::exchange(made_before, made_before | bit) & bit) != 0;
    calls_.push_back({entered, std::nullopt, obstacle, repeated});
    emit(entered);

    CollisionInfo& info = state_->collisions;
    forget_unless(Lever::KeepsContactPlane, info.contact_plane.valid);
    forget_unless(Lever::KeepsLastKnownPlane, info.last_known_contact_plane.valid);
    forget_unless(Lever::KeepsCollisionNormal, info.collision_normal.valid);
    forget_unless(Lever::KeepsSlidingNormal, info.sliding_normal.valid);
    return overruled(Lever::MakesCall, true);
}

void Tracer::forget_unless(Lever keeps, bool& valid) {
    valid = valid && overruled(keeps, true);
}

void Tracer::pop(std::optional<TransitionState> state, std::optional<bool> answer) {
    const Call function = calls_.back().call;
    calls_.pop_back();
    emit(CallReturned{function, state, answer});
}

bool Tracer::touches(std::uint16_t polygon, bool retail) {
    if (!asks(Lever::TouchesPolygon)) {
        return retail;
    }
    const Element tree = calls_.back().subject;
    narrow(ElementKind::PhysicsPolygon, polygon);
    const bool touched = overruled(Lever::TouchesPolygon, retail);
    turn_to(tree);
    return touched;
}

void Tracer::decide(const Decision& decision) {
    calls_.back().reason = decision.reason;
    emit(decision);
}

void Tracer::send(const SweepEvent& event) {
    if (++events_ > event_budget_) {
        throw BudgetExceeded(fmt::format("the sweep makes more than the limit of {} events to trace", event_budget_));
    }
    observer_->on_event(event, *state_);
}

} // namespace sweepscope::inline SWEEP_BUILD
