// A scenario's recorded paths as one History, since its movers can disturb each other. A moment is a tick in which any
// of them has a recorded position.
#pragma once

#include "core/tools/history/history.h"
#include "core/tools/history/path_comparison.h"

namespace sweepscope::history {

class PathHistory : public History {
public:
    /// Both must outlive it, and at least one path must part.
    PathHistory(const Run& run, const PathComparison& comparison);

    std::size_t moments() const override { return moments_.size(); }
    void follow(const Hypothesis& hypothesis, const std::function<bool(const MomentComparison&)>& visit) const override;
    std::optional<float> retail_number(Quantity quantity, const Rules& rules) const override;

    Tick tick_of(std::size_t moment) const { return moments_.at(moment).tick; }

private:
    struct Moment {
        Tick tick = 0;
        std::vector<std::pair<const RecordedPath*, const Position*>> points;
    };

    const Run& run_;
    const PathComparison& comparison_;
    std::vector<Moment> moments_;
};

} // namespace sweepscope::history
