// The objects that a server had shown a client by some moment, as spawns and as a crowd that can be replayed.
#pragma once

#include "core/formats/content/spawn_source.h"
#include "core/formats/packets/packet_capture.h"
#include "core/model/scenario/scenario.h"

namespace sweepscope::captures {

/// It leaves out the client's own player. A human stands in for a creature whose Setup the world lacks.
class PacketSpawns final : public formats::SpawnSource {
public:
    /// `client` must outlive it.
    PacketSpawns(const packets::Client& client, double time) : client_(client), time_(time) {}

    std::vector<LandblockId> landblocks() const override;
    formats::SuppliedSpawns spawns_in(const World& world, LandblockId landblock) const override;

    /// Those whose origins are within `radius` of `place`.
    formats::SuppliedSpawns spawns_near(const World& world, const Position& place, float radius) const;

private:
    void supply(formats::SuppliedSpawns& supplied, WorldView& view, const packets::SeenObject& object) const;

    const packets::Client& client_;
    double time_;
};

/// Where the client's player is at `time`: its latest report, or else where the server has it or its first object.
std::optional<Position> viewpoint(const packets::Client& client, double time);

/// The times of the first and the last thing that is known of the client.
std::pair<double, double> time_span(const packets::Client& client);

/// Adds the objects in and round the landblock of `place` to the scenario's spawns, but for ids that it has already.
void add_objects(Scenario& scenario, const World& world, const packets::Client& client, double time,
                 const Position& place);

inline constexpr double crowd_seconds = 60;

/// `scenario` with the objects at `time`, and what happens to them in the next `crowd_seconds`: creatures and players
/// are remote movers that get the positions that were sent, and doors swing. Throws Error if the world lacks the place.
Scenario crowd_scenario(Scenario scenario, const World& world, const packets::Client& client, double time);

} // namespace sweepscope::captures
