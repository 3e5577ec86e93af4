#include "core/tools/repro/made_sweeps.h"

#include "core/base/overloaded.h"

namespace sweepscope::repro {
namespace {

class SweepCollector final : public TickObserver {
public:
    SweepCollector(const Watch& watch, bool keeps_objects) : watch_(watch), keeps_objects_(keeps_objects) {}

    void tick_began(Tick tick) override { tick_ = tick; }

    SweepObserver* sweep_began(const SweepStart& start, const DynamicObjects& objects) override {
        if (keeps_objects_ && is_wanted(start)) {
            keep_objects(objects, start.actor);
        }
        return nullptr;
    }

    void sweep_ended(const SweepStart& start, const SweepResult& result) override {
        if (is_wanted(start)) {
            std::visit(Overloaded{[](const OverlapRequest&) {},
                                  [&](const auto& request) {
                                      sweeps.push_back({tick_, start.actor, request, result, objects_});
                                  }},
                       start.request);
        }
    }

    bool tick_ended(const State& /*state*/) override {
        if (sweeps.size() > exported_sweep_limit) {
            fail("these ticks have more than the limit of {} sweeps; export fewer", exported_sweep_limit);
        }
        return true;
    }

    std::vector<MadeSweep> sweeps;

private:
    bool is_wanted(const SweepStart& start) const {
        return watch_.covers(start.actor) && start.purpose != Purpose::EnterWorld;
    }

    void keep_objects(const DynamicObjects& objects, ObjectId actor) {
        std::vector<Object> others;
        for (const Obstacle& obstacle : objects.all()) {
            if (obstacle.object.id() != actor) {
                others.push_back(obstacle.object);
            }
        }
        if (objects_ && *objects_ == others) {
            return;
        }
        spawns_kept_ += others.size();
        if (++lists_kept_ > exported_scene_limit || spawns_kept_ > exported_spawn_limit) {
            fail("with so much moving, these ticks need more than the limit of {} scenes or of {} spawns in them; "
                 "export fewer, or export a fixture",
                 exported_scene_limit, exported_spawn_limit);
        }
        objects_ = std::make_shared<const std::vector<Object>>(std::move(others));
    }

    const Watch& watch_;
    bool keeps_objects_;
    std::size_t lists_kept_ = 0;
    std::size_t spawns_kept_ = 0;
    std::shared_ptr<const std::vector<Object>> objects_;
    Tick tick_ = 0;
};

std::vector<MadeSweep> collect_sweeps(const Run& run, const Watch& watch, bool with_objects) {
    SweepCollector collector(watch, with_objects);
    run.replay(watch.from, run.last_tick(), collector);
    return std::move(collector.sweeps);
}

} // namespace

std::vector<MadeSweep> made_sweeps(const Run& run, const Watch& watch) {
    return collect_sweeps(run, watch, true);
}

std::vector<MadeSweep> bare_sweeps(const Run& run, const Watch& watch) {
    return collect_sweeps(run, watch, false);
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
