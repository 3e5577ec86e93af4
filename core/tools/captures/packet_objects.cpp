#include "core/tools/captures/packet_objects.h"

#include "core/base/error.h"
#include "core/engine/motion/tick.h"
#include "core/engine/world/land_defs.h"
#include "core/model/scenario/edits.h"

#include <algorithm>

namespace sweepscope::captures {
namespace {

/// Makes the inputs of a crowd's scenario, whose tick 0 is the capture's time `start`.
class CrowdScript {
public:
    CrowdScript(Scenario& scenario, const World& world, double start)
        : scenario_(scenario), view_(world), start_(start) {}

    void add_creature(const Spawn& spawn, const packets::SeenObject& seen) {
        add_mover(spawn);
        for (const packets::ObjectMoment& moment : moments_of(seen)) {
            if (moment.moved) {
                send(moment.time, spawn.id, moment.place, moment.contact);
            } else if (!moment.in_world) {
                // A scenario cannot take a mover away, but it can make it nothing to the others.
                const PhysicsState gone{PhysicsFlag::Ethereal, PhysicsFlag::IgnoreCollisions, PhysicsFlag::Hidden};
                add(moment.time, spawn.id, input::SetState{gone});
                return;
            }
        }
    }

    void add_door(const packets::SeenObject& seen) {
        bool open = seen.at(start_)->open;
        for (const packets::ObjectMoment& moment : moments_of(seen)) {
            if (std::exchange(open, moment.open) != moment.open && moment.in_world) {
                add(moment.time, seen.id, input::MoveDoor{open});
            }
        }
    }

    /// It too is a remote, which its own reports feed.
    void add_player(const packets::Client& client, const Position& at) {
        const packets::SeenObject* seen = client.player_at(start_);
        Spawn player = seen ? seen->spawn(*seen->at(start_)) : Spawn{.name = "player", .weenie = player_weenie};
        player.id = seen ? seen->id : unused_id(scenario_, IdRange::Player);
        player.setup = view_.world().model(player.setup) ? player.setup : human_setup;
        player.position = at;
        player.state = default_physics_state;
        add_mover(player);
        std::rotate(scenario_.movers.begin(), scenario_.movers.end() - 1, scenario_.movers.end());
        for (auto report = std::ranges::upper_bound(client.reports, start_, {}, &packets::PositionReport::time);
             report != client.reports.end() && report->time <= start_ + crowd_seconds; ++report) {
            send(report->time, player.id, report->place, report->contact);
        }
    }

private:
    std::span<const packets::ObjectMoment> moments_of(const packets::SeenObject& seen) const {
        const auto after = [&seen](double time) {
            return std::ranges::upper_bound(seen.history, time, {}, &packets::ObjectMoment::time);
        };
        return {after(start_), after(start_ + crowd_seconds)};
    }

    void add_mover(const Spawn& spawn) { scenario_.movers.emplace_back(mover_like(spawn)).remote = true; }

    void send(double time, ObjectId mover, const packets::Place& place, bool contact) {
        if (view_.cell(place.cell)) {
            add(time, mover, input::ServerPosition{place.position(), contact});
        }
    }

    void add(double time, ObjectId actor, const Action& action) {
        constexpr Tick time_to_arrive = 30;
        const Tick tick = 1 + static_cast<Tick>((time - start_) * scenario_.tick_rate);
        scenario_.inputs.push_back({tick, actor, action});
        scenario_.ticks = std::max(scenario_.ticks, tick + time_to_arrive);
    }

    Scenario& scenario_;
    WorldView view_;
    double start_;
};

} // namespace

std::vector<LandblockId> PacketSpawns::landblocks() const {
    const auto ids = std::views::keys(client_.objects_by_landblock);
    return {ids.begin(), ids.end()};
}

formats::SuppliedSpawns PacketSpawns::spawns_in(const World& world, LandblockId landblock) const {
    formats::SuppliedSpawns supplied;
    const auto listed = client_.objects_by_landblock.find(landblock);
    if (listed == client_.objects_by_landblock.end()) {
        return supplied;
    }
    WorldView view(world);
    for (const std::uint32_t index : listed->second) {
        const packets::SeenObject& object = client_.objects[index];
        const packets::ObjectMoment* moment = object.at(time_);
        if (moment && moment->place.cell.landblock() == landblock && object.id != client_.player_id_at(time_)) {
            supply(supplied, view, object);
        }
    }
    return supplied;
}

formats::SuppliedSpawns PacketSpawns::spawns_near(const World& world, const Position& place, float radius) const {
    formats::SuppliedSpawns supplied;
    WorldView view(world);
    for (const packets::SeenObject* object : client_.objects_near(place, radius, time_)) {
        supply(supplied, view, *object);
    }
    return supplied;
}

void PacketSpawns::supply(formats::SuppliedSpawns& supplied, WorldView& view, const packets::SeenObject& object) const {
    Spawn spawn = object.spawn(*object.at(time_));
    if (spawn.weenie.has(WeenieFlag::Creature) && !view.world().model(spawn.setup)) {
        spawn.setup = human_setup;
        spawn.motion_table = {};
    }
    const bool has_model = view.world().model(spawn.setup) != nullptr;
    if (has_model && view.cell(spawn.position.cell)) {
        supplied.spawns.push_back(std::move(spawn));
    } else if (!spawn.state.has(PhysicsFlag::Ethereal)) {
        const std::string lacked =
            has_model ? fmt::format("cell {}", spawn.position.cell) : fmt::format("Setup {}", spawn.setup);
        supplied.lacks.push_back(lack_of(spawn, has_model ? LackKind::MissingCell : LackKind::MissingModel,
                                         lacked + " is not in the dats", object.traits.is_door));
    }
}

std::optional<Position> viewpoint(const packets::Client& client, double time) {
    if (!client.reports.empty()) {
        const auto later = std::ranges::upper_bound(client.reports, time, {}, &packets::PositionReport::time);
        return (later == client.reports.begin() ? later : std::prev(later))->place.position();
    }
    const auto first = std::ranges::find_if(client.objects, [time](const auto& object) { return object.at(time); });
    const packets::SeenObject* own = client.player_at(time);
    if (!own && first == client.objects.end()) {
        return std::nullopt;
    }
    return (own ? *own : *first).at(time)->place.position();
}

std::pair<double, double> time_span(const packets::Client& client) {
    std::vector<double> times;
    if (!client.reports.empty()) {
        times = {client.reports.front().time, client.reports.back().time};
    }
    for (const packets::SeenObject& object : client.objects) {
        times.insert(times.end(), {object.history.front().time, object.history.back().time});
    }
    return times.empty() ? std::pair(0.0, 0.0) : std::pair(std::ranges::min(times), std::ranges::max(times));
}

void add_objects(Scenario& scenario, const World& world, const packets::Client& client, double time,
                 const Position& place) {
    std::set<ObjectId> taken{ObjectId{}};
    std::ranges::transform(scenario.spawns, std::inserter(taken, taken.end()), &Spawn::id);
    std::ranges::transform(scenario.probes, std::inserter(taken, taken.end()), &Probe::id);
    const PacketSpawns source(client, time);
    for (const LandblockId landblock : landblocks_around(place.cell.landblock())) {
        for (Spawn& spawn : source.spawns_in(world, landblock).spawns) {
            if (taken.insert(spawn.id).second) {
                scenario.spawns.push_back({std::move(spawn)});
            }
        }
    }
}

Scenario crowd_scenario(Scenario scenario, const World& world, const packets::Client& client, double time) {
    const std::optional<Position> place = viewpoint(client, time);
    if (!place) {
        fail("at {:.1f} s the capture does not yet say where anything is", time);
    }
    WorldView(world).require_cell(place->cell);
    scenario.name = fmt::format("crowd at {:.1f} s", time);
    scenario.description = "The creatures and players of a packet capture, as remote movers that get the positions "
                           "that were sent. Those that appear later are left out.";
    add_objects(scenario, world, client, time, *place);

    CrowdScript script(scenario, world, time);
    for (const packets::SeenObject* seen : client.objects_near(*place, activity_radius, time)) {
        const auto spawn = std::ranges::find(scenario.spawns, seen->id, &Spawn::id);
        if (spawn == scenario.spawns.end()) {
            continue;
        }
        if (spawn->weenie.has(WeenieFlag::Creature) && scenario.movers.size() + 1 < mover_limit) {
            script.add_creature(*spawn, *seen);
            scenario.spawns.erase(spawn);
        } else if (seen->traits.is_door) {
            script.add_door(*seen);
        }
    }
    script.add_player(client, *place);
    std::ranges::stable_sort(scenario.inputs, {}, &Input::tick);
    return scenario;
}

} // namespace sweepscope::captures
