#include "core/model/scenario/judge.h"

#include "core/base/overloaded.h"
#include "core/engine/sweep/sweep_observer.h"
#include "core/model/scenario/expectation_scope.h"

#include <algorithm>
#include <map>

namespace sweepscope {
namespace {

using TicksByActor = std::map<ObjectId, std::vector<Tick>>;

/// Finds the ticks in which an object answered each actor's sweeps with anything but OK. A sweep's result counts a
/// static object as the environment, so only its events can tell which it was.
class StaticHitFinder final : public TickObserver, public SweepObserver {
public:
    TicksByActor ticks;

    explicit StaticHitFinder(const ObjectRef& object) : object_(object) {}

    void tick_began(Tick tick) override { tick_ = tick; }

    SweepObserver* sweep_began(const SweepStart& start, const DynamicObjects& /*objects*/) override {
        const bool counts = start.purpose == Purpose::Probe || std::holds_alternative<SweepRequest>(start.request);
        actor_ = start.actor;
        return counts ? this : nullptr;
    }

    void on_event(const SweepEvent& event, const SweepState& /*state*/) override {
        if (const auto* entered = std::get_if<CallEntered>(&event)) {
            const bool tests_object =
                entered->call == Call::FindObjCollisions || entered->call == Call::FindBuildingCollisions;
            about_object_.push_back(tests_object && entered->subject.object == object_);
        } else if (const auto* returned = std::get_if<CallReturned>(&event)) {
            if (about_object_.back() && returned->state != TransitionState::OK) {
                std::vector<Tick>& own = ticks[actor_];
                if (own.empty() || own.back() != tick_) {
                    own.push_back(tick_);
                }
            }
            about_object_.pop_back();
        }
    }

private:
    ObjectId actor_;
    ObjectRef object_;
    Tick tick_ = 0;
    std::vector<bool> about_object_; // for each call that is running
};

/// One expectation's ticks of one track.
struct Stretch {
    const Run& run;
    std::size_t track;
    Tick first;
    Tick last;
    /// Shared by the expectation's stretches, since one replay finds them all.
    std::optional<TicksByActor>& static_hits;

    Failure failure(Tick tick, std::string actual, Tick count = 1) const {
        return {0, run.tracks()[track].id, tick, count, "", std::move(actual)};
    }
};

std::vector<Tick> ticks_with_hit(const Stretch& stretch, const ObjectRef& object) {
    const Run& run = stretch.run;
    const Obstacle* spawn = run.cast().objects.find(object.id());
    if (!spawn || spawn->object.state.has(PhysicsFlag::Static)) {
        if (!stretch.static_hits) {
            StaticHitFinder finder(object);
            run.replay(stretch.first, stretch.last, finder);
            stretch.static_hits = std::move(finder.ticks);
        }
        return (*stretch.static_hits)[run.tracks()[stretch.track].id];
    }
    std::vector<Tick> ticks;
    for (Tick tick = stretch.first; tick <= stretch.last; ++tick) {
        if (run.sample(stretch.track, tick).has(SampleFlag::HitObject) &&
            std::ranges::count(run.hits(stretch.track, tick), object.id()) > 0) {
            ticks.push_back(tick);
        }
    }
    return ticks;
}

std::optional<Failure> judge_hit(const Stretch& stretch, const expect::Hit& hit) {
    const std::vector<Tick> ticks = ticks_with_hit(stretch, hit.object);
    if (ticks.empty() != hit.hit) {
        return std::nullopt;
    }
    return hit.hit ? stretch.failure(stretch.last, "no hit")
                   : stretch.failure(ticks.front(), "a hit", static_cast<Tick>(ticks.size()));
}

using Objection = std::optional<std::string>;

Objection outside_range(const expect::Range& range, float value, std::string_view unit) {
    if (!std::isfinite(value)) {
        return "no other mover";
    }
    return range.contains(value) ? Objection() : fmt::format("{} {}", format_number(value, 4), unit);
}

Objection outside_cells(const Sample& sample, const expect::InCell& in) {
    const CellId cell = sample.has(SampleFlag::InCell) ? sample.cell : CellId{};
    if (std::ranges::count(in.cells, cell) > 0) {
        return std::nullopt;
    }
    return cell ? fmt::format("in cell {}", cell) : "in no cell";
}

Objection outside_box(const Sample& sample, const expect::InBox& in) {
    const Vec3 origin = block_offset(in.landblock, sample.cell.landblock()) + sample.origin;
    return in.box.contains(origin) ? Objection() : fmt::format("at ({})", format_vector(origin, 4));
}

float distance_to(const Stretch& stretch, Tick tick, ObjectId other) {
    const Sample& own = stretch.run.sample(stretch.track, tick);
    if (!other) {
        return own.nearest;
    }
    return distance(own.position(), stretch.run.sample(stretch.run.find_track(other).value(), tick).position());
}

/// Each probe that the condition is about looks in this tick.
bool can_judge(const Stretch& stretch, Tick tick, const Condition& condition) {
    const auto is_present = [&](std::size_t track) { return stretch.run.sample(track, tick).has(SampleFlag::Present); };
    const auto* apart = std::get_if<expect::Apart>(&condition);
    return is_present(stretch.track) &&
           (!apart || !apart->other || is_present(stretch.run.find_track(apart->other).value()));
}

/// What was found instead; none if the condition holds.
Objection object_to(const Stretch& stretch, Tick tick, const Condition& condition) {
    const Sample& sample = stretch.run.sample(stretch.track, tick);
    return std::visit(
        Overloaded{[&](const expect::InCell& in) { return outside_cells(sample, in); },
                   [&](const expect::InBox& in) { return outside_box(sample, in); },
                   [&](const expect::InContact& in) {
                       const expect::InContact actual{sample.has(SampleFlag::Contact)};
                       return actual == in ? Objection() : describe(actual);
                   },
                   [&](const expect::Apart& apart) {
                       return outside_range(apart.distance, distance_to(stretch, tick, apart.other), "m");
                   },
                   [&](const expect::Speed& speed) { return outside_range(speed.speed, sample.speed, "m/s"); },
                   [&](const expect::PullIn& pull) { return outside_range(pull.distance, sample.pulled_in, "m"); },
                   [&](const expect::Result& result) {
                       return sample.result == result.result ? Objection() : std::string(name_of(sample.result));
                   },
                   [](const expect::Hit&) { return Objection(); }},
        condition);
}

std::optional<Failure> judge_stretch(const Stretch& stretch, const Condition& condition) {
    std::optional<Failure> failure;
    bool looked = false;
    for (Tick tick = stretch.first; tick <= stretch.last; ++tick) {
        if (!can_judge(stretch, tick, condition)) {
            continue;
        }
        looked = true;
        if (Objection actual = object_to(stretch, tick, condition); actual && failure) {
            ++failure->count;
        } else if (actual) {
            failure = stretch.failure(tick, std::move(*actual));
        }
    }
    if (!looked) {
        return stretch.failure(stretch.first, "the probe did not look then");
    }
    const auto* hit = std::get_if<expect::Hit>(&condition);
    return hit ? judge_hit(stretch, *hit) : failure;
}

std::optional<Failure> judge_expectation(const Run& run, WorldView& view, const Expectation& expectation,
                                         Progress* progress) {
    if (const std::optional<std::string> flaw = flaw_of(run, view, expectation)) {
        return Failure{0, expectation.actor, run.first_tick(), 0, "", "nothing to check: " + *flaw};
    }
    const Tick first = expectation.from.value_or(run.first_tick());
    const Tick last = expectation.to.value_or(run.last_tick());
    if (first < run.first_tick() || last > run.last_tick() || first > last) {
        return Failure{0,
                       expectation.actor,
                       std::clamp(last, run.first_tick(), run.last_tick()),
                       1,
                       "",
                       fmt::format("a run of ticks {} to {}", run.first_tick(), run.last_tick())};
    }
    std::optional<Failure> earliest;
    std::optional<TicksByActor> static_hits;
    for (const std::size_t track : tracks_judged(run, expectation)) {
        if (progress) {
            progress->advance(0);
        }
        auto failure = judge_stretch({run, track, first, last, static_hits}, expectation.condition);
        if (failure && (!earliest || failure->tick < earliest->tick)) {
            earliest = std::move(failure);
        }
    }
    return earliest;
}

} // namespace

std::vector<Failure> judge(const Run& run, Progress* progress) {
    std::vector<Failure> failures;
    WorldView view(run.world(), run.scenario().rules);
    const std::vector<Expectation>& expectations = run.scenario().expectations;
    for (std::size_t index = 0; index < expectations.size(); ++index) {
        if (auto failure = judge_expectation(run, view, expectations[index], progress)) {
            failure->expectation = index;
            failure->expected = describe(expectations[index].condition) + " " + describe_ticks(expectations[index]);
            failures.push_back(std::move(*failure));
        }
        view.trim();
    }
    return failures;
}

} // namespace sweepscope
