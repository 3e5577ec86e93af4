// Looking for the number, or the offset, with which a what-if gives the recorded answers.
#pragma once

#include "core/tools/diagnose/evidence.h"

namespace sweepscope::diagnose {

/// A sweep must still be possible, and its numbers of the size that a slip of the pen gives.
bool is_plausible(const WhatIf& what_if);

/// Least squares on the samples' residuals, from the what-if's own amount or offset. It finds a number on which the
/// answer depends smoothly, and leaves a threshold as it is.
WhatIf fitted(const Evidence& evidence, WhatIf what_if, std::span<const std::size_t> places);

/// With the fewest decimal places under which it still reproduces the samples that it does.
WhatIf rounded(const Evidence& evidence, const WhatIf& what_if, std::span<const std::size_t> places);

/// The amount with which the what-if would change nothing, where retail's number is `retail`.
float neutral_amount(const WhatIf& what_if, float retail);

/// The what-if as each of "set to", "add" and "multiply by", where retail's number is `retail`.
std::vector<WhatIf> other_forms(const WhatIf& what_if, float retail);

struct AmountRange {
    float least = 0;
    float most = 0;

    /// The roundest number in it, and of those the nearest to its middle.
    float roundest() const;
};

/// The amounts that do as well as the candidate's own. It must have been tried on all of the evidence.
AmountRange fitting_range(const Evidence& evidence, const Candidate& candidate);

} // namespace sweepscope::diagnose
