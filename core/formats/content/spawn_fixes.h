// A SpawnFix is a position or a statement that mends some of a spawn's faults.
#pragma once

#include "core/formats/content/server_spawns.h"

namespace sweepscope::formats {

struct SpawnFix {
    /// "Use cell 0x40400103"
    std::string label;
    Position position;
    /// Empty for the spawn's own position. For anything else, the UPDATE that mends the row.
    std::string sql;
};

/// The right cell, the floor, or the nearest spot that fits, for a spawn that has been checked among `all`. The best
/// comes first. The search can take a good part of a second.
std::vector<SpawnFix> find_fixes(const World& world, const ServerSpawn& spawn, std::span<const ServerSpawn> all);

/// Why this kind of fault matters on a server, and what mends it.
std::string_view advice_on(SpawnFaultKind kind);

} // namespace sweepscope::formats
