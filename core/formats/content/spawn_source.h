// A SpawnSource supplies a server's objects a landblock at a time: from files, a database or a packet capture.
#pragma once

#include "core/engine/world/world.h"
#include "core/formats/content/lack.h"

namespace sweepscope::formats {

struct SuppliedSpawns {
    /// In order of entry, and where the server has put them: they are forced in as they are.
    std::vector<Spawn> spawns;
    /// What else should be there.
    std::vector<Lack> lacks;
    /// Those with no model or no room, where they are stated. They collide with nothing.
    std::vector<Spawn> unplaced;
};

/// Its members may be called from any thread, and their answers do not depend on the order of the calls. It need not
/// remember anything: a SpawnStore does.
class SpawnSource {
public:
    virtual ~SpawnSource() = default;

    /// Those that may have spawns, ascending.
    virtual std::vector<LandblockId> landblocks() const = 0;
    /// Every spawn that it gives has its model and its cell in `world`. Any other is a lack.
    virtual SuppliedSpawns spawns_in(const World& world, LandblockId landblock) const = 0;
    /// What it could not read, and so could have been anywhere.
    virtual std::vector<Lack> unread() const { return {}; }
};

} // namespace sweepscope::formats
