#include "core/formats/packets/packet_capture.h"
#include "tests/support/made_up_packets.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"
#include "tests/support/test_world.h"

namespace sweepscope::test {
namespace {

using namespace packets;
using testing::ElementsAre;
using testing::HasSubstr;

Position spot(float x) {
    return TestWorld::outdoors({x, 50, 0.005f});
}

PacketCapture read_bytes(std::string_view bytes) {
    const ScratchFolder folder;
    Progress progress;
    return read_packet_capture({folder.write("game.pcap", bytes)}, progress);
}

std::vector<float> reported_xs(const Client& client) {
    std::vector<float> xs;
    for (const PositionReport& report : client.reports) {
        xs.push_back(report.place.origin.x);
    }
    return xs;
}

std::string report_packet(std::uint32_t sequence, std::uint32_t counter, float x, std::uint32_t flags = 6) {
    return game_packet(sequence, flags, game_fragment(sequence, 1, 0, position_report(counter, spot(x))));
}

MadeUpCapture two_reports() {
    MadeUpCapture made;
    made.from_client(keys_report(1, spot(10), true));
    made.now = 1.25;
    made.from_client(position_report(2, spot(11)));
    return made;
}

TEST(PacketFiles, EveryLinkTypeReadsTheSameInBothFormats) {
    for (const int link_type : {0, 1, 101, 108, 113, 228, 276}) {
        for (const std::string& file : {two_reports().pcap(link_type), two_reports().pcapng(link_type)}) {
            SCOPED_TRACE(link_type);
            EXPECT_TRUE(looks_like_packet_capture(file));
            const PacketCapture capture = read_bytes(file);
            EXPECT_THAT(reported_xs(capture.clients.at(0)), ElementsAre(10, 11));
            EXPECT_EQ(capture.clients[0].reports[1].time, 1.25);
        }
    }
    EXPECT_FALSE(looks_like_packet_capture("\n\r\r\n{\"tick\": 1}"));
}

TEST(PacketFiles, WhatCannotBeReadIsSaid) {
    EXPECT_THAT([] { read_bytes(two_reports().pcap(105)); }, fails_with("game.pcap", "link type", "802.11"));
    EXPECT_THAT([] { read_bytes(two_reports().pcap().substr(0, 10)); }, fails_with("game.pcap", "header"));
    MadeUpCapture other;
    other.add_datagram(true, "a question for a name server");
    EXPECT_THAT([&] { read_bytes(other.pcap()); }, fails_with("no packet of Asheron's Call", "1 frame"));
}

TEST(PacketFiles, ALastFrameCutShortIsHarmlessButDamageIsNot) {
    const std::string whole = two_reports().pcap();
    const PacketCapture cut = read_bytes(whole.substr(0, whole.size() - 9));
    EXPECT_THAT(reported_xs(cut.clients.at(0)), ElementsAre(10));
    EXPECT_EQ(cut.unread, "");
    EXPECT_EQ(read_bytes(whole + std::string(64, 'Z')).unread,
              "nothing after frame 2 was read: the file is damaged there");
}

/// One section with two interfaces, of which the second counts nanoseconds and has the only frame.
std::string big_endian_section(std::string_view frame, std::uint64_t nanoseconds) {
    const auto words = [](std::initializer_list<std::uint64_t> values) {
        std::string bytes;
        for (const std::uint64_t value : values) {
            const std::string little = wire(static_cast<std::uint32_t>(value));
            bytes.append(little.rbegin(), little.rend());
        }
        return bytes;
    };
    const std::string padded = std::string(frame) + std::string(-frame.size() % 4, '\0');
    const std::size_t size = 32 + padded.size();
    return words({0x0A0D0D0A, 28, 0x1A2B3C4D, 0x10000, ~0U, ~0U, 28}) + words({1, 20, 1 << 16, 1500, 20}) +
           words({1, 28, 101 << 16, 0, 0x90001, 9 << 24, 28}) +
           words({6, size, 1, nanoseconds >> 32U, nanoseconds, frame.size(), frame.size()}) + padded + words({size});
}

TEST(PacketFiles, APcapngFileMayMixLinkTypesClocksAndByteOrders) {
    MadeUpCapture made = two_reports();
    std::string file = made.pcapng(1);
    made.clear();
    made.from_client(position_report(3, spot(12)));
    file += made.pcapng(0);
    made.clear();
    made.from_client(position_report(4, spot(13)));
    file +=
        big_endian_section(made.pcap(101).substr(40), MadeUpCapture::clock_start * 1'000'000'000ULL + 2'500'000'000);

    Progress progress;
    for (const PacketCapture& capture : {read_bytes(file), read_packet_capture({"unpacked", file}, progress)}) {
        EXPECT_THAT(reported_xs(capture.clients.at(0)), ElementsAre(10, 11, 12, 13));
        EXPECT_EQ(capture.clients[0].reports.back().time, 2.5);
        EXPECT_EQ(capture.frames, 4);
        EXPECT_EQ(capture.unread, "");
    }
    EXPECT_EQ(read_bytes(file.substr(0, file.size() - 9)).unread, "");
    EXPECT_THAT(read_bytes(file + std::string(64, 'Z')).unread, HasSubstr("after frame 4"));
    EXPECT_THAT(read_bytes(made.pcapng(105) + file).unread, HasSubstr("link type of 1 frame (802.11)"));
}

TEST(Transport, FragmentsJoinInAnyOrderAndCopiesCountOnce) {
    const std::string message = position_report(1, spot(10));
    MadeUpCapture made;
    made.add_datagram(true, game_packet(3, 4, game_fragment(7, 2, 1, message.substr(20))));
    made.add_datagram(true, game_packet(4, 4, game_fragment(8, 2, 0, "never finished")));
    made.add_datagram(true, game_packet(2, 0x4000, wire(1))); // an acknowledgement uses up no sequence number
    for (int copy = 0; copy < 2; ++copy) {
        made.add_datagram(true, game_packet(2, 5, game_fragment(7, 2, 0, message.substr(0, 20))));
        made.add_datagram(true, report_packet(5, 2, 11));
    }
    const PacketCapture capture = read_bytes(made.pcap());
    EXPECT_THAT(reported_xs(capture.clients.at(0)), ElementsAre(10, 11));
    EXPECT_EQ(capture.transport.unfinished, 1);
}

TEST(Transport, OptionalHeadersAreSkippedAndUnknownOnesRefuseThePacket) {
    const std::string fragment = game_fragment(1, 1, 0, position_report(1, spot(10)));
    MadeUpCapture made;
    made.add_datagram(true, game_packet(1, 0x8005004, wire(2, 70, 71, 9, std::string(6, 'f'), fragment)));
    made.add_datagram(true, report_packet(2, 2, 11, 0x10000004));
    EXPECT_THAT(reported_xs(read_bytes(made.pcap()).clients.at(0)), ElementsAre(10));
}

TEST(Transport, ANewConnectionStartsItsNumbersAgain) {
    MadeUpCapture made;
    made.add_datagram(true, report_packet(2, 5, 10));
    made.add_datagram(true, game_packet(0, 0x10000, "account and password"));
    made.add_datagram(true, report_packet(2, 1, 11));
    const PacketCapture capture = read_bytes(made.pcap());
    EXPECT_THAT(reported_xs(capture.clients.at(0)), ElementsAre(10, 11));
    EXPECT_FALSE(capture.clients[0].reports[1].continues_path);
}

TEST(Reports, AreInTheClientsOrderAndKeptApartByClient) {
    MadeUpCapture made;
    made.from_client(position_report(2, spot(11)));
    made.from_client(position_report(1, spot(10)));
    made.client = 1;
    made.from_client(position_report(1, spot(70)));
    const PacketCapture capture = read_bytes(made.pcap());
    ASSERT_EQ(capture.clients.size(), 2);
    EXPECT_THAT(reported_xs(capture.clients[0]), ElementsAre(10, 11));
    EXPECT_THAT(reported_xs(capture.clients[1]), ElementsAre(70));
}

TEST(Reports, KeysHoldUntilTheServerTakesOverAndATeleportBreaksThePath) {
    MadeUpCapture made = two_reports();
    made.from_client(position_report(3, spot(12), true, {.control = 1}));
    made.from_server(update_position(0x50001234, spot(90), 1, {.teleport = 1}));
    made.from_client(position_report(4, spot(90), true, {.control = 1, .teleport = 1}));
    const std::deque<PositionReport> reports = read_bytes(made.pcap()).clients.at(0).reports;
    EXPECT_TRUE(reports[1].keys_known && reports[1].keys == (Keys{Key::Forward, Key::Run}));
    EXPECT_TRUE(reports[2].continues_path && !reports[2].keys_known && !reports[2].imposed);
    EXPECT_TRUE(!reports[3].continues_path && reports[3].imposed);
}

TEST(Reports, OneThatIsCutShortOrNowhereIsCounted) {
    MadeUpCapture made = two_reports();
    made.from_client(position_report(3, spot(12)).substr(0, 30));
    made.from_client(position_report(4, {spot(1).cell, Frame(Vec3(std::nanf("")))}));
    const PacketCapture capture = read_bytes(made.pcap());
    EXPECT_EQ(capture.clients.at(0).reports.size(), 2);
    EXPECT_EQ(capture.malformed, 2);
}

TEST(Objects, FollowTheServersNewestWord) {
    constexpr std::uint32_t door = 0x7A9B4015;
    constexpr std::uint32_t drudge = 0x80000007;
    MadeUpCapture made;
    made.from_server(create_object({.id = door, .name = std::string(600, 'D'), .position = spot(20), .bits = 0x1000}));
    made.from_server(create_object({.id = drudge, .position = spot(30), .is_creature = true, .scale = 1.5f}));
    made.now = 1;
    made.from_server(swing_door(door, true, 1));
    made.from_server(update_position(drudge, spot(32), 2));
    made.from_server(update_position(drudge, spot(31), 1));
    made.from_server(update_position(drudge, spot(99), 3, {.instance = 0}));
    made.now = 2;
    made.from_server(swing_door(door, false, 2));
    made.from_server(wire(0xF747, drudge, 1));
    const Client client = read_bytes(made.pcap()).clients.at(0);

    const SeenObject& leaves = client.objects.at(0);
    const auto is_passable = [&](double time) { return leaves.at(time)->state.has(PhysicsFlag::Ethereal); };
    EXPECT_THAT((std::array{is_passable(0.5), is_passable(1.5), is_passable(2.5)}), ElementsAre(false, true, false));
    const Spawn creature = client.objects.at(1).spawn(*client.objects[1].at(1.5));
    EXPECT_EQ(creature.position, spot(32));
    EXPECT_EQ(creature.scale, 1.5f);
    EXPECT_EQ(creature.weenie, creature_weenie);
    EXPECT_EQ(client.objects_near(spot(25), 10, 1.5).size(), 2);
    EXPECT_THAT(client.objects_near(spot(25), 10, 2.5), ElementsAre(&leaves));
}

TEST(Objects, PlayersAreNumberedAfreshAndNothingKeepsItsName) {
    MadeUpCapture made;
    made.log_in({.id = 0x5000ABCD, .name = "Ren\xE9", .position = spot(10)});
    made.from_server(create_object({.id = 0x50001234, .name = "Other", .position = spot(12), .bits = 8}));
    made.from_server(create_object({.id = 0x80000001, .name = "Corpse of Other", .position = spot(13)}));
    const Client client = read_bytes(made.pcap()).clients.at(0);
    std::vector<std::string> shown;
    for (const SeenObject& object : client.objects) {
        shown.push_back(fmt::format("{} {}", object.id, object.spawn(object.history[0]).name));
    }
    EXPECT_THAT(shown, ElementsAre("0x50000001 player 1", "0x50000002 player 2", "0x80000001 object"));
    EXPECT_EQ(client.player_at(0)->private_name, "Ren\xC3\xA9");
    EXPECT_EQ(client.objects_near(spot(10), 10, 0).size(), 2);
}

} // namespace
} // namespace sweepscope::test
