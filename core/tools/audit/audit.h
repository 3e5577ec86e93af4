// An audit checks landblocks one by one: their data, and then what a mover can do in them. A landblock's findings
// depend on nothing but the world and the settings, whatever the number of threads or the other landblocks.
#pragma once

#include "core/base/coverage.h"
#include "core/model/scenario/actors.h"
#include "core/tools/audit/finding.h"

#include <functional>

namespace sweepscope {
class Progress;
}

namespace sweepscope::audit {

struct AuditSettings {
    static constexpr float least_scale = 0.1f;
    static constexpr float most_scale = 10;

    Rules rules;
    /// The mover that floods the level.
    DatId setup = human_setup;
    float scale = 1;
    /// It also jumps as high as it can at whatever stops it.
    bool jump = false;
    /// Off leaves only the checks of the data.
    bool sweeps = true;
    /// 0 is every core.
    int threads = 0;
    /// A scenario's changes to the spawns of the world.
    std::vector<ScenarioSpawn> spawns;
    std::vector<ObjectId> removed_spawns;
};

/// What the audit adds to a Progress for each landblock.
inline constexpr std::uint64_t progress_per_landblock = 100;

/// Called for each landblock in the order given, by one thread at a time.
using FindingsSink = std::function<void(LandblockId, Findings)>;

/// Holds only a few landblocks at a time. Throws Error if the mover cannot be made, and Cancelled.
void audit_landblocks(const OpenedWorld& world, std::span<const LandblockId> landblocks, const AuditSettings& settings,
                      Progress& progress, const FindingsSink& sink);

/// The same, gathered.
Findings audit_landblocks(const OpenedWorld& world, std::span<const LandblockId> landblocks,
                          const AuditSettings& settings = {}, Progress* progress = nullptr);

/// What the audit that gave these findings could not check. No filter excuses it, and a baseline excuses only a spawn
/// whose missing weenie or model it has as a finding.
Coverage coverage_of(const OpenedWorld& world, std::span<const LandblockId> landblocks, const AuditSettings& settings,
                     const Findings& findings, const Findings& baseline = {});

/// Part `index` of `count`, counted from 1.
struct Shard {
    std::size_t index = 1;
    std::size_t count = 1;
};

/// "2/8". Throws Error for anything else.
Shard parse_shard(std::string_view text);

/// Landblocks are dealt out in turn, so that each shard has its share of the towns and the dungeons.
std::vector<LandblockId> landblocks_of_shard(std::span<const LandblockId> landblocks, const Shard& shard);

} // namespace sweepscope::audit
