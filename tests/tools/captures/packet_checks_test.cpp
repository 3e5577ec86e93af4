#include "core/base/files.h"
#include "core/engine/motion/controls.h"
#include "core/model/scenario/run.h"
#include "core/model/scenario/scenario_file.h"
#include "core/tools/captures/capture_folder.h"
#include "core/tools/captures/capture_scenario.h"
#include "core/tools/captures/capture_summary.h"
#include "core/tools/captures/packet_format.h"
#include "core/tools/captures/packet_objects.h"
#include "tests/support/made_up_motions.h"
#include "tests/support/made_up_packets.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"

namespace sweepscope::test {
namespace {

using captures::Agreement;
using testing::HasSubstr;

constexpr std::uint32_t own_player = 0x5000ABCD;

/// Facing east.
Position on_ground(float x, float y, float above = 0) {
    return TestWorld::outdoors({x, y, 0.005f + above}, 90);
}

struct Judged {
    Agreement agreement;
    std::string text;
};

MATCHER_P2(is_judged, agreement, words, "") {
    *result_listener << static_cast<int>(arg.agreement) << ": " << arg.text;
    return arg.agreement == agreement && arg.text.find(words) != std::string::npos;
}

/// Level ground with a wall from x 60 to 61, and a model that can be stood on.
class PacketChecks : public testing::Test {
protected:
    PacketChecks() {
        world.add_static(world.add_gfx_obj(box_polygons({{0, -5, 0}, {1, 5, 3}}), true), Frame({60, 50, 0}));
        crate = world.add_setup({.parts = {world.add_gfx_obj(box_polygons({{-1, -1, 0}, {1, 1, 0.5f}}), true)}});
    }

    void log_in() { made.log_in({.id = own_player, .position = on_ground(1, 1)}); }
    void report(const Position& at) { made.from_client(position_report(++counter, at)); }
    void run(const Position& from, const Position& to) {
        made.from_client(keys_report(++counter, from, true));
        made.now += 1;
        made.from_client(keys_report(++counter, to, false));
    }

    captures::ReplayOptions options() const { return {.world = embedded_source(world.source())}; }
    captures::ReplayedCapture replay(std::string_view bytes, const captures::ReplayOptions& given) {
        return captures::replay_capture(folder.write("game.pcap", bytes), given, progress);
    }
    static std::vector<Judged> verdicts(const captures::ReplayedCapture& capture) {
        captures::RecordReader reader(capture.listing, *capture.world);
        std::vector<Judged> all;
        for (std::size_t index = 0; const captures::RecordCheck& check : capture.checks) {
            const auto verdict = examine_record(reader, index++, check).verdict;
            all.push_back({check.agreement, check.reason.empty() ? verdict->sentence.text() : check.reason});
        }
        return all;
    }
    Judged last_verdict() { return verdicts(replay(made.pcap(), options())).back(); }
    Judged verdict_on(const Position& at) {
        report(at);
        return last_verdict();
    }

    TestWorld world;
    DatId crate;
    MadeUpCapture made;
    std::uint32_t counter = 0;
    ScratchFolder folder;
    Progress progress;
};

TEST_F(PacketChecks, AReportIsCheckedForItsCellItsRoomAndItsGround) {
    log_in();
    EXPECT_THAT(verdict_on(on_ground(30, 50)), is_judged(Agreement::Matches, "The cell is right"));
    EXPECT_THAT(verdict_on(on_ground(30, 50, 0.0005f)), is_judged(Agreement::Matches, ""));
    EXPECT_THAT(verdict_on(on_ground(30, 50, 0.002f)), is_judged(Agreement::Differs, "0.002 m above"));
    EXPECT_THAT(verdict_on(on_ground(30, 50, -0.05f)), is_judged(Agreement::Differs, "0.05 m below"));
    EXPECT_THAT(verdict_on(on_ground(30, 50, 4)), is_judged(Agreement::Differs, "no walkable ground"));
    EXPECT_THAT(verdict_on(on_ground(59.52f, 50)), is_judged(Agreement::Matches, ""));
    EXPECT_THAT(verdict_on(on_ground(59.55f, 50)), is_judged(Agreement::Differs, "something solid"));
    EXPECT_THAT(verdict_on(on_ground(60.5f, 50)), is_judged(Agreement::Differs, "something solid"));
    EXPECT_THAT(verdict_on({on_ground(47, 50).cell, on_ground(48.0004f, 50).frame}), is_judged(Agreement::Matches, ""));
    EXPECT_THAT(verdict_on({on_ground(47, 50).cell, on_ground(48.1f, 50).frame}),
                is_judged(Agreement::Differs, "names cell 0xA9B4000B"));
}

TEST_F(PacketChecks, AStraightRunIsWalkedAgain) {
    log_in();
    run(on_ground(30, 50), on_ground(36, 50));
    EXPECT_THAT(last_verdict(), is_judged(Agreement::Matches, "straight run of 6 m"));
    run(on_ground(30, 50), on_ground(36, 50.01f));
    EXPECT_THAT(last_verdict(), is_judged(Agreement::Differs, "ends 0.01 m from its report"));
    run(on_ground(57, 50), on_ground(63, 50));
    EXPECT_THAT(last_verdict(), is_judged(Agreement::Differs, "the engine stops it"));

    made.from_client(keys_report(++counter, on_ground(57, 50), true));
    made.from_client(position_report(++counter, on_ground(63, 50), true, {.teleport = 1}));
    EXPECT_THAT(last_verdict(), is_judged(Agreement::Matches, ""));
}

TEST_F(PacketChecks, APlayerWhoHoldsForwardAndGetsNowhereIsStuck) {
    run(on_ground(53, 50), on_ground(59.5f, 50));
    made.now += 5;
    run(on_ground(59.5f, 50), on_ground(59.52f, 50));
    std::vector<bool> stuck;
    std::ranges::transform(replay(made.pcap(), options()).listing.entries, std::back_inserter(stuck),
                           &captures::Entry::stuck);
    EXPECT_THAT(stuck, testing::ElementsAre(false, false, false, true));
}

TEST_F(PacketChecks, WhatTheCaptureOrTheDatsLackIsNeverADifference) {
    EXPECT_THAT(verdict_on(on_ground(30, 50)), is_judged(Agreement::Matches, "Setup is not in the capture"));
    EXPECT_THAT(verdict_on(on_ground(30, 50, 0.5f)), is_judged(Agreement::CannotTell, "began after the login"));
    EXPECT_THAT(verdict_on(on_ground(59.55f, 50)), is_judged(Agreement::CannotTell, "player's size"));
    EXPECT_THAT(verdict_on(on_ground(60.5f, 50)), is_judged(Agreement::Differs, "something solid"));
    EXPECT_THAT(verdict_on({{0x10100001}, Frame({5, 5, 0})}), is_judged(Agreement::CannotTell, "dats lack"));

    made.log_in({.id = own_player, .position = on_ground(30, 50, 1)});
    EXPECT_THAT(verdict_on(on_ground(30, 50, 1)), is_judged(Agreement::CannotTell, "server put the player"));
    made.from_client(position_report(++counter, on_ground(30, 50, 0.7f), false));
    EXPECT_THAT(last_verdict(), is_judged(Agreement::CannotTell, "in the air"));
    made.from_server(create_object({.id = 0x80000001, .setup = 0x02007777, .position = on_ground(30, 50)}));
    EXPECT_THAT(verdict_on(on_ground(30, 50, 0.5f)), is_judged(Agreement::CannotTell, "Setup 0x02007777"));
}

TEST_F(PacketChecks, ThePlayerHasItsOwnScaleAndStandsOnTheServersObjects) {
    made.log_in({.id = own_player, .position = on_ground(1, 1), .scale = 2});
    EXPECT_THAT(verdict_on(on_ground(30, 50, 0.005f)), is_judged(Agreement::Matches, ""));
    EXPECT_THAT(verdict_on(on_ground(59.3f, 50, 0.005f)), is_judged(Agreement::Differs, "something solid"));

    made.from_server(create_object({.id = 0x80000001, .setup = crate.value, .position = on_ground(30, 50, -0.005f)}));
    EXPECT_THAT(verdict_on(on_ground(30, 50, 0.505f)), is_judged(Agreement::Matches, "objects that the server sent"));
    made.now = 1;
    made.from_server(wire(0xF747, 0x80000001, 1));
    EXPECT_THAT(verdict_on(on_ground(30, 50, 0.505f)), is_judged(Agreement::Differs, "0.5 m above"));
}

TEST_F(PacketChecks, ARecordBecomesAScenarioWithTheObjectsOfItsTime) {
    log_in();
    made.from_server(
        create_object({.id = 0x7A9B4001, .setup = crate.value, .position = on_ground(9, 9), .bits = 0x1000}));
    report(on_ground(30, 50));
    made.now = 1;
    made.from_server(swing_door(0x7A9B4001, true, 1));
    report(on_ground(30, 50, 0.05f));
    const captures::ReplayedCapture capture = replay(made.pcap(), options());
    for (const std::size_t record : {0, 1}) {
        const Scenario scenario = capture_scenario(capture, std::array{record});
        ASSERT_EQ(scenario.spawns.size(), 1);
        EXPECT_EQ(scenario.spawns[0].state.has(PhysicsFlag::Ethereal), record == 1);
        EXPECT_THAT(run_scenario(scenario).sample(0, 0).origin, is_near({30, 50, 0.005f}, 1e-4f));
    }
}

TEST_F(PacketChecks, ACrowdThatTheServerOverlapsIsReplayedApart) {
    log_in();
    report(on_ground(25, 50));
    for (const std::uint32_t id : {1, 2}) {
        made.from_server(create_object({.id = 0x80000000 + id,
                                        .setup = 0x02007777,
                                        .position = on_ground(24 + 4 * static_cast<float>(id), 50),
                                        .is_creature = true}));
    }
    made.now = 0.5;
    made.from_server(update_position(0x80000001, on_ground(30, 50), 1));
    made.from_server(update_position(0x80000002, on_ground(30.2f, 50), 1));
    const captures::ReplayedCapture capture = replay(made.pcap(), options());
    const Scenario crowd = captures::crowd_scenario(capture.world->empty_scenario({}), *capture.world->opened()->world,
                                                    capture.listing.packets->capture.clients[0], 0);
    const auto replayed = run_scenario(crowd);
    ASSERT_EQ(replayed.tracks().size(), 3);
    const Sample& first = replayed.sample(*replayed.find_track({0x80000001}), replayed.last_tick());
    EXPECT_GT(first.origin.x, 29);
    EXPECT_GE(first.nearest, 0.955f);
}

TEST_F(PacketChecks, OneOfSeveralClientsCanBeChosen) {
    report(on_ground(30, 50));
    made.client = 1;
    report(on_ground(31, 50));
    report(on_ground(32, 50));
    captures::CaptureFile file = captures::open_capture_file(folder.write("server.pcap", made.pcap()));
    EXPECT_EQ(list_capture(file, progress).entries.size(), 3);
    file.client = 2;
    EXPECT_EQ(list_capture(file, progress).entries.size(), 2);
    file.client = 3;
    EXPECT_THAT([&] { list_capture(file, progress); }, fails_with("has 2 clients"));
}

TEST_F(PacketChecks, AFolderIsSummedUpByPlace) {
    log_in();
    report(on_ground(30, 50));
    report(on_ground(30, 50, 0.1f));
    folder.write("all/monday", made.pcap());
    report(on_ground(100, 100, 0.1f));
    made.from_client(position_report(++counter, on_ground(30, 50, 0.7f), false));
    folder.write("all/more/tuesday.pcapng", made.pcapng());
    folder.write("all/notes.txt", "I got stuck on Monday.");
    folder.write("all/torn.pcap", made.pcap().substr(0, 9));
    const formats::Report summed =
        captures::replay_folder({folder.path() / "all", options(), [](const auto&...) {}}, progress);
    EXPECT_EQ(summed.summary.at(0), "6 records of 2 captures checked: 2 agreeing, 3 differing, 1 unknown.");
    ASSERT_EQ(summed.causes.size(), 2);
    EXPECT_THAT(summed.causes[0].text, HasSubstr("Cell 0xA9B4000B: 2 differences, in 2 captures"));
    EXPECT_THAT(summed.causes[0].records, testing::ElementsAre(1, 3));
    EXPECT_EQ(summed.coverage.count(GapKind::UnreadFile), 1);
}

Keys keys_held_in(const Scenario& scenario, Tick tick, Keys held) {
    for (const Input& input : std::ranges::equal_range(scenario.inputs, tick, {}, &Input::tick)) {
        if (const auto* hold = std::get_if<input::Hold>(&input.action)) {
            held = hold->keys;
        }
    }
    return held;
}

// The engine must never differ from itself: on ramps, on stairs, in doorways or along walls.
TEST_F(PacketChecks, WhereverTheEngineItselfStandsAndRunsIsNoDifference) {
    std::size_t agreeing = 0;
    for (const char* name : {"indoor-camera", "cellar-ramp"}) {
        for (const float heading : {0.0f, 37.0f, 140.0f, 250.0f}) {
            Scenario scenario = load_scenario(example_path(name));
            if (heading != 0) {
                scenario.inputs.insert(scenario.inputs.begin(), {1, scenario.movers[0].id, input::Face{heading}});
            }
            const auto walked = run_scenario(scenario);
            made = {};
            made.log_in({.id = own_player, .position = scenario.movers[0].position});
            Keys held;
            for (Tick tick = 0; tick < walked.last_tick(); ++tick) {
                const Keys before = held;
                held = keys_held_in(scenario, tick + 1, held);
                made.now = tick / 30.0;
                if (const Sample& sample = walked.sample(0, tick); held != before) {
                    made.from_client(keys_report(++counter, sample.position(), held.has(Key::Forward)));
                } else if (tick % 7 == 0 && sample.has(SampleFlag::OnWalkable)) {
                    report(sample.position());
                }
            }
            for (const Judged& judged : verdicts(replay(made.pcap(), {}))) {
                EXPECT_NE(judged.agreement, Agreement::Differs) << name << " " << heading << ": " << judged.text;
                agreeing += judged.agreement == Agreement::Matches ? 1 : 0;
            }
        }
    }
    EXPECT_GT(agreeing, 250);
}

TEST_F(PacketChecks, TheRetailClientsHillsideAgreesAndDoesNotOnceRaised) {
    const auto path = shared_path("real/packets/hillside.pcap");
    if (!path) {
        GTEST_SKIP() << "../shared/real is absent";
    }
    world = hillside_world();
    std::string bytes = read_file(*path);
    const captures::ReplayedCapture capture = replay(bytes, options());
    const std::vector<Judged> judged = verdicts(capture);
    ASSERT_EQ(judged.size(), 26);
    EXPECT_THAT(judged,
                testing::Each(is_judged(Agreement::Matches, "A human stands in for the player's Setup 0x0200004E")));
    EXPECT_EQ(std::ranges::count_if(
                  judged, [](const Judged& one) { return one.text.find("straight run") != std::string::npos; }),
              15);

    for (const packets::PositionReport& report : capture.listing.packets->capture.clients[0].reports) {
        const std::string original = wire(report.place.origin);
        for (std::size_t at = 0; (at = bytes.find(original)) != std::string::npos;) {
            bytes.replace(at, original.size(), wire(report.place.origin + Vec3(0, 0, 0.05f)));
        }
    }
    EXPECT_THAT(verdicts(replay(bytes, options())), testing::Each(is_judged(Agreement::Differs, "0.05 m above")));
}

} // namespace
} // namespace sweepscope::test
