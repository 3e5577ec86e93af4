// The generator makes cases from a world alone. It sends movers at each sort of thing in it, and keeps the requests
// that take the least trodden routes through retail's rules.
#pragma once

#include "core/base/progress.h"
#include "core/tools/conform/case.h"

namespace sweepscope::conform {

inline constexpr std::size_t case_limit = 500'000;

/// Which requests the engine answers.
enum class Asking : std::uint8_t { Sweeps, Placements, Both };

std::span<const Named<Asking>> names_of(Asking);

struct CaseRecipe {
    std::size_t cases = 20'000;
    std::uint64_t seed = 1;
    /// With none, a few of each sort are chosen, and those in which the scenes have spawns.
    std::vector<LandblockId> landblocks;
    Asking asking = Asking::Sweeps;
    /// What the engine is held to: retail's, unless it departs from them on purpose.
    Rules rules;
};

struct GeneratedCases {
    /// By landblock and scene, so that an engine loads each once. They are named "case-1" and so on, in the order made,
    /// and a longer run with the same seed has all the cases of a shorter.
    std::vector<Case> cases;
    /// How many more were chosen, and then dropped because rounding changes their answers.
    std::size_t unstable = 0;
};

/// It uses the world's chosen scene, or else all of them. The cases do not depend on the number of threads. Throws
/// Error if the world has nowhere to move, and Cancelled.
GeneratedCases generate(const std::shared_ptr<const OpenedWorld>& world, const CaseRecipe& recipe, Progress& progress);

/// Up to `count` stable cases that are like the `models`, to try a suspected rule from more sides.
std::vector<Case> cases_like(std::span<const Case> models, std::size_t count, RequestRunner& runner,
                             std::string_view name);

} // namespace sweepscope::conform
