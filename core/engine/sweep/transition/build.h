// Which of the two builds of this folder is being compiled. Each has a namespace of its own.
#pragma once

#include "core/engine/sweep/transition_runner.h"

#ifndef SWEEP_BUILD
#define SWEEP_BUILD Full
#endif

namespace sweepscope::inline SWEEP_BUILD {

inline constexpr SweepBuild this_build = SweepBuild::SWEEP_BUILD;
inline constexpr bool is_plain_build = this_build == SweepBuild::Plain;

/// Gives a transition its `rules`. In the plain build they are a constant.
template <bool Plain>
struct RulesInForce {
    explicit RulesInForce(const Rules& given) : rules(given) {}
    const Rules& rules;
};

template <>
struct RulesInForce<true> {
    explicit RulesInForce(const Rules& /*retail*/) {}
    static constexpr Rules rules{};
};

} // namespace sweepscope::inline SWEEP_BUILD
