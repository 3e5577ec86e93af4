// What-ifs that are near a promising one, and may do better: the same with one more limit, or with another number.
#pragma once

#include "core/tools/diagnose/evidence.h"

namespace sweepscope::diagnose {

/// Higher is better.
using Scorer = std::function<float(const WhatIf&, const EffectCounts&)>;

/// The few best ways to limit a candidate that has been tried, by a condition or to an element.
std::vector<Candidate> narrowed(const Evidence& evidence, const Candidate& candidate, const Scorer& score);

/// Other amounts, up to `spread` times as far from the candidate's as that is from retail's, or other offsets; and the
/// best fit to all the samples that it affects.
std::vector<Candidate> retuned(const Evidence& evidence, const Candidate& candidate, float spread);

} // namespace sweepscope::diagnose
