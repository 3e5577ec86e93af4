#include "core/tools/what_if/forcing.h"

#include <algorithm>
#include <utility>

namespace sweepscope::what_if {
namespace {

bool is_at(const WhatIf& what_if, Lever lever, Call function, const LeverValue& value) {
    return what_if.lever == lever && what_if.function.value_or(function) == function &&
           (lever == Lever::ObjectPlace || changed_value(what_if.change, value) != value);
}

bool meets(const WhatIf& what_if, const Traits& traits) {
    return std::ranges::all_of(what_if.conditions, [&](const TraitCondition& asked) { return asked.is_met(traits); });
}

Obstacle changed_obstacle(Obstacle obstacle, const Change& change) {
    if (change.operation == Operation::Move) {
        obstacle.object.position.frame.origin += Vec3(change.offset[0], change.offset[1], change.offset[2]);
    } else {
        obstacle.object.scale = std::get<float>(changed_value(change, obstacle.object.scale));
    }
    place_shapes(obstacle);
    return obstacle;
}

} // namespace

bool Passage::triggers(const WhatIf& what_if) const {
    return is_at(what_if, lever, function, retail) && (!what_if.element || what_if.element.contains(subject)) &&
           meets(what_if, traits);
}

Forcing::Forcing(std::span<const WhatIf> what_ifs, SweepObserver* watcher) : what_ifs_(what_ifs), watcher_(watcher) {
    wants_events = watcher != nullptr;
    wants_every_object = false;
    for (const WhatIf& what_if : what_ifs) {
        levers.set(static_cast<std::size_t>(what_if.lever));
        const Operation operation = what_if.change.operation;
        if (operation == Operation::SkipAsTrue || operation == Operation::SkipAsCollided) {
            levers.set(static_cast<std::size_t>(Lever::CallResult));
        }
        // Occurrences are counted as a trace shows them, and a trace has every object.
        if (what_if.occurrence) {
            occurrences_.resize(what_ifs.size());
        }
        wants_every_object = wants_every_object || what_if.occurrence || extends_reach(what_if);
    }
}

void Forcing::survey(std::vector<Passage>& passages) {
    passages_ = &passages;
    levers.set();
}

void Forcing::on_event(const SweepEvent& event, const SweepState& state) {
    ++events_;
    if (watcher_ != nullptr) {
        watcher_->on_event(event, state);
    }
}

LeverValue Forcing::overrule(const Moment& moment, const LeverValue& retail) {
    if (moment.lever == Lever::CallResult && skipped_result_) {
        return *std::exchange(skipped_result_, std::nullopt);
    }
    LeverValue value = retail;
    for (std::size_t i = 0; i < what_ifs_.size(); ++i) {
        if (fires(i, moment, value)) {
            if (firings_ != nullptr && i + 1 == what_ifs_.size()) {
                firings_->push_back(passage_at(moment, value));
            }
            value = apply(what_ifs_[i].change, value);
        }
    }
    if (passages_ != nullptr) {
        passages_->push_back(passage_at(moment, value));
    }
    return value;
}

bool Forcing::fires(std::size_t index, const Moment& moment, const LeverValue& value) {
    const WhatIf& what_if = what_ifs_[index];
    return is_at(what_if, moment.lever, moment.calls.back().call, value) &&
           (!what_if.element || what_if.element.contains(subject_of(moment))) &&
           (what_if.conditions.empty() || meets(what_if, traits_of(moment))) &&
           (!what_if.occurrence || occurrences_[index]++ == *what_if.occurrence);
}

LeverValue Forcing::apply(const Change& change, const LeverValue& value) {
    if (const auto* const* obstacle = std::get_if<const Obstacle*>(&value)) {
        return &changed_obstacles_.emplace_front(changed_obstacle(**obstacle, change));
    }
    if (change.operation == Operation::SkipAsTrue) {
        skipped_result_ = true;
    } else if (change.operation == Operation::SkipAsCollided) {
        skipped_result_ = TransitionState::Collided;
    }
    return changed_value(change, value);
}

Passage Forcing::passage_at(const Moment& moment, const LeverValue& value) const {
    return {moment.lever,
            moment.calls.back().call,
            moment.lever == Lever::ObjectPlace ? LeverValue(static_cast<const Obstacle*>(nullptr)) : value,
            traits_of(moment),
            subject_of(moment),
            events_,
            static_cast<std::uint32_t>(moment.calls.size())};
}

} // namespace sweepscope::what_if
