// These read users' captures from ../shared/real, and skip when it is absent.
#include "core/base/files.h"
#include "core/engine/motion/controls.h"
#include "core/engine/motion/placement.h"
#include "core/engine/motion/tick.h"
#include "core/formats/json/json_values.h"
#include "core/formats/packets/packet_capture.h"
#include "tests/support/made_up_motions.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"

#include <nlohmann/json.hpp>

#include <numbers>

namespace sweepscope::test {
namespace {

class RealPackets : public testing::Test {
protected:
    void SetUp() override {
        if (!folder) {
            GTEST_SKIP() << "../shared/real is absent";
        }
    }

    packets::PacketCapture read(const std::string& name) {
        Progress progress;
        return packets::read_packet_capture({*folder / (name + ".pcap")}, progress);
    }

    std::optional<std::filesystem::path> folder = shared_path("real/packets");
};

void expect_place(const packets::Place& place, const formats::Json& expected) {
    EXPECT_EQ(place.position(), formats::read_position(formats::JsonField(expected)));
}

void expect_object(const packets::SeenObject& object, const formats::Json& expected) {
    EXPECT_EQ(to_string(object.private_id), expected["id"].get<std::string>());
    EXPECT_EQ(to_string(object.traits.setup), expected["setup"].get<std::string>());
    EXPECT_EQ(object.traits.wcid, expected["weenie"]);
    EXPECT_EQ(to_hex(object.history.front().state.bits()), expected["state"].get<std::string>());
    expect_place(object.history.front().place, expected["position"]);
}

TEST_F(RealPackets, GiveTheirExpectedCountsAndPositions) {
    for (const std::string name : {"hillside", "run-and-jump", "town", "no-positions"}) {
        SCOPED_TRACE(name);
        const formats::Json expected = formats::parse_json(read_file(*folder / (name + ".expected.json")));
        const packets::PacketCapture capture = read(name);
        EXPECT_EQ(capture.frames, expected["transport"]["frames"]);
        EXPECT_EQ(capture.transport.fragments, expected["transport"]["fragments"]);
        EXPECT_EQ(capture.transport.messages, expected["transport"]["messages"]);
        EXPECT_EQ(capture.transport.unfinished + capture.malformed, 0);
        for (const auto& [kind, kind_name] : names_of(packets::MessageKind{})) {
            EXPECT_EQ(capture.message_counts.at(static_cast<std::size_t>(kind)),
                      expected["counts"].value(std::string(kind_name), 0U))
                << kind_name;
        }
        ASSERT_EQ(capture.clients.size(), 1);
        const packets::Client& client = capture.clients.front();
        ASSERT_EQ(client.reports.size(), expected["clientPositions"]["count"]);
        if (!client.reports.empty()) {
            expect_place(client.reports.front().place, expected["clientPositions"]["first"]);
            expect_place(client.reports.back().place, expected["clientPositions"]["last"]);
        }
        if (expected["counts"].contains("CreateObject")) {
            expect_object(client.objects.front(), expected["first"]["CreateObject"]);
            expect_object(client.objects.back(), expected["last"]["CreateObject"]);
        }
    }
}

TEST_F(RealPackets, TheTownHas140ObjectsOfWhich38HaveTheDoorBit) {
    const packets::Client client = read("town").clients.at(0);
    EXPECT_EQ(client.objects.size(), 140);
    EXPECT_EQ(std::ranges::count_if(client.objects, [](const auto& object) { return object.traits.is_door; }), 38);
}

TEST_F(RealPackets, AHumanGivenRetailsKeysRunsTurnsAndJumpsAsRetailDid) {
    constexpr double frame_time = 0.0357;
    const std::deque<packets::PositionReport> reports = read("run-and-jump").clients.at(0).reports;
    const auto world = hillside_world().build();
    WorldView view(*world);
    Sweeper sweeper(view);
    DynamicObjects objects;
    Stage stage{sweeper, objects};
    Body body = make_body(make_object(
        *world,
        {.id = {1}, .setup = TestWorld::human, .position = reports[0].place.position(), .weenie = player_weenie}));
    body.locomotion = Locomotion{.skills = Skills{.run = 110, .jump = 75}}; // the server's run rate is 1.9758
    ASSERT_EQ(enter_world(stage, body), SetPositionResult::OK);

    double before = 0;
    for (const packets::PositionReport& report : reports) {
        SCOPED_TRACE(report.counter);
        for (auto ticks = std::lround((report.time - std::exchange(before, report.time)) / frame_time); ticks > 0;
             --ticks) {
            stage.now += frame_time;
            update_object(stage, body);
        }
        const float turned = body.position.frame.get_heading() - report.place.position().frame.get_heading();
        EXPECT_THAT(body.position.frame.origin, is_near(report.place.origin, 0.001f));
        EXPECT_NEAR(turned * std::numbers::pi / 180, 0, 0.001);
        if (report.kind == packets::MessageKind::MoveToState) {
            hold_keys(stage, body, report.keys);
        }
    }
    ASSERT_TRUE(jump(stage, body, reports.back().extent));
    EXPECT_THAT(body.velocity, is_near(reports.back().velocity, 1e-5f));
}

} // namespace
} // namespace sweepscope::test
