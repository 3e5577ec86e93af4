// Comparing two engines' answers to a query, within the tolerance that the reference cases allow.
#pragma once

#include "core/formats/json/json_field.h"

namespace sweepscope::test {

struct AnswerDifference {
    std::string path; // such as "steps[2].origin"
    std::string expected;
    std::string actual;
};

/// The first value of `expected` that `actual` lacks or contradicts; other keys of `actual` are ignored. Ids compare by
/// value, a quaternion equals its negative, and a plane's d is compared by the plane's distance from the mover.
std::optional<AnswerDifference> first_difference(const formats::Json& expected, const formats::Json& actual);

} // namespace sweepscope::test
