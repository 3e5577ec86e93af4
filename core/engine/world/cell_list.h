// A CellList is the ordered set of cells that a shape reaches: retail's CELLARRAY. It is built by a breadth-first flood
// through portals. Order matters, since a sweep tests the cells in it and the first objection wins.
#pragma once

#include "core/engine/world/world_view.h"

namespace sweepscope {

enum class JoinReason : std::uint8_t {
    OwnCell,          // the cell that the position names
    Portal,           // through `portal` of the EnvCell `from`
    Outdoors,         // the land cell under the shape; when `from` is an EnvCell, by way of its exit `portal`
    OutdoorNeighbour, // a land cell that the shape overhangs
    Building,         // through `portal` of the building that the land cell `from` owns
    Grid,             // by the grid-radius-registration switch
};

struct CellJoined {
    CellId cell;
    JoinReason reason = JoinReason::OwnCell;
    CellId from;
    std::uint32_t portal = 0;
    /// The sphere, or the part, that reached it.
    std::uint32_t shape = 0;
    bool loaded = true;

    bool operator==(const CellJoined&) const = default;
};

/// The cell was dropped again, because it is not in the start cell's stab list.
struct CellPruned {
    CellId cell;

    bool operator==(const CellPruned&) const = default;
};

class CellListObserver {
public:
    virtual ~CellListObserver() = default;
    virtual void cell_joined(const CellJoined& event) = 0;
    virtual void cell_pruned(const CellPruned& event) = 0;
};

struct CellList {
    struct Entry {
        CellId id;
        const Cell* cell = nullptr; // null if it is not loaded
    };

    std::vector<Entry> entries;
    bool added_outside = false;
    /// The flood began in an EnvCell, or entered a building's room.
    bool hits_interior_cell = false;

    bool contains(CellId id) const {
        for (const Entry& entry : entries) { // NOLINT(readability-use-anyofallof): the unrolled algorithm is slower
            if (entry.id == id) {
                return true;
            }
        }
        return false;
    }
    /// Appends the cell that `why` names, unless it is there already.
    void add(const Cell* cell, CellJoined why, CellListObserver* observer) {
        if (contains(why.cell)) {
            return;
        }
        entries.push_back({why.cell, cell});
        if (observer) [[unlikely]] {
            why.loaded = cell != nullptr;
            observer->cell_joined(why);
        }
    }
    void clear() {
        entries.clear();
        added_outside = false;
        hits_interior_cell = false;
    }
    /// What a flood does first.
    void restart(const Rules& rules) {
        if (!rules.cell_list_kept) {
            entries.clear();
        }
        added_outside = false;
        hits_interior_cell = false;
    }
};

/// Refills `list` with the cells that the spheres reach. Their centres are in the landblock of `position`.
/// False if there was no flood, because there are no spheres or the start cell is not loaded.
bool find_cell_list(WorldView& view, const Position& position, std::span<const Sphere> spheres, CellList& list,
                    CellListObserver* observer = nullptr);

/// The cell of the list that holds `point`, which is in the landblock of `from`: the first EnvCell, or else the last
/// land cell. Null if there is none.
const Cell* containing_cell(const CellList& list, CellId from, const Vec3& point);

/// Keeps only an indoor start cell and the cells of its stab list, as retail does under do_not_load_cells.
void prune_to_stab_list(const EnvCell& start, CellList& list, CellListObserver* observer = nullptr);

/// The sweep-prunes-cells switch: the same, but the rest keep their order, and cells that are not loaded stay.
void prune_in_order(const EnvCell& start, CellList& list, CellListObserver* observer = nullptr);

/// Refills `list` with the cells that the boxes of the object's parts reach. Quirk: no box is scaled.
void find_bbox_cell_list(WorldView& view, const Object& object, CellList& list, CellListObserver* observer = nullptr);

/// The bounds of a part's box once its corners are carried into `frame`.
Box part_box_in(const Position& frame, const Position& part, const Box& box);

} // namespace sweepscope
