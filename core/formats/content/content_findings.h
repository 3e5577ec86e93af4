// A ContentFinding is a fault with the row that it is in, as it is reported.
#pragma once

#include "core/formats/content/server_spawns.h"

namespace sweepscope::formats {

struct ContentFinding {
    SpawnFault fault;
    /// 0 for a weenie that has no instance.
    ObjectId guid;
    Wcid wcid = 0;
    Variation variation;
    /// Of whatever is at fault: the spawn, its child or its destination.
    Position position;
    RowSource source;
    /// `0x74040001 "Miller Bob" (wcid 90002) names cell 0x40400101, but is in 0x40400103`
    std::string text;

    /// The same for as long as the fault is, wherever its row moves to in the files.
    std::string identity() const;
};

/// Every fault of the spawns, in their order.
std::vector<ContentFinding> findings_of(std::span<const ServerSpawn> spawns);

/// The faults of the destinations of those weenies that no spawn has, such as portal gems.
std::vector<ContentFinding> check_unspawned(const World& world, std::span<const std::shared_ptr<const Weenie>> weenies,
                                            std::span<const ServerSpawn> spawns);

} // namespace sweepscope::formats
