#include "core/engine/world/locate.h"
#include "core/formats/openac/dump_source.h"
#include "tests/support/made_up_dumps.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"

#include <nlohmann/json.hpp>

namespace sweepscope::formats {
namespace {

using test::dumped_box;
using test::dumped_room;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr CellId hall{0x01020100};
constexpr DatId house{0x01000123};
constexpr CellId demo_cellar{0x40400105};

// A hall of 8 by 6 m with its north side open, and a shell round it.
Dumps hall_and_house(const Vec3& origin = {60, 60, 10}) {
    Dumps dumps;
    dumps.cells[hall] = dumped_room(hall, Frame(origin), {{-4, -3, 0}, {4, 3, 3}}, {{test::north_face, 0xFFFF}});
    dumps.models[house] = dumped_box(house, {{-4.2f, -3.2f, 0}, {4.2f, 2, 4}});
    return dumps;
}

Dumps parse_changed_dump(const std::function<void(Json&)>& change) {
    Json json = parse_json(write_dump(hall_and_house().cells.at(hall)));
    change(json);
    Dumps dumps;
    parse_dump(to_line(json), "hall.json", dumps);
    return dumps;
}

TEST(Dump, ACellOfTheDatsComesBackFromItsDump) {
    const CellDump cell = dump_cell(*test::demo_world(), demo_cellar);
    Dumps dumps;
    parse_dump(write_dump(cell), "cell", dumps);
    const CellDump& read = dumps.cells.at(demo_cellar);
    EXPECT_EQ(read.physics, cell.physics);
    EXPECT_EQ(read.drawn, cell.drawn);
    EXPECT_EQ(read.visible_cells, cell.visible_cells);
    EXPECT_THAT(read.frame.localtoglobal({1, 2, 3}), test::is_near(cell.frame.localtoglobal({1, 2, 3}), 1e-5f));
    EXPECT_TRUE(dumps_are_of(dumps, test::demo_world()->shared_source()));

    dumps.cells.at(demo_cellar).physics[0].corners[0].z += 0.1f;
    EXPECT_FALSE(dumps_are_of(dumps, test::demo_world()->shared_source()));
}

TEST(Dump, AFaultNamesTheFileAndThePath) {
    EXPECT_THAT([] { parse_changed_dump([](Json& json) { json["ResolvedPolygons"][1]["Vertices"][0].erase("Y"); }); },
                test::fails_with("hall.json", "$.ResolvedPolygons[1].Vertices[0]", "\"Y\""));
    EXPECT_THAT([] { parse_changed_dump([](Json& json) { json["WorldTransform"]["M11"] = 2; }); },
                test::fails_with("$.WorldTransform", "not a rotation"));
    EXPECT_THAT([] { parse_changed_dump([](Json& json) { json["CellId"] = 5; }); }, test::fails_with("not an EnvCell"));
}

TEST(Dump, APolygonThatIsNotANumberCostsOnlyItself) {
    const Dumps dumps = parse_changed_dump([](Json& json) {
        json["ResolvedPolygons"][0]["Vertices"][0]["X"] = "NaN";
        json["ResolvedPolygons"][1]["Plane"]["Normal"]["X"] = "Infinity";
    });
    EXPECT_EQ(dumps.cells.at(hall).physics.size(), 4U);
    EXPECT_THAT(dumps.warnings, ElementsAre(HasSubstr("left out 1 polygon")));
}

TEST(Dump, AModelWithNoRadiusGetsTheSphereOfItsCorners) {
    GfxObjDump model = dumped_box(house, {{0, 0, 0}, {2, 4, 4}});
    model.bounds = {};
    Dumps dumps;
    parse_dump(write_dump(model), "model", dumps);
    EXPECT_EQ(dumps.models.at(house).bounds, (Sphere{{1, 2, 2}, 3}));
}

TEST(Dump, AFolderIsReadByContent) {
    const test::ScratchFolder folder;
    const Dumps made = hall_and_house();
    folder.write("Renamed.JSON", "\xEF\xBB\xBF" + write_dump(made.cells.at(hall)));
    folder.write(dump_file_name(house), write_dump(made.models.at(house)));
    folder.write("notes.json", "not JSON");
    const Dumps dumps = read_dumps(folder.path());
    EXPECT_TRUE(dumps.cells.contains(hall) && dumps.models.contains(house));
    EXPECT_THAT(dumps.warnings, IsEmpty());

    folder.write("0x01020101.json", "");
    EXPECT_THAT([&] { read_dumps(folder.path()); }, test::fails_with("0x01020101.json"));
}

TEST(DumpSource, ARoomHoldsWhatIsInsideItsWallsAndPortals) {
    const World world(make_dump_source(hall_and_house(), {}, nullptr).source);
    WorldView view(world);
    const EnvCell* room = view.env_cell(hall);
    ASSERT_NE(room, nullptr);
    EXPECT_TRUE(room->point_in_cell({63, 62.9f, 11}));
    EXPECT_FALSE(room->point_in_cell({63, 63.1f, 11}));
    EXPECT_FALSE(room->point_in_cell({64.1f, 60, 11}));
    EXPECT_TRUE(room->seen_outside);
    EXPECT_THAT(view.landblock(hall.landblock()).problems, IsEmpty());
}

TEST(DumpSource, PortalsAreMatchedByCellAndPlane) {
    constexpr CellId annex{0x01020101};
    Dumps dumps;
    dumps.cells[hall] = dumped_room(hall, {}, {{0, 0, 0}, {4, 4, 3}}, {{test::north_face, annex.number()}});
    dumps.cells[annex] = dumped_room(annex, Frame({0, 4, 0}), {{0, 0, 0}, {4, 4, 3}},
                                     {{test::north_face, hall.number()}, {test::south_face, hall.number()}});
    const World world(make_dump_source(dumps, {}, nullptr).source);
    EXPECT_EQ(WorldView(world).env_cell(hall)->portals.at(0).other_portal, 1);
}

TEST(DumpSource, TheModelThatFitsTheCellsIsAssumedToBeTheirShell) {
    constexpr DatId table{0x01000001};
    Dumps dumps = hall_and_house();
    dumps.models[table] = dumped_box(table, {{0, 0, 0}, {1, 1, 1}});
    const DumpSource made = make_dump_source(dumps, {}, nullptr);
    EXPECT_THAT(*made.used.shells, ElementsAre(StandInShell{house, Position{hall, Frame({60, 60, 10})}}));
    EXPECT_THAT(made.assumptions, Contains(HasSubstr("0x01000123 is assumed to be the shell")));
    EXPECT_THAT(made.assumptions, Contains(HasSubstr("0x01000001 stands nowhere")));

    EXPECT_THAT(*make_dump_source(dumps, {}, nullptr, std::array{house}).used.shells, IsEmpty());
    EXPECT_THAT(*make_dump_source(dumps, {std::vector<StandInShell>{}}, nullptr).used.shells, IsEmpty());
}

TEST(DumpSource, ABuildingDumpedAwayFromTheClientsCentreGoesBackToItsLandblock) {
    const World world(make_dump_source(hall_and_house({60 + 384, 60 - 192, 10}), {}, nullptr).source);
    WorldView view(world);
    EXPECT_EQ(view.env_cell(hall)->position.frame.origin, Vec3(60, 60, 10));
    EXPECT_EQ(view.landblock(hall.landblock()).buildings.at(0).shell.object.position.frame.origin, Vec3(60, 60, 10));
}

TEST(DumpSource, FloorsSupplyOnlyWhatNoDumpHas) {
    const StandInFloor dumped{hall, test::floor_face(10, 56, 64, 57, 63)};
    const StandInFloor step{hall, test::floor_face(10.3f, 58, 59, 58, 59)};
    const std::vector<Vec3> triangle{{48, 48, 10}, {72, 48, 10}, {72, 72, 12}};
    const StandInFloor terrain{{0x01020013}, triangle};
    const DumpSource made =
        make_dump_source(hall_and_house(), {{}, {dumped, step, {hall, triangle}, terrain}}, nullptr);
    EXPECT_THAT(made.used.floors, ElementsAre(step, terrain));

    const World world(made.source);
    WorldView view(world);
    EXPECT_EQ(view.static_shadows(*view.cell(hall)).size(), 1U);
    EXPECT_NEAR(*terrain_height(view, hall.landblock(), {71.99f, 71.99f, 0}), 12, 0.01);
    EXPECT_NEAR(*terrain_height(view, hall.landblock(), {5, 5, 0}), 10, 0.01);

    const Json saved = to_json(made.used);
    EXPECT_EQ(read_stand_ins(JsonField(saved)), made.used);
}

TEST(DumpSource, TheDatsWin) {
    Dumps dumps;
    dumps.cells[demo_cellar] = dumped_room(demo_cellar, {}, {{0, 0, 0}, {1, 1, 1}}, {});
    const DumpSource made = make_dump_source(dumps, {}, test::demo_world()->shared_source());
    EXPECT_THAT(made.assumptions, IsEmpty());
    EXPECT_EQ(dump_cell(World(made.source), demo_cellar).physics, dump_cell(*test::demo_world(), demo_cellar).physics);
}

} // namespace
} // namespace sweepscope::formats
