#include "core/model/scenario/edits.h"

#include "core/model/scenario/recorded_paths.h"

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

using Ids = std::set<ObjectId>;

bool mentions(const Input& input, const Ids& ids) {
    const auto* stick = std::get_if<input::StickTo>(&input.action);
    return ids.contains(input.actor) || (stick && ids.contains(stick->target));
}

bool mentions(const Expectation& expectation, const Ids& ids) {
    const auto* apart = std::get_if<expect::Apart>(&expectation.condition);
    const auto* hit = std::get_if<expect::Hit>(&expectation.condition);
    return ids.contains(expectation.actor) || (apart && ids.contains(apart->other)) ||
           (hit && hit->object.source == ObjectSource::Spawn && ids.contains(hit->object.id()));
}

void remove_only(Scenario& scenario, const Ids& ids) {
    const auto erase_by = [&ids](auto& items, auto id_of) {
        std::erase_if(items, [&](const auto& item) { return ids.contains(std::invoke(id_of, item)); });
    };
    const auto is_about_them = [&ids](const auto& item) { return mentions(item, ids); };
    erase_by(scenario.spawns, &Spawn::id);
    erase_by(scenario.movers, &ScenarioMover::id);
    erase_by(scenario.probes, &Probe::id);
    erase_by(scenario.breakpoints, &Breakpoint::actor);
    std::erase_if(scenario.inputs, is_about_them);
    std::erase_if(scenario.expectations, is_about_them);
    if (std::ranges::any_of(scenario.recorded.rows(), [&ids](const FeedRow& row) { return ids.contains(row.id); })) {
        std::vector<FeedRow> rows = *scenario.recorded.shared;
        erase_by(rows, &FeedRow::id);
        scenario.recorded = make_recorded_paths(std::move(rows));
    }
    if (auto& start = scenario.start) {
        erase_by(start->bodies, &Body::id);
        erase_by(start->doors, &Door::id);
        erase_by(start->cameras, &CameraState::id);
        erase_by(start->shadows, &BodyShadow::body);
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
        // A hit somewhere in a range says nothing about a part of it, and nothing is hit in tick 0.
        const auto* hit = std::get_if<expect::Hit>(&expectation.condition);
        const bool is_cut = from < first || to > last;
        if (from > last || to < first || (hit && is_cut && (hit->hit || last == 0))) {
            continue;
        }
        expectation.from = std::max(from, first);
        expectation.to = std::min(to, last);
        kept.push_back(std::move(expectation));
    }
    return kept;
}

} // namespace

ObjectId unused_id(const Scenario& scenario, IdRange range, std::span<const ScenarioSpawn> other_spawns) {
    std::set<ObjectId> used(scenario.removed_spawns.begin(), scenario.removed_spawns.end());
    const auto note = [&used](const auto& item) { used.insert(item.id); };
    std::ranges::for_each(other_spawns, note);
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
    remove_actors(scenario, {id});
}

void remove_actors(Scenario& scenario, std::set<ObjectId> ids) {
    // The scene or the SQL may have a spawn of such an id, which would otherwise show through.
    if (!scenario.world.scene.empty() || !scenario.world.sql.empty()) {
        const Ids removed(scenario.removed_spawns.begin(), scenario.removed_spawns.end());
        std::ranges::copy_if(ids, std::back_inserter(scenario.removed_spawns), [&](ObjectId id) {
            return !scenario.find_probe(id) && !scenario.find_mover(id) && !removed.contains(id);
        });
    }
    for (const Probe& probe : scenario.probes) {
        const auto* camera = std::get_if<ChaseCamera>(&probe.kind);
        const auto* sight = std::get_if<SightProbe>(&probe.kind);
        if ((camera && ids.contains(camera->mover)) ||
            (sight && (ids.contains(sight->mover) || ids.contains(sight->target)))) {
            ids.insert(probe.id);
        }
    }
    remove_only(scenario, ids);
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
    sliced.recorded = {};
    sliced.ticks = last;
    sliced.expectations = expectations_within(run, first, last);
    std::erase_if(sliced.inputs, [&](const Input& input) { return input.tick < first || input.tick > last; });
    if (first > run.first_tick()) {
        sliced.start = snapshot(run.state_at(first - 1));
    }
    for (const Probe& probe : run.scenario().probes) {
        if (probe.tick && (*probe.tick < first || *probe.tick > last)) {
            remove_only(sliced, {probe.id});
        }
    }
    return sliced;
}

} // namespace sweepscope
