#include "core/tools/draw/world_map.h"
#include "core/tools/inspect/bookmarks.h"
#include "core/tools/inspect/destination.h"
#include "tests/support/matchers.h"
#include "tests/tools/inspect/demo_level.h"

namespace sweepscope::inspect {
namespace {

using test::fails_with;
using testing::ElementsAre;

class Destinations : public testing::Test {
protected:
    Destination first(std::string_view text) {
        return find_destinations(level, formats::parse_location(text), progress).at(0);
    }

    Level level = test::demo_level();
    Progress progress;
};

TEST_F(Destinations, APositionIsTakenToTheCellThatHoldsIt) {
    EXPECT_EQ(first("0x40400101 [83 107.5 94.005]").note, "");
    const Destination repaired = first("0x40400101 [83 112.2 94.005]");
    EXPECT_EQ(repaired.element, Element::of(CellId{0x40400103}));
    EXPECT_THAT(repaired.note, testing::HasSubstr("not in 0x40400101"));
}

TEST_F(Destinations, MapCoordinatesLandOnTheTerrain) {
    const Destination found = first(formats::map_coordinates(LandCoord::of({0x4040001D})));
    EXPECT_THAT(found.position->frame.origin, test::is_near({84, 108, 94}));
}

TEST_F(Destinations, APluginsZIsTheHeightIndoorsAndInDungeons) {
    const auto expect_at = [&](const char* text, std::uint32_t cell, const Vec3& origin) {
        const Position found = first(text).position.value();
        EXPECT_EQ(found.cell, CellId{cell}) << text;
        EXPECT_LT(length(found.frame.origin - origin), 0.02f) << text;
    };
    expect_at("50.2771S, 50.3875W, 0.379Z\n", 0x40400105, {87, 113.496f, 90.96f});
    expect_at("50.5S, 50.3W, 0.5Z", 0x40400023, {108, 60, 120});
    expect_at("50.78125S, 101.15W, -0.025Z", 0x01400101, {0, -7.5f, -6});
}

TEST_F(Destinations, AnIdInALineIsAsGoodAsTheBareId) {
    EXPECT_EQ(first("12:00:01 cell dat lacks record 3F3FFFFE, skipped").element, Element::of(LandblockId{0x3F3F}));
    EXPECT_EQ(first("20250114 stuck in cell=0x40400105.").element, Element::of(CellId{0x40400105}));
    EXPECT_EQ(first("0x40400105 failed to load").element, Element::of(CellId{0x40400105}));
    EXPECT_EQ(first("Loading landblock 0140").element, Element::of(LandblockId{0x0140}));
}

TEST_F(Destinations, AnIdIsWhateverTheWorldHasUnderIt) {
    EXPECT_EQ(first("0x40400105").element, Element::of(CellId{0x40400105}));
    EXPECT_EQ(first("0x0140").element, Element::of(LandblockId{0x0140}));
    EXPECT_EQ(first("0x4040FFFE").element, Element::of(LandblockId{0x4040}));
    EXPECT_EQ(first("0x02000005").element, Element::of(DatId{0x02000005}));
    EXPECT_EQ(first("0x74040000").element, Element::of(test::sql_door));
    EXPECT_EQ(first("0x70140000").position->cell.landblock(), LandblockId{0x0140});
}

TEST_F(Destinations, ANameIsFoundWhetherOrNotItsLandblockIsPopulated) {
    EXPECT_EQ(first("miller").element, Element::of(test::sql_miller));
    EXPECT_EQ(first("old CHEST").element, Element::of(test::sql_far_chest));
}

TEST_F(Destinations, WhatIsNotThereIsNamed) {
    EXPECT_THAT([&] { first("0xA9B40100 [1 2 3]"); }, fails_with("0xA9B40100", "not in these dats"));
    EXPECT_THAT([&] { first("42.1N 33.6E"); }, fails_with("no terrain", "0xA9B4FFFF"));
    EXPECT_THAT([&] { first("0x12345678"); }, fails_with("0x12345678"));
    EXPECT_THAT([&] { first("A9B4"); }, fails_with("0xA9B4FFFF"));
    EXPECT_THAT([&] { first("Asheron"); }, fails_with("Asheron"));
}

TEST_F(Destinations, AModelIsFoundAsItselfAndAsAPart) {
    test::TestWorld world;
    const DatId slab = world.add_gfx_obj(test::box_polygons({{0, 0, 0}, {1, 1, 1}}));
    const DatId other = world.add_gfx_obj({});
    world.add_static(slab, Frame({10, 10, 0}));
    world.add_static(other, Frame({20, 10, 0}));
    world.add_static(world.add_setup({.parts = {other, slab}}), Frame({30, 10, 0}));
    const auto uses = find_all_uses({world.build()}, slab, progress);
    ASSERT_EQ(uses.size(), 2);
    EXPECT_EQ(uses[1].position->frame.origin.x, 30);
}

TEST_F(Destinations, SearchingTheWholeWorldMissesNoSceneryAndNoInstance) {
    const std::vector<LandblockId> all = level.world->landblock_ids();
    for (const DatId model : dat::ids_of(level.world->source(), dat::RecordType::Setup)) {
        EXPECT_EQ(find_all_uses(level, model, progress).size(), find_uses(level, model, all, progress).size())
            << to_string(model);
    }
    EXPECT_THAT(find_all_uses(level, {0x02000008}, progress),
                testing::Contains(testing::Field(&Destination::element, Element::of(test::sql_far_chest))));
}

TEST(WorldMap, HasNorthAtTheTopAndListsOnlyDungeons) {
    Progress progress;
    const draw::WorldMap map = draw::world_map(test::demo_world()->source(), progress);
    const auto pixel = [&map](CellId cell) {
        const LandCoord at = LandCoord::of(cell);
        const int index = (map.height - 1 - (at.y - map.south_west.y)) * map.width + at.x - map.south_west.x;
        return map.pixels.at(index);
    };
    EXPECT_EQ(map.south_west.y, 0x3F * cells_per_side);
    EXPECT_EQ(pixel({0x40410008}) >> 24, 0xFF);
    EXPECT_EQ(pixel({0x48410008}), 0);
    const auto dungeons = draw::find_dungeons(test::demo_world()->source(), progress);
    ASSERT_EQ(dungeons.size(), 2);
    EXPECT_EQ(dungeons[0], (draw::Dungeon{{0x0140}, 238}));
}

TEST(Bookmarks, VersionOneStillReadsAndSavesWithoutLoss) {
    const auto read = parse_bookmarks(R"({"format": "sweepscope-bookmarks", "version": 1, "bookmarks": [
        {"name": "<b>Cellar</b>", "position": {"cell": "0x40400105", "origin": [86.2, 112.4, 90.905], "rotation": [1, 0, 0, 0]},
         "camera": {"landblock": "0x4040FFFF", "target": [86, 112, 92], "heading": 25, "pitch": -42, "distance": 9, "orthographic": false}},
        {"name": "Typed", "position": "@teleloc 0x40400101 [83 107.5 94.005]"}]})",
                                      "b.json");
    ASSERT_EQ(read.size(), 2);
    EXPECT_EQ(read[0].camera->distance, 9);
    EXPECT_EQ(read[1].position.cell, CellId{0x40400101});
    EXPECT_EQ(parse_bookmarks(write_bookmarks(read), "b.json"), read);
    EXPECT_TRUE(looks_like_bookmarks(write_bookmarks(read)));

    std::vector<Bookmark> mine{read[1]};
    EXPECT_EQ(merge_bookmarks(mine, read), 1);
    EXPECT_THAT(mine, ElementsAre(read[1], read[0]));
    EXPECT_THAT([] { parse_bookmarks(R"({"format": "sweepscope-bookmarks", "version": 2})", "b.json"); },
                fails_with("b.json", "newer"));
}

} // namespace
} // namespace sweepscope::inspect
