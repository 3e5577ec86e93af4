// The game's dats are not to hand, so each kind of fact is tried on small dats that are built to hold it.
#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/engine/dat/dat_writer.h"
#include "core/engine/dat/folder.h"
#include "core/tools/selftest/selftest.h"
#include "tests/support/made_up_motions.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"

#include <sstream>

namespace sweepscope::test {
namespace {

using namespace selftest;
using testing::HasSubstr;
using Change = std::function<void(TestWorld&)>;

/// The shipped table, as if the iteration that a DatWriter gives were the game's last.
FactTable table_for_small_dats() {
    FactTable table = retail_facts();
    table.editions = {{dat::Role::Portal, {1}}, {dat::Role::Cell, {1}}, {dat::Role::Highres, {1}}};
    return table;
}

FactTable only(const Fact& fact) {
    FactTable table = table_for_small_dats();
    table.facts = {fact};
    return table;
}

Fact retail_fact(std::string_view name) {
    static const FactTable table = retail_facts();
    const auto found = std::ranges::find(table.facts, name, &Fact::name);
    return table.facts.at(static_cast<std::size_t>(found - table.facts.begin()));
}

/// For a fact about thousands of records: its check, with the figures of a small world.
Fact scaled_down(std::string_view name, std::string_view expected) {
    Fact fact = retail_fact(name);
    fact.expected = Json::parse(expected);
    fact.varies = false;
    return fact;
}

SelfTest test_world(const TestWorld& world, const FactTable& table) {
    const ScratchFolder folder;
    const auto source = world.source();
    for (const dat::Role role : {dat::Role::Portal, dat::Role::Cell}) {
        std::stringstream bytes;
        dat::DatWriter writer(bytes, role);
        for (const auto& [key, record] : source->records()) {
            if ((key.kind == dat::Kind::Cell) == (role == dat::Role::Cell)) {
                writer.add(key.id, record);
            }
        }
        writer.finish();
        folder.write(dat::standard_name(role), bytes.str());
    }
    Progress progress;
    return run_selftest(folder.path(), table, progress);
}

void expect_pass_then_fail(const Fact& fact, TestWorld world, const Change& spoil) {
    SCOPED_TRACE(fact.name);
    const CheckedFact sound = test_world(world, only(fact)).outcomes.at(0);
    EXPECT_EQ(sound.result, Result::Holds) << sound.reason;
    spoil(world);
    const CheckedFact spoiled = test_world(world, only(fact)).outcomes.at(0);
    EXPECT_EQ(spoiled.result, fact.basis == Basis::OtherEngine ? Result::Differs : Result::Fails);
    EXPECT_NE(spoiled.reason, "");
}

void put_terrain(TestWorld& world, std::uint16_t landblock, std::uint8_t height, std::uint16_t word = 0) {
    dat::LandBlock block{.id = LandblockId{landblock}.terrain_record()};
    block.height.fill(height);
    block.terrain.fill(word);
    world.records.put(block);
}

void add_a_model(TestWorld& world) {
    world.add_gfx_obj(box_polygons({{0, 0, 0}, {1, 1, 1}}), true);
}

TEST(SelfTest, FactsAboutWholeFiles) {
    const std::size_t records = std::ranges::count(TestWorld().source()->records(), dat::Kind::Portal,
                                                   [](const auto& record) { return record.first.kind; });
    expect_pass_then_fail(scaled_down("The portal dat's size", fmt::format(R"({{"entries": {}}})", records + 1)), {},
                          add_a_model);
    TestWorld world;
    add_a_model(world);
    expect_pass_then_fail(scaled_down("GfxObjs' physics trees", R"({"physicsPolygons": 6})"), world, add_a_model);
    expect_pass_then_fail(retail_fact("Every record of the portal dat parses exactly"), {}, [](TestWorld& damaged) {
        damaged.records.put({dat::Kind::Portal, {0x01000777}}, "too short");
    });
    for (const std::size_t vertex : {4, 36, 44, 76}) {
        expect_pass_then_fail(retail_fact("Neighbouring landblocks meet at equal heights"), {},
                              [vertex](TestWorld& torn) { torn.terrain.height.at(vertex) = 1; });
    }
}

TEST(SelfTest, FactsAboutRecordsAndModels) {
    TestWorld world;
    world.records.put(dat::Surface{.id = {0x08000219}, .colour = 0xFF6F3916});
    expect_pass_then_fail(retail_fact("Surface 0x08000219"), world,
                          [](TestWorld& other) { other.records.put(dat::Surface{.id = {0x08000219}}); });

    const auto put_static = [](TestWorld& into, float top) {
        const DatId made = into.add_setup({.parts = {into.add_gfx_obj(box_polygons({{0, 0, 0}, {1, 1, top}}), true)}});
        auto setup = *dat::load<dat::Setup>(into.records, made);
        setup.id = {0x02000120};
        into.records.put(setup);
    };
    put_static(world, 0.507f);
    expect_pass_then_fail(retail_fact("The height of the static 0x02000120"), world,
                          [&](TestWorld& taller) { put_static(taller, 0.51f); });
}

void put_double_door(TestWorld& world, float placed_degrees) {
    const auto leaves = [](float degrees) {
        std::vector frames{Frame({-1, degrees / 60, 0}), Frame({1, degrees / 60, 0})};
        frames[0].set_heading(360 - degrees);
        frames[1].set_heading(degrees);
        return dat::AnimFrame{frames};
    };
    const DatId leaf = world.add_gfx_obj({});
    world.records.put(
        dat::Setup{.id = {0x0200024F}, .parts = {leaf, leaf}, .placements = {{0, leaves(placed_degrees)}}});
    world.records.put(dat::Animation{.id = {0x03000559}, .num_parts = 2, .part_frames = {leaves(0), leaves(90)}});
    world.records.put(dat::MotionTable{.id = {0x09000016},
                                       .default_style = 0x8000003D,
                                       .cycles = {{.key = 0x003D000C, .anims = {{{0x03000559}, 0, 0}}},
                                                  {.key = 0x003D000B, .anims = {{{0x03000559}, 1, 1}}}}});
}

TEST(SelfTest, TheFactAboutADoorsSwing) {
    TestWorld world;
    put_double_door(world, 30);
    expect_pass_then_fail(retail_fact("The Academy door's placement is ajar"), world,
                          [](TestWorld& shut) { put_double_door(shut, 0); });
}

TestWorld world_with_house(float west) {
    TestWorld world;
    const Box volume{{west, -10, 0}, {west + 4, 60, 3}};
    const PolygonCorners doorway = room_faces(volume)[0];
    world.add_room({.number = 0x170,
                    .volume = volume,
                    .physics = {floor_face(0, west, west + 4, -10, 60)},
                    .portals = {{doorway}}});
    world.add_building(world.add_gfx_obj({}), Frame({west + 2, 25, 0}), {0x170});
    return world;
}

TEST(SelfTest, FactsAboutCells) {
    expect_pass_then_fail(retail_fact("A point of the doorway 0xA9B40170"), world_with_house(4),
                          [](TestWorld& moved) { moved = world_with_house(7); });
    expect_pass_then_fail(scaled_down("Holtburg's EnvCells", R"({"envCells": 1, "buildings": 1})"), world_with_house(4),
                          [](TestWorld& bare) { bare = {}; });

    TestWorld sea;
    put_terrain(sea, 0xB0B0, 0, 20 << 2);
    put_terrain(sea, 0xAFB0, 0);
    for (const char* name : {"Landblock 0xB0B0 is all water", "A walker cannot enter landblock 0xB0B0"}) {
        expect_pass_then_fail(retail_fact(name), sea, [](TestWorld& dry) { put_terrain(dry, 0xB0B0, 0); });
    }
}

TEST(SelfTest, FactsAboutStandingAndWalking) {
    for (const char* name : {"A human stands at 0xA9B30010 (38.9, 168.6)", "A human stands at 0xA9B3001F (77.0, 163.5)",
                             "A slope pushes a runner 48.8 mm aside"}) {
        expect_pass_then_fail(retail_fact(name), hillside_world(),
                              [](TestWorld& flat) { put_terrain(flat, 0xA9B3, 47); });
    }
    expect_pass_then_fail(retail_fact("A walk across two landblock borders"), {},
                          [](TestWorld& flooded) { put_terrain(flooded, 0xAAB4, 0, 20 << 2); });
    expect_pass_then_fail(scaled_down("Holtburg's doorways lead into their rooms", R"({"portals": 1, "entered": 1})"),
                          world_with_house(4), [](TestWorld& blocked) {
                              blocked.add_static(blocked.add_gfx_obj(box_polygons({{0, -5, 0}, {0.2f, 5, 3}}), true),
                                                 Frame({3, 25, 0}));
                          });
    expect_pass_then_fail(scaled_down("A human dropped round Holtburg rests on the ground",
                                      R"({"cells": 576, "withWater": 0, "worstError": 0})"),
                          {}, [](TestWorld& wet) { wet.terrain.terrain[40] = 20 << 2; });
}

TEST(SelfTest, FactsAboutRunningUseTheDatsOwnAnimations) {
    TestWorld world = hillside_world();
    EXPECT_THAT(test_world(world, only(retail_fact("A run across Holtburg"))).outcomes.at(0).reason,
                HasSubstr("lack the human's MotionTable"));
    add_human_motions(world.records);
    for (const char* name : {"A run across Holtburg", "Stopping a run takes 0.78844 m"}) {
        expect_pass_then_fail(retail_fact(name), world,
                              [](TestWorld& other) { add_human_motions(other.records, 0.7f); });
    }
    EXPECT_EQ(test_world(world, only(retail_fact("Starting a run costs 0.567 m"))).count(Result::Holds), 1);
}

TEST(SelfTest, EveryShippedCheckIsWellFormedAndHasItsOwnName) {
    TestWorld world = hillside_world();
    add_human_motions(world.records);
    std::set<std::string> names;
    for (const CheckedFact& outcome : test_world(world, table_for_small_dats()).outcomes) {
        EXPECT_TRUE(names.insert(outcome.fact.name).second) << outcome.fact.name;
        EXPECT_THAT(outcome.reason, testing::Not(HasSubstr("$"))) << "an error names a JSON path";
    }
}

TEST(SelfTest, NoFactAppliesToAnotherIterationAndThatIsNotFine) {
    Progress progress;
    const SelfTest test = run_selftest(demo_world_directory(), retail_facts(), progress);
    EXPECT_EQ(test.count(Result::NotApplying), test.outcomes.size());
    EXPECT_FALSE(test.coverage.complete());
    EXPECT_THAT(summary_text(test), testing::AllOf(HasSubstr("Nothing was checked"), HasSubstr("not iteration 2072")));
}

TEST(SelfTest, AnEditedDatExcusesOnlyWhatTheEditCanHaveChanged) {
    const auto outcome_of = [](const char* name, const std::function<void(FactTable&)>& change) {
        FactTable table = only(retail_fact(name));
        change(table);
        return test_world({}, table).outcomes.at(0);
    };
    const auto resized = [](FactTable& table) { table.editions[dat::Role::Portal].bytes = 1; };
    const auto written_later = [](FactTable& table) { table.last_date = 0; };
    EXPECT_THAT(outcome_of("GfxObjs, by their flags", resized).reason, HasSubstr("portal dat has been edited"));
    EXPECT_EQ(outcome_of("Surface 0x08000219", resized).result, Result::NotApplying);
    EXPECT_EQ(outcome_of("Holtburg's terrain", resized).result, Result::Fails);
    EXPECT_THAT(outcome_of("Holtburg's terrain", written_later).reason, HasSubstr("0xA9B4FFFF has been edited"));

    const SelfTest varying = test_world({}, only(retail_fact("The cell dat's size")));
    EXPECT_EQ(varying.outcomes.at(0).result, Result::NotApplying);
    EXPECT_TRUE(varying.coverage.complete());
}

TEST(SelfTest, TheSummaryKeepsOtherEnginesApartAndHoldsNoPath) {
    TestWorld world;
    world.records.put({dat::Kind::Portal, {0x01000777}}, "too short");
    put_terrain(world, 0xB0B0, 0);
    FactTable table = only(retail_fact("Landblock 0xB0B0 is all water"));
    table.facts.push_back(retail_fact("Every record of the portal dat parses exactly"));
    const std::string summary = summary_text(test_world(world, table));
    EXPECT_THAT(
        summary,
        testing::AllOf(HasSubstr("Failing:\n- Every record"), HasSubstr("GfxObj 0x01000777"),
                       HasSubstr("at fault:\n- Landblock 0xB0B0 is all water [Lifestone]: allWater is 0, not 1")));
    EXPECT_THAT(summary, testing::Not(HasSubstr("client_portal.dat")));
}

} // namespace
} // namespace sweepscope::test
