// A Meter turns the share of one job that is done into units of a Progress that several jobs add to.
#pragma once

#include "core/base/progress.h"

namespace sweepscope::audit {

class Meter {
public:
    Meter(Progress& progress, std::uint64_t units) : progress_(&progress), units_(units) {}

    /// It never goes back. Throws Cancelled.
    void reach(double share) {
        const auto due = std::max(given_, static_cast<std::uint64_t>(share * static_cast<double>(units_)));
        progress_->advance(due - given_);
        given_ = due;
    }

    /// Throws Cancelled. Any thread may call it.
    void check() const { progress_->advance(0); }

private:
    Progress* progress_;
    std::uint64_t units_;
    std::uint64_t given_ = 0;
};

} // namespace sweepscope::audit
