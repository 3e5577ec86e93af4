#include "core/engine/rules/engine_switches.h"

#include <array>

namespace sweepscope {
namespace {

constexpr KnownEngine ace = KnownEngine::Ace;

constexpr auto ace_rows = std::to_array<Deviation>({
    {"viewer-step-clip", ace, Seam::Sweep, &Rules::viewer_step_clip, "adjust_to_plane",
     "adjust_to_plane always fails, so the camera stops at its last whole sub-step.",
     "The camera's distance jumps in steps of 0.3 m.", "stops the camera where it touches a wall", "OpenAC, ACE, GDLE"},
    {"run-rate-capped", ace, Seam::Locomotion, &Rules::run_rate_capped, "GetRunRate",
     "The run rate is 4.5 at every skill from 800 up, not at 800 alone.", "Skills above 800 run at 18 m/s.",
     "runs fastest at a skill of exactly 800", "ACE; acdream, April 2026"},
});

} // namespace

std::span<const Deviation> ace_switches() {
    return ace_rows;
}

} // namespace sweepscope
