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

} // namespace sweepscope
