#include "core/repro/made_sweeps.h"

#include "core/base/overloaded.h"

namespace sweepscope::repro {
namespace {

class SweepCollector final : public TickObserver {
public:
    explicit SweepCollector(const Watch& watch) : watch_(watch) {}

    SweepObserver* sweep_began(const SweepStart& start, const DynamicObjects& objects) override {
        if (is_wanted(start)) {
            std::vector<Object> others;
            for (const Obstacle& obstacle : objects.all()) {
                if (obstacle.object.id() != start.actor) {
                    others.push_back(obstacle.object);
                }
            }
            if (!objects_ || *objects_ != others) {
                objects_ = std::make_shared<const std::vector<Object>>(std::move(others));
            }
        }
        return nullptr;
    }

    void sweep_ended(const SweepStart& start, const SweepResult& result) override {
        if (is_wanted(start)) {
            std::visit(
                Overloaded{[](const OverlapRequest&) {},
                           [&](const auto& request) { sweeps.push_back({0, start.actor, request, result, objects_}); }},
                start.request);
        }
    }

    bool tick_ended(const State& state) override {
        for (; dated_ < sweeps.size(); ++dated_) {
            sweeps[dated_].tick = state.tick;
        }
        return sweeps.size() <= exported_sweep_limit;
    }

    std::vector<MadeSweep> sweeps;

private:
    bool is_wanted(const SweepStart& start) const {
        return watch_.covers(start.actor) && start.purpose != Purpose::EnterWorld;
    }

    const Watch& watch_;
    std::shared_ptr<const std::vector<Object>> objects_;
    std::size_t dated_ = 0;
};

} // namespace

std::vector<MadeSweep> made_sweeps(const Run& run, const Watch& watch) {
    SweepCollector collector(watch);
    run.replay(watch.from, run.last_tick(), collector);
    if (collector.sweeps.size() > exported_sweep_limit) {
        fail("these ticks have more than the limit of {} sweeps; export fewer", exported_sweep_limit);
    }
    return std::move(collector.sweeps);
}

Spawn as_spawn(const Run& run, const Object& object) {
    const ScenarioSpawn* stated = run.scenario().find_spawn(object.id());
    Spawn spawn = stated ? Spawn(*stated) : Spawn{.id = object.id(), .name = std::string(run.name_of(object.id()))};
    spawn.setup = object.model->id;
    spawn.position = object.position;
    spawn.scale = object.scale;
    spawn.state = object.state;
    spawn.weenie = object.weenie;
    return spawn;
}

} // namespace sweepscope::repro
