#include "core/formats/json/json_values.h"
#include "core/formats/json/recorded_answer_json.h"
#include "core/formats/json/scenes.h"
#include "tests/support/compare_answers.h"
#include "tests/support/matchers.h"

#include <nlohmann/json.hpp>

#include <bit>
#include <random>

namespace sweepscope::formats {
namespace {

using test::fails_with;

std::string differing_path(std::string_view expected, std::string_view actual) {
    return test::first_difference(parse_json(expected), parse_json(actual))
        .value_or(test::AnswerDifference{"same"})
        .path;
}

TEST(JsonText, AFaultIsPlacedByLineAndColumn) {
    EXPECT_THAT([] { parse_json("{\n  \"a\": 1,\n  oops\n}", "x.sweep"); }, fails_with("x.sweep: line 3, column 3"));
    EXPECT_THAT([] { parse_json(R"({"a": 1, "a": 2})"); }, fails_with("\"a\" twice"));
    EXPECT_THAT([] { parse_json(std::string(100'000, '[')); }, fails_with("deeper than the limit"));
    EXPECT_EQ(parse_json("\xEF\xBB\xBF// a comment\r\n[1]"), Json::array({1}));
}

TEST(JsonText, ADocumentKeepsWhatFitsOnOneLine) {
    EXPECT_EQ(to_document(parse_json(R"({"at": [1, 2], "in": {"a": []}})")),
              "{\n  \"at\": [1, 2],\n  \"in\": {\"a\": []}\n}\n");
}

TEST(JsonValues, EveryFloatReadsBackBitForBit) {
    std::mt19937 random(2);
    for (int i = 0; i < 2000; ++i) {
        const auto value = std::bit_cast<float>(static_cast<std::uint32_t>(random()));
        if (std::isfinite(value)) {
            const Json read = parse_json(to_line(to_json(value)));
            EXPECT_EQ(JsonField(read).as_float(), value);
        }
    }
    EXPECT_EQ(to_line(to_json(0.1f)), "0.1");
}

TEST(Scenes, AComplaintGivesTheFileAndThePath) {
    const auto reading = [](std::string_view spawn) {
        return [spawn] { parse_scenes(fmt::format(R"({{"scenes": {{"a": {{"spawns": [{}]}}}}}})", spawn), "s.json"); };
    };
    EXPECT_THAT(reading(R"({"id": "door"})"), fails_with("s.json: $.scenes.a.spawns[0].id", "hex string", "door"));
    EXPECT_THAT(reading(R"({"id": 1, "setup": 2})"), fails_with("\"position\" is missing"));
    EXPECT_THAT([] { scene_spawns(std::array{Scene{"crowd"}}, "crwd"); }, fails_with("crwd", "crowd"));
}

TEST(Scenes, TheyReadBackAsWritten) {
    const Spawn door{.id = {0x80000001},
                     .name = "a \"door\"",
                     .setup = {0x02000005},
                     .position = {{0x40400100}, Frame({83, 105.8f, 94})},
                     .weenie = player_weenie | WeenieFlags{WeenieFlag::PK},
                     .animated = true};
    const std::vector scenes{Scene{"one", {door}}};
    EXPECT_EQ(parse_scenes(to_document(to_json(std::span(scenes))), "").at(0).spawns, scenes[0].spawns);
}

TEST(Answers, TheyCompareAsTheReferenceCasesDo) {
    EXPECT_EQ(differing_path(R"({"cell": "0xab", "x": 1})", R"({"x": 1.0009, "cell": "0x000000AB", "more": 1})"),
              "same");
    EXPECT_EQ(differing_path(R"({"p": {"rotation": [1, 0, 0, 0]}})", R"({"p": {"rotation": [-1, 0, 0, 0]}})"), "same");
    EXPECT_EQ(differing_path(R"({"steps": [{"origin": [1, 2, 3]}]})", R"({"steps": [{"origin": [1, 2, 3.002]}]})"),
              "steps[0].origin");
    EXPECT_EQ(differing_path(R"({"hits": []})", R"({"hits": ["0x1"]})"), "length of hits");
    EXPECT_EQ(differing_path(R"({"position": {"origin": [100, 0, 0]}, "c": {"plane": [0, 0, 1, 0]}})",
                             R"({"position": {"origin": [100, 0, 0]}, "c": {"plane": [0.0005, 0, 1, -0.05]}})"),
              "same");
}

TEST(Answers, ANumberTooLargeForAFloatKeepsItsSign) {
    const Json logged = parse_json("[-1e300, 1e300, 1]");
    const float infinity = std::numeric_limits<float>::infinity();
    EXPECT_EQ(read_logged_vector(JsonField(logged)), Vec3(-infinity, infinity, 1));
}

TEST(JsonText, ReadsAsTheLibraryDoes) {
    const std::string text =
        R"({"b": [1, -2, 3.5, 1e3, 18446744073709551615, null, true, [], {}], "a": {"z": "\u00e9"}})";
    EXPECT_EQ(to_line(parse_json(text)), Json::parse(text).dump());
}

TEST(JsonValues, ALandblockIsReadInEitherForm) {
    const auto read = [](const Json& json) { return read_landblock(JsonField(json)); };
    EXPECT_EQ(read("0xA9B4"), LandblockId{0xA9B4});
    EXPECT_EQ(read("0xA9B40017"), LandblockId{0xA9B4});
    EXPECT_EQ(read(0xA9B4), LandblockId{0xA9B4});
    EXPECT_EQ(read(to_string(LandblockId{0})), LandblockId{0});
}

TEST(Scenes, AScaleMustBeOneThatAScenarioCanHold) {
    const Json spawn =
        parse_json(R"({"id": 1, "setup": 2, "position": {"cell": 1, "origin": [0, 0, 0]}, "scale": 1e30})");
    EXPECT_THAT([&] { read_spawn(JsonField(spawn)); }, fails_with("$.scale", "0.001 to 1000"));
}

} // namespace
} // namespace sweepscope::formats
