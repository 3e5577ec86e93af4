// What a diagnosis says about known switches, once it has found the rules that the other engine follows.
#pragma once

#include "core/tools/diagnose/switch_search.h"

namespace sweepscope::diagnose {

/// Adds a cause for each switch of `diagnosis.rules` with the records that need it, and fills in `explained_by`. A lone
/// switch's equals become alternatives.
void add_switch_causes(Diagnosis& diagnosis, const SortedSamples& samples, Progress& progress);

/// Fills in `preset` and `engine`, if the switches are for the most part those of one preset.
void recognise_engine(Diagnosis& diagnosis, const SortedSamples& samples, Progress& progress);

/// Adds the switches that would give some of `unexplained` but for their cell.
void add_near_misses(Diagnosis& diagnosis, const SortedSamples& samples, const Samples& unexplained,
                     Progress& progress);

} // namespace sweepscope::diagnose
