// A Forcing makes one sweep run with some what-ifs. It is given to a Sweeper as the observer.
#pragma once

#include "core/tools/what_if/what_if.h"

#include <forward_list>

namespace sweepscope::what_if {

/// A moment at which the sweep came to a lever.
struct Passage {
    Lever lever = Lever::MakesCall;
    Call function = Call::SubStep;
    /// Without the obstacle's address, which does not last.
    LeverValue retail;
    Traits traits;
    Element subject;
    /// How many events had been sent by then, if the Forcing `wants_events`, and how many calls were running.
    std::uint32_t events = 0;
    std::uint32_t depth = 0;

    /// The what-if would change something here, if it is not for one occurrence alone.
    bool triggers(const WhatIf& what_if) const;
};

class Forcing final : public SweepObserver, public Intervention {
public:
    /// The what-ifs must outlive it. `watcher`, if there is one, is sent the events.
    explicit Forcing(std::span<const WhatIf> what_ifs, SweepObserver* watcher = nullptr);

    /// Has each passage of any lever added to `passages`.
    void survey(std::vector<Passage>& passages);
    /// Has each passage at which the last of the what-ifs changes something added to `firings`.
    void log_firings(std::vector<Passage>& firings) { firings_ = &firings; }

    void on_event(const SweepEvent& event, const SweepState& state) override;
    Intervention* intervention() override { return this; }
    LeverValue overrule(const Moment& moment, const LeverValue& retail) override;

private:
    bool fires(std::size_t index, const Moment& moment, const LeverValue& value);
    LeverValue apply(const Change& change, const LeverValue& value);
    Passage passage_at(const Moment& moment, const LeverValue& value) const;

    std::span<const WhatIf> what_ifs_;
    SweepObserver* watcher_;
    std::vector<Passage>* passages_ = nullptr;
    std::vector<Passage>* firings_ = nullptr;
    std::uint32_t events_ = 0;
    /// For each what-if, the moments so far at which it could have applied. Empty if none of them needs it.
    std::vector<std::uint32_t> occurrences_;
    /// What the call that has just been skipped is to return.
    std::optional<LeverValue> skipped_result_;
    std::forward_list<Obstacle> changed_obstacles_;
};

} // namespace sweepscope::what_if
