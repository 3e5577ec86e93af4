#include "core/formats/json/scenes.h"
#include "core/model/scenario/run.h"
#include "core/model/scenario/scenario_file.h"
#include "core/tools/captures/capture_scenario.h"
#include "tests/support/made_up_dumps.h"
#include "tests/tools/captures/replay_fixture.h"

namespace sweepscope::captures {
namespace {

using test::is_near;
using testing::ElementsAre;

class RealCapture : public ReplayTest {
protected:
    void SetUp() override {
        const auto found = test::shared_path("real/openac");
        if (!found) {
            GTEST_SKIP() << "no real captures";
        }
        real = *found;
    }

    void replay_cellar() {
        options.world.dumps = real / "issue98";
        replay_file(real / "issue98" / "live-capture.jsonl");
    }

    // The doorway and the door have no dumps, so they are built from their published figures.
    void replay_door() {
        constexpr CellId doorway{0xA9B40150};
        constexpr DatId slab{0x010044B5};
        constexpr Quat half_turn{0, 0, 0, 1};
        const Frame cottage({130.5f, 11.5f, 94}, half_turn);
        // Turned round, the cell's south side is the world's north.
        folder.write(formats::dump_file_name(doorway),
                     formats::write_dump(test::dumped_room(doorway, cottage, {{-3, -5.6f, 0}, {-1.1f, -5, 2.5f}},
                                                           {{test::south_face, 0xFFFF}, {test::north_face, 0x013F}})));
        const Vec3 middle{-0.006f, (0.252f - 0.009f) / 2, 1.275f};
        const Vec3 half = Vec3{1.925f, 0.261f, 2.49f} / 2.0f;
        folder.write(formats::dump_file_name(slab),
                     formats::write_dump(test::dumped_box(slab, {middle - half, middle + half})));

        Spawn door{{0x7A9B4015}, "Door", slab, {{0xA9B40029}, Frame({132.56f, 17.115f, 94}, half_turn)}};
        door.state = PhysicsState::from_bits(0x10008);
        const std::vector<formats::Scene> scenes{{"closed", {door}}};
        options.world.dumps = folder.path();
        options.world.scenes = folder.write("scenes.json", formats::to_line(formats::to_json(scenes)));
        options.world.scene = "closed";
        replay_file(real / "door-bug" / "live-capture.jsonl");
    }

    std::filesystem::path real;
};

TEST_F(RealCapture, RetailMeetsNoCeilingOnTheCellarRamp) {
    replay_cellar();
    EXPECT_THAT(agreements(), ElementsAre(Agreement::Matches, Agreement::Matches, Agreement::Differs));
    const SweepResult retail = retail_result(2);
    EXPECT_THAT(retail.position.frame.origin, is_near({141.386f, 7.030f, 92.940f}));
    EXPECT_FALSE(retail.collisions.collision_normal.valid);
    EXPECT_TRUE(capture.listing.entries[0].still && capture.listing.entries[1].still);
    EXPECT_TRUE(capture.listing.entries[2].stuck());
    EXPECT_EQ(capture.listing.entries[2].mover_switch->name, "short-head-sphere");
}

TEST_F(RealCapture, TheRadialQueryAloneExplainsTheCellar) {
    replay_cellar();
    const CaptureDiagnosis found = diagnosis();
    EXPECT_THAT(found.switches_for(2), ElementsAre(SwitchNames{"building-radial-query"}));
    EXPECT_EQ(found.causes.at(0).switches, SwitchNames{"building-radial-query"});
}

TEST_F(RealCapture, WithoutTheShellNothingIsOffered) {
    options.world.stand_ins.shells.emplace();
    replay_cellar();
    EXPECT_THAT(diagnosis().explained_by, testing::IsEmpty());
}

TEST_F(RealCapture, ASavedScenarioKeepsTheStandIns) {
    replay_cellar();
    const std::filesystem::path path = folder.path() / "cellar.sweep";
    save_scenario(capture_scenario(capture, std::array<std::size_t, 1>{2}), path);
    Scenario scenario = load_scenario(path);
    const auto end_of = [](const Scenario& of) {
        return sweepscope::Run(open_world(of.world), of).sample(0, 0).origin;
    };
    EXPECT_THAT(end_of(scenario), is_near({141.386f, 7.030f, 92.940f}));
    scenario.rules.building_radial_query = true;
    EXPECT_THAT(end_of(scenario), is_near({141.386f, 7.224f, 92.739f}));
}

TEST_F(RealCapture, TheClosedDoorStopsTheMoverFromBothSides) {
    replay_door();
    const SweepResult from_inside = retail_result(0);
    EXPECT_TRUE(from_inside.collisions.collision_normal.valid);
    EXPECT_LE(from_inside.position.frame.origin.y, 17.0f);
    const SweepResult from_outside = retail_result(1);
    EXPECT_TRUE(from_outside.collisions.collision_normal.valid);
    EXPECT_GE(from_outside.position.frame.origin.y, 17.95f);
    EXPECT_THAT(agreements(), ElementsAre(Agreement::Differs, Agreement::Matches));
}

// The client kept the doorway's cell although it ended outdoors, and no switch does that.
TEST_F(RealCapture, ASwitchThatGivesThePositionButNotTheCellIsNotOffered) {
    options.rules.door_bounding_cylinder = true;
    replay_door();
    EXPECT_LT(capture.checks[0].gap, 0.001f);
    EXPECT_EQ(capture.checks[0].agreement, Agreement::Differs);

    options.rules = {};
    replay_door();
    EXPECT_THAT(diagnosis().explained_by, testing::IsEmpty());
}

TEST_F(RealCapture, TheSweepThroughTheDoorIsPutDownToTheSearchOfOtherCells) {
    replay_door();
    const CaptureDiagnosis found = diagnosis();
    EXPECT_EQ(found.causes.at(0).function, "check_other_cells");
    EXPECT_THAT(found.causes.at(0).records, ElementsAre(0));
}

} // namespace
} // namespace sweepscope::captures
