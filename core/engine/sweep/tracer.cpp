#include "core/engine/sweep/tracer.h"

#include "core/engine/sweep/sweeper.h"

namespace sweepscope {
namespace {

bool keeps_subject(Call call) {
    return call == Call::StepUp || call == Call::StepUpSlide || call == Call::SlideSphere || call == Call::CliffSlide ||
           call == Call::PrecipiceSlide || call >= Call::BspFindCollisions;
}

} // namespace

void Tracer::begin(SweepObserver* observer, const SweepState& state, std::uint64_t event_budget) {
    observer_ = observer;
    if (observer) {
        state_ = &state;
        events_ = 0;
        event_budget_ = event_budget;
        calls_.assign(1, {}); // stands for the caller, so that there is always an innermost call
        clues_ = {};
    }
}

void Tracer::push(Call call, std::uint32_t sphere) {
    CallEntered entered = keeps_subject(call) ? calls_.back() : CallEntered{};
    entered.call = call;
    entered.sphere = static_cast<std::uint8_t>(sphere);
    push(entered);
}

void Tracer::push(const CallEntered& call) {
    calls_.push_back(call);
    emit(call);
}

void Tracer::pop(std::optional<TransitionState> state, std::optional<bool> answer) {
    const Call call = calls_.back().call;
    calls_.pop_back();
    emit(CallReturned{call, state, answer});
}

void Tracer::emit(const SweepEvent& event) {
    if (++events_ > event_budget_) {
        throw BudgetExceeded(fmt::format("the sweep makes more than the limit of {} events to trace", event_budget_));
    }
    observer_->on_event(event, *state_);
}

} // namespace sweepscope
