#include "core/formats/content/spawn_fault.h"

#include <array>

namespace sweepscope::formats {

std::span<const Named<SpawnFaultKind>> names_of(SpawnFaultKind /*tag*/) {
    using enum SpawnFaultKind;
    static constexpr auto names = std::to_array<Named<SpawnFaultKind>>({
        {WrongCell, "wrong-cell"},
        {InSolid, "in-solid"},
        {CannotBePlaced, "cannot-be-placed"},
        {UnknownWeenie, "unknown-weenie"},
        {MissingModel, "missing-model"},
        {RepeatedGuid, "repeated-guid"},
        {BadRotation, "bad-rotation"},
        {Floating, "floating"},
        {OrphanChild, "orphan-child"},
        {ForeignGuid, "foreign-guid"},
        {OpenDoorway, "open-doorway"},
        {NotChecked, "not-checked"},
    });
    return names;
}

std::span<const Named<FaultSubject>> names_of(FaultSubject /*tag*/) {
    static constexpr auto names = std::to_array<Named<FaultSubject>>(
        {{FaultSubject::Spawn, "spawn"}, {FaultSubject::Child, "child"}, {FaultSubject::Destination, "destination"}});
    return names;
}

} // namespace sweepscope::formats
