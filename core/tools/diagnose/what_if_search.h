// The search for the what-ifs, and failing those the correlations, that account for the differing samples.
#pragma once

#include "core/tools/diagnose/contrast.h"
#include "core/tools/diagnose/number_fit.h"

namespace sweepscope::diagnose {

/// What may become a cause, once it has been checked on the whole capture.
struct Lead {
    /// A what-if, or only something that the samples share.
    std::variant<WhatIf, TraceMark> suspect;
    /// It gives many answers and alters few that match. Otherwise the samples are merely sensitive to it.
    bool reproduces = false;
    /// It alters no matching sample of the evidence, so it can be taken to be part of the engine.
    bool is_clean = false;
    /// Of its number, if it has one.
    std::optional<AmountRange> range;
    /// Others that do nearly as well, the best first.
    std::vector<WhatIf> rivals;
};

/// Leads that reproduce samples, in the order found. Each takes its samples out of the evidence's open ones.
std::vector<Lead> find_reproducing_leads(Evidence& evidence);

/// The best that can be said of the open samples, most of which no what-if reproduces.
std::vector<Lead> find_correlated_leads(Evidence& evidence);

} // namespace sweepscope::diagnose
