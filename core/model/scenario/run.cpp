#include "core/model/scenario/run.h"

#include "core/base/overloaded.h"
#include "core/engine/motion/misfit.h"
#include "core/model/scenario/judge.h"
#include "core/model/scenario/lack_coverage.h"
#include "core/model/scenario/places.h"
#include "core/model/scenario/sampler.h"
#include "core/model/scenario/validation.h"

#include <algorithm>

namespace sweepscope {
namespace {

std::vector<Track> tracks_of(const Scenario& scenario) {
    std::vector<Track> tracks;
    const auto add = [&tracks](ObjectId id, const std::string& name, TrackKind kind) {
        tracks.push_back({id, name.empty() ? to_string(id) : name, kind});
    };
    for (const ScenarioMover& mover : scenario.movers) {
        add(mover.id, mover.name, mover.remote ? TrackKind::Remote : TrackKind::Mover);
    }
    for (const Probe& probe : scenario.probes) {
        add(probe.id, probe.name,
            std::visit(Overloaded{[](const SweepProbe&) { return TrackKind::Sweep; },
                                  [](const SightProbe&) { return TrackKind::Sweep; },
                                  [](const PlacementProbe&) { return TrackKind::Placement; },
                                  [](const auto&) { return TrackKind::Camera; }},
                       probe.kind));
    }
    return tracks;
}

bool shares_cast(const Run& previous, const OpenedWorld& world, const Scenario& scenario) {
    const Scenario& before = previous.scenario();
    const GatheredSpawns gathered = gather_spawns(world, scenario);
    return &previous.world() == world.world.get() && before.rules == scenario.rules &&
           before.movers == scenario.movers && before.start == scenario.start &&
           previous.cast().spawns == gathered.spawns && previous.cast().lacks == gathered.lacks &&
           previous.cast().unplaced == gathered.unplaced;
}

/// The first tick with inputs that the two do not share.
Tick first_differing_input(std::span<const Input> a, std::span<const Input> b) {
    const auto [in_a, in_b] = std::ranges::mismatch(a, b);
    return std::min(in_a == a.end() ? tick_limit : in_a->tick, in_b == b.end() ? tick_limit : in_b->tick);
}

} // namespace

Run::Run(std::shared_ptr<const OpenedWorld> world, Scenario scenario, const Run* previous, Progress* progress)
    : world_(std::move(world)), scenario_(with_places_settled(*world_->world, std::move(scenario))),
      tracks_(tracks_of(scenario_)) {
    if (previous && shares_cast(*previous, *world_, scenario_)) {
        cast_ = previous->cast_;
        check_actors(scenario_);
        check_references(*world_->world, scenario_, *cast_);
        share_chunks(*previous);
    } else {
        cast_ = make_cast(*world_, scenario_);
    }
    simulate(progress);
    gather_warnings();
    failures_ = judge(*this, progress);
    coverage_ = coverage_of(*this);
}

void Run::gather_warnings() {
    warnings_ = cast_->warnings;
    WorldView view(world(), scenario_.rules);
    Sweeper sweeper(view);
    for (const ObjectId id : chunks_.front()->forced) {
        if (const ScenarioMover& mover = *scenario_.find_mover(id); mover.entry == EntryMode::Placed) {
            const auto misfit = find_misfit(sweeper, cast_->objects, make_body(*cast_, mover).mover, mover.position);
            warnings_.push_back(fmt::format("mover {} {} does not fit where it is stated, and was forced there{}", id,
                                            excerpt(mover.name), misfit ? ": " + describe(*misfit) : ""));
        }
    }
    if (const auto late = std::ranges::upper_bound(scenario_.inputs, scenario_.ticks, {}, &Input::tick);
        late != scenario_.inputs.end()) {
        warnings_.push_back(fmt::format("the run never reaches {} after the last tick, {}",
                                        counted(scenario_.inputs.end() - late, "input"), scenario_.ticks));
    }
}

/// Takes the chunks up to the one in which the two runs may first differ. That one is run again from its checkpoint.
void Run::share_chunks(const Run& previous) {
    const Scenario& before = previous.scenario_;
    if (before.probes != scenario_.probes || before.tick_rate != scenario_.tick_rate) {
        return;
    }
    const Tick parting =
        std::min({first_differing_input(before.inputs, scenario_.inputs), previous.last_tick_, scenario_.ticks});
    const Tick shared = std::max(0, parting - first_tick()) / checkpoint_interval;
    chunks_.assign(previous.chunks_.begin(), previous.chunks_.begin() + shared + 1);
}

void Run::simulate(Progress* progress) {
    Simulation simulation(*world_, scenario_, cast_);
    Sampler sampler(tracks_);
    std::shared_ptr<RunChunk> chunk;
    const auto begin_chunk = [&](Tick first, std::optional<Snapshot> before) {
        chunk = std::make_shared<RunChunk>(RunChunk{first, std::move(before)});
        chunk->samples.reserve(tracks_.size() * std::min(checkpoint_interval, scenario_.ticks - first + 1));
    };

    State state;
    if (chunks_.size() > 1) {
        state = simulation.restore(chunks_.back()->before.value());
        chunks_.pop_back();
    } else {
        begin_chunk(first_tick(), std::nullopt);
        state = simulation.start(&sampler);
        sampler.write(state, *chunk);
        chunks_ = {chunk};
    }
    if (progress) {
        progress->start(scenario_.ticks - state.tick);
    }

    for (last_tick_ = state.tick; last_tick_ < scenario_.ticks; ++last_tick_) {
        const bool is_checkpoint = (last_tick_ + 1 - first_tick()) % checkpoint_interval == 0;
        if (is_checkpoint) {
            begin_chunk(last_tick_ + 1, snapshot(state));
            chunks_.push_back(chunk);
        }
        try {
            simulation.step(state, &sampler);
        } catch (const Error& error) {
            const ObjectId actor = sampler.last_actor();
            error_ = fmt::format("tick {}{}: {}", last_tick_ + 1, actor ? ", " + to_string(actor) : "", error.what());
            return;
        }
        sampler.write(state, *chunk);
        if (progress) {
            progress->advance();
        }
    }
}

std::optional<std::size_t> Run::find_track(ObjectId id) const {
    const auto found = std::ranges::find(tracks_, id, &Track::id);
    return found == tracks_.end() ? std::nullopt : std::optional<std::size_t>(found - tracks_.begin());
}

std::string_view Run::name_of(ObjectId id) const {
    if (const ScenarioMover* mover = scenario_.find_mover(id)) {
        return mover->name;
    }
    if (const Probe* probe = scenario_.find_probe(id)) {
        return probe->name;
    }
    const ScenarioSpawn* spawn = cast_->find_spawn(id);
    return spawn ? spawn->name : std::string_view();
}

const Sample& Run::sample(std::size_t track, Tick tick) const {
    tick = clamp(tick);
    const RunChunk& chunk = chunk_of(tick);
    return chunk.samples.at((tick - chunk.first) * tracks_.size() + track);
}

std::vector<ObjectId> Run::hits(std::size_t track, Tick tick) const {
    tick = clamp(tick);
    std::vector<ObjectId> objects;
    for (const ObjectHit& hit : std::ranges::equal_range(chunk_of(tick).hits, tick, {}, &ObjectHit::tick)) {
        if (hit.track == track) {
            objects.push_back(hit.object);
        }
    }
    return objects;
}

State Run::state_at(Tick tick) const {
    TickObserver nobody;
    return replay(tick, nobody);
}

State Run::replay(Tick first, Tick last, TickObserver& observer) const {
    first = clamp(first);
    Simulation simulation(*world_, scenario_, cast_);
    const std::optional<Snapshot>& checkpoint = chunk_of(first).before;
    State state =
        checkpoint ? simulation.restore(*checkpoint) : simulation.start(first == first_tick() ? &observer : nullptr);
    while (state.tick < first) {
        simulation.step(state, state.tick + 1 == first ? &observer : nullptr);
    }
    while (observer.tick_ended(state) && state.tick < clamp(last)) {
        simulation.step(state, &observer);
    }
    return state;
}

const RunChunk& Run::chunk_of(Tick tick) const {
    return *chunks_[(tick - first_tick()) / checkpoint_interval];
}

Tick Run::clamp(Tick tick) const {
    return std::clamp(tick, first_tick(), last_tick_);
}

Run run_scenario(const Scenario& scenario, Progress* progress) {
    return {open_world(scenario.world, nullptr, progress), scenario, nullptr, progress};
}

} // namespace sweepscope
