#include "core/tools/history/history.h"

#include "core/base/error.h"

namespace sweepscope::history {

std::size_t agreeing_moments(const History& history, const Hypothesis& hypothesis, Progress& progress) {
    std::size_t count = 0;
    try {
        history.follow(hypothesis, [&](const MomentComparison& miss) {
            progress.advance(0);
            count += miss.agrees ? 1 : 0;
            return miss.agrees;
        });
    } catch (const Error&) {
        return count;
    }
    return count;
}

std::optional<MomentComparison> miss_at(const History& history, const Hypothesis& hypothesis, std::size_t moment,
                                        Progress& progress) {
    std::optional<MomentComparison> found;
    try {
        history.follow(hypothesis, [&, passed = std::size_t{0}](const MomentComparison& miss) mutable {
            progress.advance(0);
            if (passed++ == moment) {
                found = miss;
            }
            return !found;
        });
    } catch (const Error&) {
        return std::nullopt;
    }
    return found;
}

} // namespace sweepscope::history
