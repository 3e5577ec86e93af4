#include "core/engine/dat/source.h"
#include "core/formats/mesh/collision_mesh.h"
#include "core/model/scenario/edits.h"
#include "core/tools/repro/bug_report.h"
#include "core/tools/repro/mesh_object.h"
#include "tests/formats/mesh/mesh_samples.h"
#include "tests/support/made_up_motions.h"
#include "tests/tools/repro/repro_samples.h"

#include <ranges>

namespace sweepscope::repro {
namespace {

using test::fails_with;
using testing::HasSubstr;

using Fixtures = Exporting;

std::size_t count_records(const Scenario& fixture, dat::RecordType type) {
    return dat::ids_of(*fixture.world.records.source, type).size();
}

void expect_same_places(const sweepscope::Run& a, const sweepscope::Run& b, Tick first) {
    ASSERT_EQ(a.last_tick(), b.last_tick());
    for (Tick tick = first; tick <= a.last_tick(); ++tick) {
        for (std::size_t track = 0; track < b.tracks().size(); ++track) {
            ASSERT_EQ(a.sample(*a.find_track(b.tracks()[track].id), tick).position(), b.sample(track, tick).position())
                << "at tick " << tick;
        }
    }
}

TEST_F(Fixtures, OfTheDoorAreSmallAndStillShowItsBug) {
    const auto run = example_run("cottage-door");
    const Tick hit = first_hit(run);
    EXPECT_LT(exported(run, {hit, hit}, Format::Fixture, "tick.sweep").staging->bytes(), 100'000);
    EXPECT_LT(exported(run, Cut::whole(run), Format::Fixture, "whole.sweep").staging->bytes(), 300'000);
    for (const char* name : {"tick.sweep", "whole.sweep"}) {
        const Scenario fixture = load_scenario(at(name));
        EXPECT_TRUE(run_scenario(fixture).passed());
        EXPECT_EQ(count_records(fixture, dat::RecordType::Surface) +
                      count_records(fixture, dat::RecordType::RenderSurface),
                  0);
        EXPECT_LT(count_records(fixture, dat::RecordType::EnvCell), 8);
    }
    EXPECT_FALSE(run_with(load_scenario(at("whole.sweep")), "door-bounding-cylinder").passed());
}

TEST_F(Fixtures, OfEveryExampleActAsItDoesWithAndWithoutItsBug) {
    for (const auto& path : example_paths()) {
        SCOPED_TRACE(to_utf8(path.filename()));
        const auto run = run_scenario(load_scenario(path));
        const Tick last = std::min(run.last_tick(), static_cast<Tick>(600 / run.tracks().size()));
        const Scenario fixture = exported_fixture(run, {run.first_tick(), last});
        const Scenario original = slice(run, run.first_tick(), last);
        expect_same_places(run_scenario(original), run_scenario(fixture), 0);
        if (!original.bug.empty()) {
            expect_same_places(run_with(original, original.bug), run_with(fixture, original.bug), 0);
        }
    }
}

TEST_F(Fixtures, KeepWhatOnlyASwitchTouches) {
    const auto run = example_run("cellar-ramp");
    Scenario buggy = run.scenario();
    buggy.rules = with_deviation({}, "building-radial-query");
    const auto stuck = run_scenario(buggy);
    Tick parting = 1;
    while (stuck.sample(0, parting).origin == run.sample(0, parting).origin) {
        ++parting;
    }
    Scenario unnamed = run.scenario();
    unnamed.bug.clear();
    unnamed.expectations.clear();
    const Scenario fixture = exported_fixture(run_scenario(unnamed), {parting, parting, true});
    EXPECT_TRUE(run_scenario(fixture).passed());
    EXPECT_FALSE(run_with(fixture, "building-radial-query").passed());
    EXPECT_EQ(run_with(fixture, "building-radial-query").sample(0, parting).origin, stuck.sample(0, parting).origin);
}

TEST_F(Fixtures, KeepTheAnimationsThatAMoverRunsBy) {
    test::TestWorld world;
    test::add_human_motions(world.records, 2);
    Scenario scenario{.world = embedded_source(world.source()),
                      .ticks = 40,
                      .movers = {{.id = {0x50000001}, .position = test::TestWorld::outdoors({50, 50, 0.005f})}}};
    drive(scenario, scenario.movers[0].id, 1, {Key::Forward, Key::Run});
    drive(scenario, scenario.movers[0].id, 20, {Key::Run});
    const auto run = run_scenario(scenario);
    EXPECT_NEAR(run.sample(0, 40).origin.y - run.sample(0, 19).origin.y, 2, 1e-3);
    EXPECT_EQ(run_scenario(exported_fixture(run, {3, 40})).sample(0, 40).origin, run.sample(0, 40).origin);
}

TEST_F(Fixtures, CarryTheRulesAndTheFailure) {
    const auto run = run_with(load_scenario(example_path("cottage-door")), "door-bounding-cylinder");
    const Scenario fixture = exported_fixture(run, {run.first_tick(), run.last_tick(), true});
    EXPECT_EQ(fixture.rules, run.scenario().rules);
    EXPECT_EQ(run_scenario(fixture).failures().at(0).tick, run.failures().at(0).tick);
}

TEST_F(Fixtures, MinimisingDropsTicksMoversObjectsAndCells) {
    Scenario scenario = load_scenario(example_path("cottage-door"));
    scenario.expectations.clear();
    scenario.bug.clear();
    scenario.movers.push_back({.id = {0x50000099}, .position = {{0x01400100}, Frame({0, 0, -5.995f})}});
    const auto run = run_scenario(scenario);
    const Tick hit = first_hit(run);
    const Scenario plain = exported_fixture(run, {0, hit});
    const Scenario least = exported_fixture(run, {0, hit, true, scenario.movers[0].id});
    EXPECT_EQ(std::pair(plain.movers.size(), least.movers.size()), std::pair(scenario.movers.size(), std::size_t{1}));
    EXPECT_GT(least.first_tick(), plain.first_tick());
    EXPECT_LT(count_records(least, dat::RecordType::EnvCell), count_records(plain, dat::RecordType::EnvCell));
    EXPECT_LT(count_records(least, dat::RecordType::GfxObj), count_records(plain, dat::RecordType::GfxObj));
    EXPECT_EQ(run_scenario(least).sample(0, hit).position(), run.sample(0, hit).position());
    EXPECT_EQ(run_scenario(least).hits(0, hit), run.hits(0, hit));
}

TEST_F(Fixtures, KeepAnExpectationAboutSceneryTrue) {
    const auto world = open_world({});
    const auto woods = world->world->landblock({0x3F41});
    const auto is_tree = [](const Object& object) { return !object.model->cylspheres.empty(); };
    const Object& tree = *std::ranges::find_if(std::views::reverse(woods->statics), is_tree);
    SweepRequest request{human_mover(), tree.position, tree.position};
    request.from.frame.origin += Vec3(0, -2.5f, 0.8f);
    request.to.frame.origin.z += 0.8f;
    const ObjectId probe{0x60000001};
    const sweepscope::Run run(world, {.probes = {{probe, "probe", SweepProbe{request}}},
                                      .expectations = {{probe, {}, {}, expect::Hit{tree.ref}}}});
    ASSERT_TRUE(run.passed());
    const auto replayed = run_scenario(exported_fixture(run, {0, 0, true}));
    EXPECT_TRUE(replayed.passed());
    EXPECT_EQ(replayed.world().landblock({0x3F41})->statics.size(), 1);
}

TEST_F(Fixtures, HoldAnImportedMeshLikeAnythingElse) {
    const Position ground{{0x40400013}, Frame({60, 60, 94.005f})};
    Scenario scenario{.ticks = 60, .movers = {{.id = {0x50000001}, .position = ground}}};
    add_input(scenario, {1, scenario.movers[0].id, input::SetVelocity{{0, 4, 2}}});
    const auto wall = formats::make_collision_mesh(formats::parse_mesh(test::box_obj(4, 3, 1), "wall.obj"), {});
    const ObjectId id =
        add_mesh_object(scenario, *open_world({})->world, wall, "wall", {ground.cell, Frame({58, 61, 94})});
    save_scenario(scenario, at("built.sweep"));
    const auto run = run_scenario(load_scenario(at("built.sweep")));
    EXPECT_EQ(run.hits(0, first_hit(run)), std::vector{id});
    expect_same_places(run, run_scenario(exported_fixture(run, Cut::whole(run))), 0);
    EXPECT_THAT(exported(run, Cut::whole(run), Format::Dats, "dats").warnings, testing::IsEmpty());
}

TEST_F(Fixtures, AreRefusedForTicksThatTheRunLacks) {
    const auto run = example_run("cellar-ramp");
    EXPECT_THAT([&] { exported_fixture(run, {5, 9999}); }, fails_with("the run has ticks 0 to"));
    EXPECT_THAT([&] { exported_fixture(run, {5, 4}); }, fails_with("ticks 5 to 4"));
    EXPECT_THAT([&] { exported_fixture(run_scenario({}), {}); }, fails_with("no mover and no probe"));
}

TEST(BugReport, HasTheLocationExplanationRulesAndCommand) {
    Scenario scenario = load_scenario(example_path("cottage-door"));
    scenario.name = "<b>@all\n# [x](y)";
    scenario.rules = with_deviation({}, "short-head-sphere");
    const auto run = run_scenario(scenario);
    const Tick hit = first_hit(run);
    const std::string report = bug_report(run, hit, run.tracks()[0].id, "folder/my $door.sweep");
    EXPECT_THAT(report, testing::StartsWith(R"(### \<b\>\@all \# \[x\](y): )"));
    EXPECT_THAT(report, HasSubstr("- Location: `@teleloc " + to_string(run.sample(0, hit).position())));
    EXPECT_THAT(report, HasSubstr(to_string(run.hits(0, hit).at(0))));
    EXPECT_THAT(report, HasSubstr("- Rules: retail with `short-head-sphere`"));
    EXPECT_THAT(report, HasSubstr("    sweepscope-cli run 'my $door.sweep' --explain\n"));
}

} // namespace
} // namespace sweepscope::repro
