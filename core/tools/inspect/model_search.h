// Finds models by a name that something in the world gives them, by their id, or by what they are like.
#pragma once

#include "core/base/progress.h"
#include "core/engine/world/world.h"
#include "core/formats/content/world_database.h"

namespace sweepscope::inspect {

/// Each has to be read from its own file.
inline constexpr std::size_t listed_weenie_limit = 300;

struct ListedModel {
    DatId id;
    /// Of a weenie or a spawn that has it; empty for a bare Setup.
    std::string name;
    /// "BSP, 3 parts, animated".
    std::string shape;
};

/// Those that hold every word of `text`: first of `named` and of the weenies, and then of all the Setups. The id of a
/// GfxObj finds that too. `database` may be null.
std::vector<ListedModel> find_models(const World& world, const formats::WorldDatabase* database,
                                     std::vector<ListedModel> named, std::string_view text, Progress& progress);

} // namespace sweepscope::inspect
