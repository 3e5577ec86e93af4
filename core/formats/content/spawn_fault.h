// A SpawnFault is one thing that is wrong with a spawn, or with what it generates or leads to.
#pragma once

#include "core/engine/world/element.h"
#include "core/engine/world/spawn.h"
#include "core/formats/content/rows.h"

namespace sweepscope::formats {

enum class SpawnFaultKind : std::uint8_t {
    WrongCell,
    InSolid,
    CannotBePlaced,
    UnknownWeenie,
    MissingModel,
    RepeatedGuid,
    BadRotation,
    Floating,
    OrphanChild,
    ForeignGuid,
    OpenDoorway,
    NotChecked,
};

std::span<const Named<SpawnFaultKind>> names_of(SpawnFaultKind);

enum class FaultSubject : std::uint8_t { Spawn, Child, Destination };

std::span<const Named<FaultSubject>> names_of(FaultSubject);

struct SpawnFault {
    SpawnFaultKind kind = SpawnFaultKind::WrongCell;
    /// It continues a sentence that names the spawn: "names cell 0x40400101, but is in 0x40400103".
    std::string message;
    /// For WrongCell, if any cell holds it.
    CellId right_cell;
    /// What is in the way, if that is known.
    Element blocker;
    /// It can never work. Anything else is a warning.
    bool is_error = true;
    FaultSubject subject = FaultSubject::Spawn;
    /// The child, or a player at the destination.
    std::optional<Spawn> other;
    /// The row to mend, if it is not the instance's.
    std::optional<RowSource> source;
    /// Some check could not be made, so the spawn is not known to be sound.
    bool leaves_unchecked = false;

    /// A position is at fault, rather than what is known about the object.
    bool is_misplacement() const { return kind <= SpawnFaultKind::CannotBePlaced; }
    std::string_view severity() const { return is_error ? "error" : "warning"; }
};

} // namespace sweepscope::formats
