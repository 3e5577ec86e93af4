#include "core/tools/history/path_history.h"

#include "core/model/scenario/apply_input.h"

#include <algorithm>
#include <cmath>

namespace sweepscope::history {
namespace {

struct JumpWatcher : MotionObserver {
    void on_motion(ObjectId actor, const MotionEvent& event) override {
        if (const auto* jumped = std::get_if<Jumped>(&event)) {
            extents[actor] = jumped->extent;
        }
    }

    std::map<ObjectId, float> extents;
};

/// What is left for the Simulation to do: probes change nothing, and a HypothesisRun applies the inputs.
Scenario only_the_clock(Scenario scenario) {
    scenario.probes.clear();
    std::erase_if(scenario.inputs,
                  [](const Input& input) { return !std::holds_alternative<input::Stall>(input.action); });
    return scenario;
}

Scenario under(Scenario scenario, const Rules& rules) {
    scenario.rules = rules;
    return scenario;
}

/// A scenario that is run under a hypothesis. Wrong numbers are imposed between a tick's inputs and its physics, so
/// that the engine need know nothing of them.
class HypothesisRun {
public:
    HypothesisRun(const Run& run, const Hypothesis& hypothesis)
        : hypothesis_(hypothesis), scenario_(under(run.scenario(), hypothesis.rules)),
          clock_(only_the_clock(scenario_)), cast_(make_cast(*run.opened_world(), scenario_)),
          simulation_(*run.opened_world(), clock_, cast_), state_(simulation_.start()) {
        for (Body& body : state_.bodies) {
            impose_numbers(hypothesis_, body);
        }
    }

    const State& run_to(Tick tick) {
        while (state_.tick < tick) {
            apply_inputs();
            for (Body& body : state_.bodies) {
                impose_gravity(hypothesis_, body);
            }
            simulation_.step(state_);
        }
        return state_;
    }

private:
    void apply_inputs() {
        JumpWatcher jumps;
        const Stage stage{sweeper_, state_.objects, state_.bodies, state_.now, &jumps};
        for (const Input& input : std::ranges::equal_range(scenario_.inputs, state_.tick + 1, {}, &Input::tick)) {
            if (!std::holds_alternative<input::Aim>(input.action)) {
                apply_input(stage, *cast_, state_, input);
            }
        }
        // A wrong run rate has taken the body's skills away, which the jump still needs.
        if (hypothesis_.value_of(Quantity::JumpHeight) || hypothesis_.value_of(Quantity::RunRate)) {
            for (const auto& [id, extent] : jumps.extents) {
                const ScenarioMover& mover = *scenario_.find_mover(id);
                const Locomotion jumper{.skills = mover.remote ? Skills{} : mover.skills, .jump_extent = extent};
                std::ranges::find(state_.bodies, id, &Body::id)->velocity.z =
                    get_jump_v_z(jumper, scenario_.rules) *
                    std::sqrt(hypothesis_.value_of(Quantity::JumpHeight).value_or(1));
            }
        }
    }

    const Hypothesis& hypothesis_;
    Scenario scenario_;
    Scenario clock_;
    std::shared_ptr<const Cast> cast_;
    Simulation simulation_;
    Sweeper sweeper_{simulation_.view()};
    State state_;
};

} // namespace

PathHistory::PathHistory(const Run& run, const PathComparison& comparison) : run_(run), comparison_(comparison) {
    std::map<Tick, Moment> by_tick;
    for (const RecordedPath& path : comparison.paths) {
        for (const RecordedPoint& point : path.points) {
            by_tick.try_emplace(point.tick, Moment{point.tick})
                .first->second.points.emplace_back(&path, &point.position);
        }
    }
    for (auto& [tick, moment] : by_tick) {
        moments_.push_back(std::move(moment));
    }
}

void PathHistory::follow(const Hypothesis& hypothesis,
                         const std::function<bool(const MomentComparison&)>& visit) const {
    const auto delay = static_cast<Tick>(hypothesis.value_of(Quantity::Delay).value_or(0));
    HypothesisRun trial(run_, hypothesis);
    for (const Moment& moment : moments_) {
        const State& state = trial.run_to(moment.tick - delay);
        MomentComparison miss;
        for (const auto& [path, recorded] : moment.points) {
            const Position& own = state.find_body(path->mover)->position;
            miss.agrees = miss.agrees && comparison_.agrees(*path, *recorded, own);
            miss.add(own.get_offset(*recorded));
        }
        if (!visit(miss)) {
            return;
        }
    }
}

std::optional<float> PathHistory::retail_number(Quantity quantity, const Rules& rules) const {
    const ScenarioMover& mover = *run_.scenario().find_mover(comparison_.partings.front().mover);
    return quantity == Quantity::Delay ? 0 : retail_value(quantity, make_body(run_.cast(), mover), rules);
}

} // namespace sweepscope::history
