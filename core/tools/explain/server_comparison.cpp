#include "core/tools/explain/server_comparison.h"

#include "core/engine/rules/needed_switches.h"
#include "core/model/trace/run_trace.h"
#include "core/tools/explain/comparison.h"
#include "core/tools/explain/phrases.h"

#include <algorithm>
#include <map>

namespace sweepscope::explain {
namespace {

constexpr float same_place = 0.001f;

Position place_in(const Run& run, ObjectId actor, Tick tick) {
    const auto track = run.find_track(actor);
    return track ? run.sample(*track, tick).position() : run.cast().objects.find(actor)->object.position;
}

/// A probe is there to be looked at, so what it hits counts as well as where it ends.
bool alike_at(const Run& a, const Run& b, std::size_t track, Tick tick) {
    const Sample& x = a.sample(track, tick);
    const Sample& y = b.sample(track, tick);
    return distance(x.position(), y.position()) <= same_place &&
           x.has(SampleFlag::InCell) == y.has(SampleFlag::InCell) &&
           (a.tracks()[track].is_mover() || (x.has(SampleFlag::SweepFailed) == y.has(SampleFlag::SweepFailed) &&
                                             a.hits(track, tick) == b.hits(track, tick)));
}

std::optional<Tick> first_tick_apart(const Run& a, const Run& b, ObjectId actor) {
    const auto track = a.find_track(actor);
    if (!track) {
        const bool apart = distance(place_in(a, actor, 0), place_in(b, actor, 0)) > same_place;
        return apart ? std::optional(a.first_tick()) : std::nullopt;
    }
    for (Tick tick = a.first_tick(); tick <= std::max(a.last_tick(), b.last_tick()); ++tick) {
        if (!alike_at(a, b, *track, tick)) {
            return tick;
        }
    }
    return std::nullopt;
}

std::vector<ObjectId> actors_apart(const Run& client, const Run& server) {
    std::vector<ObjectId> actors;
    for (const ScenarioSpawn& spawn : client.cast().spawns) {
        actors.push_back(spawn.id);
    }
    for (const Track& track : client.tracks()) {
        if (track.kind != TrackKind::Camera) {
            actors.push_back(track.id);
        }
    }
    std::erase_if(actors, [&](ObjectId actor) { return !first_tick_apart(client, server, actor); });
    return actors;
}

/// Runs the scenario under subsets of the server's switches. Each run serves every actor.
class SubsetRuns {
public:
    SubsetRuns(const Run& client, const Run& server, std::span<const ObjectId> actors, Progress* progress)
        : client_(client), server_(server), actors_(actors), progress_(progress) {}

    std::vector<std::string> switches_for(std::size_t actor) {
        return needed_switches(client_.scenario().rules, server_.scenario().rules,
                               [&](const Rules& rules) { return gives_course(rules, actor); });
    }

private:
    bool gives_course(const Rules& rules, std::size_t actor) {
        const auto [known, is_new] = same_as_server_.try_emplace(active_switches(rules));
        if (is_new) {
            Scenario scenario = client_.scenario();
            scenario.rules = rules;
            const Run run(client_.opened_world(), std::move(scenario), nullptr, progress_);
            for (const ObjectId id : actors_) {
                known->second.push_back(!first_tick_apart(run, server_, id));
            }
        }
        return known->second[actor];
    }

    const Run& client_;
    const Run& server_;
    std::span<const ObjectId> actors_;
    Progress* progress_;
    std::map<std::vector<std::string>, std::vector<bool>> same_as_server_;
};

Sentence ends_text(const ServerDifference& found) {
    const float gap = distance(found.client_end, found.server_end);
    if (gap <= same_place) {
        return "It ends in the same place, but does not fare the same on the way.";
    }
    return say("It ends {} apart: at {} in retail, and at {} on ACE.", metres(gap), place_text(found.client_end),
               place_text(found.server_end));
}

Sentence parting_text(const Run& client, const Run& server, const ServerDifference& found) {
    if (!client.find_track(found.actor)) {
        return "They differ in where it is placed.";
    }
    const auto parting = first_parting(client.world(), trace_tick(client, found.tick, found.actor),
                                       trace_tick(server, found.tick, found.actor));
    return say("They part in tick {}.", std::to_string(found.tick)).then(parting ? parting->sentence : Sentence());
}

} // namespace

Rules client_rules(Rules rules) {
    const Rules ace = with_deviation({}, "ace");
    for (const Deviation& deviation : deviations()) {
        rules = ace.*deviation.field ? without_deviation(rules, deviation) : rules;
    }
    return rules;
}

std::vector<ServerDifference> server_differences(const Run& client, const Run& server, Progress* progress) {
    const std::vector<ObjectId> actors = actors_apart(client, server);
    SubsetRuns subsets(client, server, actors, progress);
    std::vector<ServerDifference> differences;
    for (const ObjectId actor : actors) {
        ServerDifference found{actor,
                               std::string(trim(fmt::format("{} {}", abridged(client.name_of(actor)), actor))),
                               *first_tick_apart(client, server, actor),
                               place_in(client, actor, client.last_tick()),
                               place_in(server, actor, server.last_tick()),
                               subsets.switches_for(differences.size())};
        // A probe that looks once has nothing to show for the last tick.
        if (const Probe* probe = client.scenario().find_probe(actor); probe && probe->tick) {
            found.client_end = place_in(client, actor, *probe->tick);
            found.server_end = place_in(server, actor, *probe->tick);
        }
        found.sentence = ends_text(found)
                             .then(parting_text(client, server, found))
                             .then(std::string(rubber_banding_note(client, server, actor)));
        differences.push_back(std::move(found));
    }
    return differences;
}

std::string_view rubber_banding_note(const Run& first, const Run& second, ObjectId actor) {
    const auto is_ace = [](const Run& run) { return std::ranges::count(brief_names(run.scenario().rules), "ace") > 0; };
    const ScenarioMover* mover = first.scenario().find_mover(actor);
    const bool is_player = mover && mover->weenie.has(WeenieFlag::Player);
    return is_player && is_ace(first) != is_ace(second) ? ace_adopts_position : "";
}

} // namespace sweepscope::explain
