// Putting each differing sample down to one lead, and checking each lead on every matching sample of the capture.
#pragma once

#include "core/tools/diagnose/switch_search.h"
#include "core/tools/diagnose/what_if_search.h"

namespace sweepscope::diagnose {

struct CheckedLead {
    Lead lead;
    /// The samples that it gives by itself, those that it gives together with other leads, and the rest of its own.
    Samples alone;
    Samples together;
    Samples related;
    /// The matching samples that a what-if alters, or that have a mark.
    std::size_t matching = 0;

    std::size_t reproduced() const { return alone.size() + together.size(); }
    Samples samples() const;
};

/// The what-ifs of the leads that can be taken to be part of the engine.
std::vector<WhatIf> clean_what_ifs(std::span<const CheckedLead> leads);

/// Gives the leads those of `open` that they reproduce under the rules, and takes those out of `open`.
void attribute_reproduced(std::span<CheckedLead> leads, const WorldPtr& world, const Rules& rules, Samples& open,
                          Progress& progress);

/// The same for those that a lead changes, or that have its mark.
void attribute_related(std::span<CheckedLead> leads, const WorldPtr& world, const Rules& rules, Samples& open,
                       Progress& progress);

/// Fills in `matching`.
void check_on_matching(std::span<CheckedLead> leads, const WorldPtr& world, const Rules& rules, const Samples& matching,
                       Progress& progress);

} // namespace sweepscope::diagnose
