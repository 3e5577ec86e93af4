// A History is what another engine's bodies did over a number of moments, together with the means to do it again here.
// A later moment depends on all the earlier ones, so it is evidence only up to the first at which the engines part.
#pragma once

#include "core/tools/history/hypothesis.h"

#include <functional>

namespace sweepscope::history {

/// How a moment that was run here compares with the recorded one.
struct MomentComparison {
    bool agrees = true;
    /// Each recorded coordinate less the engine's own. A moment always has the same ones, in the same order.
    std::vector<float> offsets;

    void add(const Vec3& offset) { offsets.insert(offsets.end(), {offset.x, offset.y, offset.z}); }
};

/// Any thread may use it at any time.
class History {
public:
    virtual ~History() = default;

    virtual std::size_t moments() const = 0;
    /// Runs it from the start, and gives `visit` each moment in turn until that returns false. It may throw Error.
    virtual void follow(const Hypothesis& hypothesis,
                        const std::function<bool(const MomentComparison&)>& visit) const = 0;
    /// Retail's number for whatever first parts from the recording. None if it does not apply.
    virtual std::optional<float> retail_number(Quantity quantity, const Rules& rules) const = 0;
};

/// How many moments agree before the first that does not, or that cannot be run.
std::size_t agreeing_moments(const History& history, const Hypothesis& hypothesis, Progress& progress);

/// None if the engine does not get that far.
std::optional<MomentComparison> miss_at(const History& history, const Hypothesis& hypothesis, std::size_t moment,
                                        Progress& progress);

} // namespace sweepscope::history
