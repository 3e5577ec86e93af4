#include "core/engine/world/cell.h"
#include "core/engine/world/cell_list.h"
#include "core/engine/world/registration.h"

#include <array>

namespace sweepscope {

std::span<const Named<ObjectSource>> names_of(ObjectSource /*tag*/) {
    static constexpr auto names = std::to_array<Named<ObjectSource>>({
        {ObjectSource::Spawn, "spawn"},
        {ObjectSource::Landblock, "landblock"},
        {ObjectSource::Cell, "cell"},
        {ObjectSource::Scenery, "scenery"},
        {ObjectSource::Building, "building"},
        {ObjectSource::Model, "model"},
    });
    return names;
}

std::span<const Named<WaterType>> names_of(WaterType /*tag*/) {
    static constexpr auto names = std::to_array<Named<WaterType>>({
        {WaterType::None, "none"},
        {WaterType::Partial, "partial"},
        {WaterType::Entire, "entire"},
    });
    return names;
}

std::span<const Named<JoinReason>> names_of(JoinReason /*tag*/) {
    static constexpr auto names = std::to_array<Named<JoinReason>>({
        {JoinReason::OwnCell, "own cell"},
        {JoinReason::Portal, "portal"},
        {JoinReason::Outdoors, "outdoors"},
        {JoinReason::OutdoorNeighbour, "outdoor neighbour"},
        {JoinReason::Building, "building"},
        {JoinReason::Grid, "grid"},
    });
    return names;
}

std::span<const Named<RegisteredBy>> names_of(RegisteredBy /*tag*/) {
    static constexpr auto names = std::to_array<Named<RegisteredBy>>({
        {RegisteredBy::PartBoxes, "part boxes"},
        {RegisteredBy::CylSpheres, "cylspheres"},
        {RegisteredBy::SortingSphere, "sorting sphere"},
        {RegisteredBy::OwnCell, "own cell"},
        {RegisteredBy::Grid, "grid"},
    });
    return names;
}

} // namespace sweepscope
