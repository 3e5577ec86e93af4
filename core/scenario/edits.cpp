#include "core/scenario/edits.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace sweepscope {
namespace {

bool is_driving(const Input& input, ObjectId mover) {
    return input.actor == mover &&
           (std::holds_alternative<input::Hold>(input.action) || std::holds_alternative<input::Jump>(input.action) ||
            std::holds_alternative<input::Face>(input.action));
}

/// Once all the mover's inputs have been applied.
Keys last_held_keys(const Scenario& scenario, ObjectId mover) {
    for (const Input& input : std::views::reverse(scenario.inputs)) {
        if (const auto* hold = std::get_if<input::Hold>(&input.action); hold && input.actor == mover) {
            return hold->keys;
        }
    }
    const Body* body = scenario.start ? scenario.start->find_body(mover) : nullptr;
    return body && body->locomotion ? body->locomotion->keys : Keys{};
}

bool mentions(const Input& input, ObjectId id) {
    const auto* stick = std::get_if<input::StickTo>(&input.action);
    return input.actor == id || (stick && stick->target == id);
}

bool mentions(const Expectation& expectation, ObjectId id) {
    const auto* apart = std::get_if<expect::Apart>(&expectation.condition);
    const auto* hit = std::get_if<expect::Hit>(&expectation.condition);
    return expectation.actor == id || (apart && apart->other == id) || (hit && hit->object == ObjectRef::spawn(id));
}

void remove_from_start(Snapshot& start, ObjectId id) {
    std::erase_if(start.bodies, [id](const Body& body) { return body.id() == id; });
    std::erase_if(start.doors, [id](const Door& door) { return door.id == id; });
    std::erase_if(start.cameras, [id](const CameraState& camera) { return camera.id == id; });
    std::erase_if(start.shadows, [id](const BodyShadow& shadow) { return shadow.body == id; });
}

void remove_only(Scenario& scenario, ObjectId id) {
    const auto has_id = [id](const auto& item) { return item.id == id; };
    std::erase_if(scenario.spawns, has_id);
    std::erase_if(scenario.movers, has_id);
    std::erase_if(scenario.probes, has_id);
    std::erase_if(scenario.inputs, [id](const Input& input) { return mentions(input, id); });
    std::erase_if(scenario.expectations, [id](const Expectation& expectation) { return mentions(expectation, id); });
    std::erase_if(scenario.breakpoints, [id](const Breakpoint& breakpoint) { return breakpoint.actor == id; });
    if (scenario.start) {
        remove_from_start(*scenario.start, id);
    }
}

/// To the millimetre, which reads well in a file.
Vec3 rounded(const Vec3& point) {
    return glm::round(point * 1000.0f) / 1000.0f;
}

/// The expectations that concern ticks `first` to `last`, cut down to them.
std::vector<Expectation> expectations_within(const Run& run, Tick first, Tick last) {
    std::vector<Expectation> kept;
    for (Expectation expectation : run.scenario().expectations) {
        const Tick from = expectation.from.value_or(run.first_tick());
        const Tick to = expectation.to.value_or(run.last_tick());
        // A hit somewhere in a range says nothing about a part of it.
        const auto* hit = std::get_if<expect::Hit>(&expectation.condition);
        if (from > last || to < first || (hit && hit->hit && (from < first || to > last))) {
            continue;
        }
        expectation.from = std::max(from, first);
        expectation.to = std::min(to, last);
        kept.push_back(std::move(expectation));
    }
    return kept;
}

} // namespace

ObjectId unused_id(const Scenario& scenario, IdRange range) {
    std::set<ObjectId> used(scenario.removed_spawns.begin(), scenario.removed_spawns.end());
    const auto note = [&used](const auto& item) { used.insert(item.id); };
    std::ranges::for_each(scenario.spawns, note);
    std::ranges::for_each(scenario.movers, note);
    std::ranges::for_each(scenario.probes, note);
    ObjectId id{static_cast<std::uint32_t>(range)};
    while (used.contains(id)) {
        ++id.value;
    }
    return id;
}

void add_input(Scenario& scenario, const Input& input) {
    Input added = input;
    added.tick = std::max(input.tick, scenario.first_tick() + 1);
    scenario.inputs.insert(std::ranges::upper_bound(scenario.inputs, added.tick, {}, &Input::tick), added);
    scenario.ticks = std::max(scenario.ticks, added.tick);
}

void drive(Scenario& scenario, ObjectId mover, Tick tick, Keys keys) {
    std::erase_if(scenario.inputs, [&](const Input& input) { return input.tick >= tick && is_driving(input, mover); });
    if (last_held_keys(scenario, mover) != keys) {
        add_input(scenario, {tick, mover, input::Hold{keys}});
    }
    scenario.ticks = std::max(scenario.ticks, tick);
}

void remove_actor(Scenario& scenario, ObjectId id) {
    std::vector<ObjectId> cameras;
    for (const Probe& probe : scenario.probes) {
        if (const auto* camera = std::get_if<ChaseCamera>(&probe.kind); camera && camera->mover == id) {
            cameras.push_back(probe.id);
        }
    }
    // The scene or the SQL may have a spawn of this id, which would otherwise show through.
    const bool has_outside_spawns = !scenario.world.scene.empty() || !scenario.world.sql.empty();
    if (has_outside_spawns && !scenario.find_probe(id) && !scenario.find_mover(id) &&
        std::ranges::count(scenario.removed_spawns, id) == 0) {
        scenario.removed_spawns.push_back(id);
    }
    remove_only(scenario, id);
    for (const ObjectId camera : cameras) {
        remove_only(scenario, camera);
    }
}

std::vector<Expectation> expect_this(const Run& run, ObjectId actor, Tick tick, float margin) {
    const std::optional<std::size_t> track = run.find_track(actor);
    if (!track || !run.sample(*track, tick).has(SampleFlag::Present)) {
        return {};
    }
    const Sample& sample = run.sample(*track, tick);
    std::vector<Expectation> expectations;
    const auto add = [&](Condition condition) { expectations.push_back({actor, tick, tick, std::move(condition)}); };

    Box box{rounded(sample.origin - margin), rounded(sample.origin + margin)};
    box.add(sample.origin);
    add(expect::InCell{{sample.has(SampleFlag::InCell) ? sample.cell : CellId{}}});
    add(expect::InBox{sample.cell.landblock(), box});
    if (run.tracks()[*track].kind == TrackKind::Camera) {
        add(expect::PullIn{{std::max(0.0f, sample.pulled_in - margin), sample.pulled_in + margin}});
    } else {
        add(expect::InContact{sample.has(SampleFlag::Contact)});
    }
    for (const ObjectId object : run.hits(*track, tick)) {
        add(expect::Hit{ObjectRef::spawn(object)});
    }
    return expectations;
}

Scenario slice(const Run& run, Tick first, Tick last) {
    first = std::clamp(first, run.first_tick(), run.last_tick());
    last = std::clamp(last, first, run.last_tick());

    Scenario sliced = run.scenario();
    sliced.world.scenes.clear();
    sliced.world.scene.clear();
    sliced.world.sql.clear();
    sliced.world.sql_landblocks.clear();
    if (!sliced.world.dumps.empty()) {
        sliced.world.stand_ins = run.opened_world()->used_stand_ins;
    }
    sliced.spawns = run.cast().spawns;
    sliced.removed_spawns.clear();
    sliced.ticks = last;
    sliced.expectations = expectations_within(run, first, last);
    std::erase_if(sliced.inputs, [&](const Input& input) { return input.tick < first || input.tick > last; });
    if (first > run.first_tick()) {
        sliced.start = snapshot(run.state_at(first - 1));
    }
    for (const Probe& probe : run.scenario().probes) {
        if (probe.tick && (*probe.tick < first || *probe.tick > last)) {
            remove_only(sliced, probe.id);
        }
    }
    return sliced;
}

} // namespace sweepscope
