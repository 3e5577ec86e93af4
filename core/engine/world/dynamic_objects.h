// DynamicObjects are the server's objects, movers included, and their shadows. It is a copyable value.
// In each cell's shadow list they come after the statics.
#pragma once

#include "core/engine/world/spawn.h"
#include "core/engine/world/world_view.h"

#include <span>
#include <vector>

namespace sweepscope {

class DynamicObjects {
public:
    struct Shadow {
        CellId cell;
        std::uint32_t index = 0; // into all()

        bool operator==(const Shadow&) const = default;
    };

    /// In order of arrival.
    std::span<const Obstacle> all() const { return obstacles_; }
    /// Null if there is none. The pointer lasts until the next add.
    const Obstacle* find(ObjectId id) const;

    /// A cell's list, in search order.
    std::span<const Shadow> shadows(CellId cell) const;
    /// Every list, by ascending cell.
    std::span<const Shadow> shadows() const { return shadows_; }

    /// Adds an object with no shadows yet. Throws Error if its id is 0 or taken.
    void add(Object object, const ObjectRules& rules);

    // As in retail, these three leave the shadows where they are.
    void set_position(ObjectId id, const Position& position);
    void set_pose(ObjectId id, Pose pose, const ObjectRules& rules);
    void set_state(ObjectId id, PhysicsState state, const ObjectRules& rules);

    /// Leaves every list, and joins the end of those that calc_cross_cells finds.
    void calc_cross_cells(WorldView& view, ObjectId id);
    /// The same for each of many objects that have no shadows yet, in order, without the cost of one insertion each.
    void register_new(WorldView& view, std::span<const ObjectId> ids);
    /// Leaves every list, and joins the end of exactly these.
    void set_cells(ObjectId id, std::span<const CellId> cells, const Rules& rules);
    /// Puts a cell's list into a saved order. Throws Error unless `order` names just the objects that are in it.
    void reorder(CellId cell, std::span<const ObjectId> order);

    bool operator==(const DynamicObjects&) const = default;

private:
    std::uint32_t index_of(ObjectId id) const;
    void leave(CellId cell, std::uint32_t index, const Rules& rules);

    std::vector<Obstacle> obstacles_;
    std::vector<std::pair<ObjectId, std::uint32_t>> by_id_; // sorted
    std::vector<Shadow> shadows_;
};

/// Each spawn forced into its stated cell with no placement, in order, as a scenes file asks.
/// Throws an Error that names the spawn if its model or its cell is missing.
DynamicObjects force_spawns(WorldView& view, std::span<const Spawn> spawns);

/// A static, a shell or a spawn; null if there is no such thing.
const Obstacle* find_obstacle(WorldView& view, const DynamicObjects& objects, const ObjectRef& ref);

/// A cell's whole shadow list, in search order.
std::vector<const Obstacle*> shadow_list(WorldView& view, const DynamicObjects& objects, const Cell& cell);

} // namespace sweepscope
