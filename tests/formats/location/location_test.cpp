#include "core/formats/location/location.h"
#include "core/formats/location/place.h"
#include "tests/support/matchers.h"

#include <random>

namespace sweepscope::formats {
namespace {

using test::fails_with;
using test::is_near;

template <class Kind>
Kind parsed_as(std::string_view text) {
    return std::get<Kind>(parse_location(text));
}

TEST(Location, FindsAPositionInWhateverHoldsIt) {
    for (const std::string_view text : {
             "0x7F0401AD [12.5 -28.25 0.005] 0 0 0 -1",
             "@teleloc 0x7F0401AD [12.500000 -28.250000 0.005000] 0.000000 0.000000 0.000000 -1.000000",
             "@TELELOC 7f0401ad 12.5 -28.25 5e-3 0 0 0 -1\r\n",
             "Your location is: 0x7F0401AD [12.5 -28.25 0.005] 0 0 0 -1.",
             "[12:30:01] [General] Bob says, \"stuck at 0x7F0401AD [12.5 -28.25 0.005] 0 0 0 -1, help!\"",
             "20240101 10:11:12 0x80000001 1 2 3 moved to 0x7F0401AD [12.5 -28.25 0.005] 0 0 0 -1",
             "\x1B[1;32m0x7F0401AD\x1B[0m [12.5 -28.25 0.005] 0 0 0 -1\x1B[0m",
             "/* @teleloc 0x7F0401AD [12.5 -28.25 0.005] 0 0 0 -1 */",
             "0x7F0401AD [12,500000 -28,250000 0,005000] 0,000000 0,000000 0,000000 -1,000000",
             "0x7F0401AD [12.5, -28.25, 0.005] (0, 0, 0, -1)",
             "0x7F0401AD,12.5,-28.25,0.005,0,0,0,-1",
             "0x7F0401AD\t12.5\t\u221228.25\u00A00.005 0 0 0 -2",
             "VALUES (0x77F04000, 412, 2130968997, 1, 2, 3); /* 0x7F0401AD [12.5 -28.25 0.005] 0 0 0 -1 */",
         }) {
        const auto position = parsed_as<Position>(text);
        EXPECT_EQ(position.cell, CellId{0x7F0401AD}) << text;
        EXPECT_THAT(position.frame.origin, is_near({12.5f, -28.25f, 0.005f}, 1e-6f)) << text;
        EXPECT_EQ(position.frame.rotation(), Quat(0, 0, 0, -1)) << text;
    }
}

TEST(Location, TheRotationIsOptionalButNeverPartial) {
    EXPECT_EQ(parse_position("1F60101 ignored @teleloc 1F60101 1 2 3"), (Position{{0x01F60101}, Frame({1, 2, 3})}));
    EXPECT_THAT([] { parse_position("0x01F60101 [1 2 3] 1 0"); }, fails_with("four numbers"));
}

TEST(Location, CellNumberZeroIsTheLandCellUnderTheOrigin) {
    const Position position = parse_position("0xA9B40000 [200 12 94]");
    EXPECT_EQ(position.cell, CellId{0xAAB40001});
    EXPECT_THAT(position.frame.origin, is_near({8, 12, 94}));
}

TEST(Location, SaysWhatIsWrong) {
    EXPECT_THAT([] { parse_location(" \n"); }, fails_with("@teleloc"));
    EXPECT_THAT([] { parse_location("0xA9B40050 [1 2 3]"); }, fails_with("0xA9B40050 is not a cell"));
    EXPECT_THAT([] { parse_location("0xA9B40001 [1 2]"); }, fails_with("not a position"));
    EXPECT_THAT([] { parse_location("0xA9B40001 [1 nan 3]"); }, fails_with("not a position"));
    EXPECT_THAT([] { parse_location("0xA9B40001 [1e30 2 3]"); }, fails_with("outside the world"));
    EXPECT_THAT([] { parse_location("0xA9B40001 [1 2 3] 0 0 0 0"); }, fails_with("not a rotation"));
    EXPECT_THAT([] { parse_location("103N 1E"); }, fails_with("off the map"));
    EXPECT_THAT([] { parse_location(std::string(location_length_limit + 1, '1')); }, fails_with("at most"));
}

TEST(Location, ReadsMapCoordinatesInAnyOrderAndSpelling) {
    for (const std::string_view text : {"42.1N, 33.6E", "42.1N33.6E", "33.6e 42.1n", "42.1 N, 33.6 E", "42,1N,33,6E",
                                        "meet me at (42.1N, 33.6E).", "42.1 north 33.6 east"}) {
        const auto place = parsed_as<Position>(text);
        EXPECT_EQ(place.cell, CellId{0xA9B4FFFF}) << text;
        EXPECT_THAT(place.frame.origin, is_near({84, 12, on_the_terrain})) << text;
    }
}

TEST(Location, EveryLandCellReadsBackFromItsCoordinates) {
    std::mt19937 random(5);
    std::vector<LandCoord> cells{{0, 0}, {2039, 2039}, {1019, 1018}};
    for (int i = 0; i < 300; ++i) {
        cells.push_back({static_cast<int>(random() % 2040), static_cast<int>(random() % 2040)});
    }
    for (const LandCoord cell : cells) {
        const auto place = parsed_as<Position>(map_coordinates(cell));
        EXPECT_EQ(LandCoord::under(place.cell.landblock(), place.frame.origin).id(), cell.id())
            << map_coordinates(cell);
    }
}

TEST(Location, TellsIdsElementsAndNamesApart) {
    EXPECT_EQ(parsed_as<LandblockId>("a9b4"), LandblockId{0xA9B4});
    EXPECT_EQ(parsed_as<LandblockId>("0x0140"), LandblockId{0x0140});
    EXPECT_EQ(parsed_as<BareId>(" `0x02000001` ").value, 0x02000001);
    EXPECT_EQ(parsed_as<BareId>("40400101").value, 0x40400101);
    EXPECT_EQ(parsed_as<BareId>("2847146311").value, 0xA9B40147);
    EXPECT_EQ(parsed_as<Element>("cell/0x40400101"), Element::of(CellId{0x40400101}));
    EXPECT_EQ(parsed_as<SpawnName>("\"Scribe Renald\"").text, "Scribe Renald");
    EXPECT_EQ(parsed_as<SpawnName>("2 new 3 eels").text, "2 new 3 eels");
}

} // namespace
} // namespace sweepscope::formats
