// Contrast: the calls, results and reasons of retail's that the differing samples share and the matching ones lack.
#pragma once

#include "core/tools/diagnose/evidence.h"

namespace sweepscope::diagnose {

/// Something that a trace has: a call that applies a rule, or that returns a result.
struct TraceMark {
    Call function = Call::SubStep;
    std::variant<Reason, TransitionState, bool> what;

    auto operator<=>(const TraceMark&) const = default;
};

/// The marks of retail's sweep, each with the first event that has it.
std::map<TraceMark, EventIndex> marks_of(SampleRunner& runner, const SweepSample& sample);

/// Ochiai's coefficient: 1 if just the differing samples have something, and 0 if none of them does.
float ochiai(float differing_with, float matching_with, float differing);

class Contrast {
public:
    explicit Contrast(const Evidence& evidence);

    /// The mark that goes best with the samples that are still open, and its coefficient.
    std::optional<std::pair<TraceMark, float>> best() const;
    bool has(std::size_t place, const TraceMark& mark) const;

private:
    const Evidence* evidence_;
    /// For each open sample.
    std::map<std::size_t, std::vector<TraceMark>> marks_;
    std::map<TraceMark, float> matching_with_;
};

} // namespace sweepscope::diagnose
