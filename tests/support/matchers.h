// GoogleMock matchers for vectors and errors.
#pragma once

#include "core/base/error.h"

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <gmock/gmock.h>

#include <ostream>

namespace glm {

inline void PrintTo(const vec3& v, std::ostream* out) {
    *out << fmt::format("({}, {}, {})", v.x, v.y, v.z);
}

} // namespace glm

namespace sweepscope::test {

/// Matches a vector within `tolerance` of `expected`.
inline auto is_near(const glm::vec3& expected, float tolerance = 0.001f) {
    return testing::ResultOf(
        "distance from " + testing::PrintToString(expected),
        [expected](const glm::vec3& actual) { return glm::distance(actual, expected); }, testing::Le(tolerance));
}

/// Matches a callable that throws an Error whose message holds every fragment.
template <class... Fragments>
auto fails_with(const Fragments&... fragments) {
    return testing::ThrowsMessage<Error>(testing::AllOf(testing::HasSubstr(fragments)...));
}

} // namespace sweepscope::test
