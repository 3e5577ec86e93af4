// What-ifs in words.
#pragma once

#include "core/model/trace/trace.h"
#include "core/tools/explain/sentence.h"
#include "core/tools/what_if/what_if.h"

namespace sweepscope::what_if {

/// Completes "as if ..." and "what if ...": "the head sphere were not tested in bsp_find_collisions, while on the
/// ground". `names` supplies the labels of objects. With the number that retail uses, a changed one is given beside it.
explain::Sentence as_if(const WhatIf& what_if, const Trace& names, std::optional<float> retail = std::nullopt);

/// A value of the what-if's amount, with its unit: "0.2 m".
std::string amount_text(const WhatIf& what_if, float amount);

} // namespace sweepscope::what_if
