// Where a server's enter_world puts a spawn, and what is wrong with the position that was stated for it.
#pragma once

#include "core/engine/motion/stage.h"

namespace sweepscope::formats {

enum class SpawnFaultKind : std::uint8_t { WrongCell, InSolid, CannotBePlaced, UnknownWeenie, MissingModel };

std::span<const Named<SpawnFaultKind>> names_of(SpawnFaultKind);

struct SpawnFault {
    SpawnFaultKind kind = SpawnFaultKind::WrongCell;
    /// It continues a sentence that names the spawn: "names cell 0x40400101, but is in 0x40400103".
    std::string message;
    /// For WrongCell, if any cell holds it.
    CellId right_cell;

    /// The position is at fault, rather than what is known about the object.
    bool is_misplacement() const { return kind <= SpawnFaultKind::CannotBePlaced; }
};

struct SpawnPlacement {
    /// None if it has no physics object, or there is no room for it.
    std::optional<Position> placed;
    std::vector<SpawnFault> faults;
};

struct SpawnPlacementOptions {
    /// It takes its cell with no collision test.
    bool forced = false;
    /// Its row gives cell number 0, so its land cell was worked out and cannot be wrong.
    bool cell_implied = false;
};

/// It slides away from the stage's objects, and must not be one of them. Only its cell is checked if its Setup is 0.
/// Never throws for bad data.
SpawnPlacement place_spawn(const Stage& stage, const Spawn& spawn, const SpawnPlacementOptions& options = {});

/// More than settling onto the floor lies between them: another cell, or over 2 cm.
bool noticeably_moved(const Position& stated, const Position& placed);

} // namespace sweepscope::formats
