// A Landblock is everything that the dats put in one 192 m square. It is immutable, and the same under any rules.
#pragma once

#include "core/engine/world/cell.h"

#include <string>
#include <utility>

namespace sweepscope {

enum class ProblemKind : std::uint8_t {
    Damaged, // a record cannot be read
    Missing, // a record that is referred to is absent
    Ignored, // the game would leave this out, or treat it in a way that its author cannot have meant
};

/// Something that could not be loaded as stated. It costs only the object or the cell concerned.
struct Problem {
    ProblemKind kind = ProblemKind::Damaged;
    Element element;
    /// The record at fault.
    DatId record;
    /// Where the thing would have stood, if that is known.
    std::optional<Position> position;
    std::string message;
};

/// Landblock::statics is sorted by this.
inline std::pair<bool, ObjectRef> registration_order(const ObjectRef& ref) {
    return {ref.source == ObjectSource::Cell, ref};
}

struct Landblock {
    LandblockId id;
    /// All 64 in id order, or none when there is no terrain.
    std::vector<LandCell> land_cells;
    /// In id order.
    std::vector<EnvCell> env_cells;
    std::vector<Building> buildings;
    /// In the order of registration: the landblock's own statics, its scenery, and then each EnvCell's.
    std::vector<Object> statics;
    /// An empty object for each static whose model is missing, in the same order. Only missing-model-object uses them.
    std::vector<Object> statics_without_model;
    std::vector<Problem> problems;

    // Cells point at one another, so a landblock stays where it was built.
    Landblock() = default;
    Landblock(const Landblock&) = delete;
    Landblock& operator=(const Landblock&) = delete;

    /// Each is null for a cell that is not loaded.
    const Cell* find_cell(CellId cell) const {
        const std::size_t land_index = cell.number() - std::size_t{1};
        return land_index < land_cells.size() ? static_cast<const Cell*>(&land_cells[land_index]) : find_env_cell(cell);
    }
    const EnvCell* find_env_cell(CellId cell) const;

    bool empty() const { return land_cells.empty() && env_cells.empty(); }
    /// It has EnvCells, but no building and no cell from which the outdoors is seen.
    bool is_dungeon() const;
};

} // namespace sweepscope
