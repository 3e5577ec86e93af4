#include "core/base/files.h"
#include "core/engine/rules/deviations.h"
#include "core/model/scenario/query_answerer.h"
#include "tests/support/compare_answers.h"
#include "tests/support/paths.h"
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
                   !first_difference(expected[i], object);
        });
        if (partner != actual.end()) {
            std::iter_swap(rest, partner);
        }
    }
}

/// Empty if the answer is the one that the case expects.
std::string difference_from(QueryAnswerer& answerer, QueryMode mode, const std::string& line) {
    const Json expected = formats::parse_json(line)["expect"];
    Json answer = answerer.answer(mode, line);
    if (answer.contains("error")) {
        return answer.dump();
    }
    if (mode == QueryMode::Shadows) {
        pair_objects(expected["objects"], answer["objects"]);
    }
    const auto found = first_difference(expected, answer);
    return found ? fmt::format("{}{}: expected {}, got {}", answer["name"].dump(), found->path, found->expected,
                               found->actual)
                 : "";
}

void expect_every_case(QueryMode mode, std::size_t count) {
    QueryAnswerer answerer(open_world({}), {});
    const auto lines = reference_lines(name_of(mode));
    ASSERT_EQ(lines.size(), count);
    for (const std::string& line : lines) {
        EXPECT_EQ(difference_from(answerer, mode, line), "");
    }
}

/// Each line starts {"name":"NAME".
std::map<std::string, std::string> lines_by_name(const std::string& file) {
    std::map<std::string, std::string> lines;
    for (const std::string& line : reference_lines(file)) {
        lines.emplace(split(line, '"').at(3), line);
    }
    return lines;
}

/// ACE's own case where its answer is not retail's, and retail's elsewhere.
std::map<std::string, std::string> ace_cases(QueryMode mode) {
    auto cases = lines_by_name(fmt::format("ace/{}", name_of(mode)));
    cases.merge(lines_by_name(std::string(name_of(mode))));
    return cases;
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

TEST(AceCases, ThePresetGivesEveryAnswerOfAce) {
    QueryAnswerer answerer(open_world({}), with_deviation({}, "ace"));
    for (const QueryMode mode :
         {QueryMode::Shadows, QueryMode::Sweep, QueryMode::Trace, QueryMode::Place, QueryMode::Ticks}) {
        for (const auto& [name, line] : ace_cases(mode)) {
            EXPECT_EQ(difference_from(answerer, mode, line), "");
        }
    }
}

TEST(AceCases, TurningOffASwitchChangesTheCasesThatItCauses) {
    const Json causes = formats::parse_json(read_file(reference_directory() / "cases" / "ace" / "causes.json"));
    ASSERT_EQ(causes.size(), 30);
    const auto world = open_world({});
    std::map<QueryMode, std::map<std::string, std::string>> cases;
    for (const auto& [name, caused] : causes.items()) {
        QueryAnswerer answerer(world, with_deviation(with_deviation({}, "ace"), name + "=off"));
        for (const std::string mode_and_case : caused) {
            const auto words = split(mode_and_case, ' ');
            const QueryMode mode = from_name<QueryMode>(words.at(0)).value();
            if (!cases.contains(mode)) {
                cases[mode] = ace_cases(mode);
            }
            EXPECT_NE(difference_from(answerer, mode, cases[mode].at(std::string(words.at(1)))), "")
                << name << ": " << mode_and_case;
        }
    }
}

} // namespace
} // namespace sweepscope::test
