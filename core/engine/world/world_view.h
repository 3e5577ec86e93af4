// A WorldView is one thread's way into a World under one set of rules. It keeps hold of the landblocks that it has
// looked at, so its look-ups take no lock and the pointers that it gives out stay valid until trim() is called.
#pragma once

#include "core/engine/world/static_shadows.h"
#include "core/engine/world/world.h"

#include <array>
#include <map>

namespace sweepscope {

class WorldView {
public:
    /// `world` must outlive the view.
    explicit WorldView(const World& world, const Rules& rules = {}) : world_(&world), rules_(rules) {}
    WorldView(const WorldView&) = delete;
    WorldView& operator=(const WorldView&) = delete;

    const World& world() const { return *world_; }
    const Rules& rules() const { return rules_; }

    const Landblock& landblock(LandblockId id) { return *hold(id).landblock; }

    /// Each is null for a cell that is not loaded.
    const Cell* cell(CellId id) { return landblock(id.landblock()).find_cell(id); }
    const EnvCell* env_cell(CellId id) { return landblock(id.landblock()).find_env_cell(id); }

    /// As cell(), but one that is not loaded throws an Error that says why.
    const Cell& require_cell(CellId id);

    /// The statics in a cell's shadow list, in search order. DynamicObjects has the rest of the list.
    std::span<const Obstacle* const> static_shadows(const Cell& cell) {
        Held& held = hold(cell.id().landblock());
        return (held.shadows ? *held.shadows : load_shadows(held)).of(cell);
    }

    /// The statics and scenery that stand in a landblock, each with its shapes and cells.
    std::span<const Obstacle> statics(LandblockId id);
    /// A static, a piece of scenery or a building's shell; null if there is no such thing.
    const Obstacle* find_static(const ObjectRef& ref);

    /// Lets go of everything if more than `most` landblocks are held. A long-lived view calls this between jobs.
    void trim(std::size_t most = 32);

private:
    struct Held {
        LandblockId id;
        std::shared_ptr<const Landblock> landblock;
        std::shared_ptr<const StaticShadows> shadows;
        std::shared_ptr<const StaticObstacles> statics;
    };

    Held& hold(LandblockId id) {
        Held*& slot = recent_[(id.x() & 3) << 2 | (id.y() & 3)];
        if (!slot || slot->id != id) {
            slot = &load(id);
        }
        return *slot;
    }
    Held& load(LandblockId id);
    const StaticShadows& load_shadows(Held& held);

    const World* world_;
    Rules rules_;
    std::map<LandblockId, Held> held_;
    std::array<Held*, 16> recent_{}; // neighbouring landblocks never share a slot
};

} // namespace sweepscope
