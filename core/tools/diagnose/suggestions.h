// The what-ifs that one differing sample suggests: those that change its answer at all, and those that give it.
#pragma once

#include "core/tools/diagnose/evidence.h"

namespace sweepscope::diagnose {

/// Each plain change at each lever that the sample comes to, and the numbers that fit it.
std::vector<Candidate> plain_suggestions(const Evidence& evidence, std::size_t place);

/// Those that give its answer when they are limited by one condition or to one element, and objects moved or scaled.
/// `plain` are the sample's plain suggestions.
std::vector<Candidate> limited_suggestions(const Evidence& evidence, std::size_t place,
                                           std::span<const Candidate> plain);

/// Those that give its answer when they are forced at one moment alone.
std::vector<Candidate> single_suggestions(const Evidence& evidence, std::size_t place,
                                          std::span<const Candidate> plain);

} // namespace sweepscope::diagnose
