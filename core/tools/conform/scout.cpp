#include "core/tools/conform/scout.h"

namespace sweepscope::conform {

const SweepResult* Scout::peek(const Request& request, SweepObserver* observer) {
    try {
        return &runner_.run(request, surroundings_, observer);
    } catch (const Error&) {
        return nullptr;
    }
}

const SweepResult* Scout::propose(const Request& request) {
    // Longer sweeps test nothing more, and their differences are harder to explain.
    constexpr std::uint32_t most_sub_steps = 24;
    recorder_.begin(request);
    const SweepResult* result = peek(request, &recorder_);
    if (result && (result->sub_steps <= most_sub_steps || std::holds_alternative<PlacementRequest>(request))) {
        candidates.push_back({request, recorder_.end(*result, place), place});
    }
    return result;
}

std::optional<ReasonSet> Scout::reasons_of(const Request& request) {
    recorder_.begin(request);
    const SweepResult* result = peek(request, &recorder_);
    return result ? std::optional(recorder_.end(*result).reasons) : std::nullopt;
}

} // namespace sweepscope::conform
