#include "core/formats/json/compare_answers.h"
#include "core/model/scenario/query_answerer.h"
#include "tests/support/reference_sweeps.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace sweepscope::test {
namespace {

using formats::Json;

// Objects are listed in any order, so each expected one takes the first of the answer's that equals it.
void pair_objects(const Json& expected, Json& actual) {
    for (std::size_t i = 0; i < std::min(expected.size(), actual.size()); ++i) {
        const auto rest = actual.begin() + static_cast<std::ptrdiff_t>(i);
        const auto partner = std::find_if(rest, actual.end(), [&](const Json& object) {
            return object["position"]["cell"] == expected[i]["position"]["cell"] &&
                   !formats::first_difference(expected[i], object);
        });
        if (partner != actual.end()) {
            std::iter_swap(rest, partner);
        }
    }
}

void expect_every_case(QueryMode mode, std::size_t count) {
    QueryAnswerer oracle(open_world({}), {});
    const auto lines = reference_lines(name_of(mode));
    ASSERT_EQ(lines.size(), count);
    for (const std::string& line : lines) {
        const Json expected = formats::parse_json(line)["expect"];
        Json answer = oracle.answer(mode, line);
        ASSERT_FALSE(answer.contains("error")) << answer;
        if (mode == QueryMode::Shadows) {
            pair_objects(expected["objects"], answer["objects"]);
        }
        if (const auto found = formats::first_difference(expected, answer)) {
            ADD_FAILURE() << answer["name"] << found->path << ": expected " << found->expected << ", got "
                          << found->actual;
        }
    }
}

TEST(Cases, Terrain) {
    expect_every_case(QueryMode::Terrain, 12);
}

TEST(Cases, Shadows) {
    expect_every_case(QueryMode::Shadows, 7);
}

TEST(Cases, Sweep) {
    expect_every_case(QueryMode::Sweep, 6202);
}

TEST(Cases, Trace) {
    expect_every_case(QueryMode::Trace, 300);
}

TEST(Cases, Place) {
    expect_every_case(QueryMode::Place, 665);
}

TEST(Cases, Tick) {
    expect_every_case(QueryMode::Ticks, 329);
}

} // namespace
} // namespace sweepscope::test
