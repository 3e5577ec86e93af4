#include "core/base/files.h"
#include "core/formats/json/json_field.h"
#include "tests/support/made_up_packets.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>

namespace sweepscope::test {
namespace {

using testing::HasSubstr;

Position in_hamlet(float x, float above = 0) {
    return {{0x4040002C}, Frame({x, 84, 94.005f + above})};
}

/// Every secret holds the word SECRET, or is one of the numbers in `secret_numbers`.
MadeUpCapture capture_with_secrets() {
    MadeUpCapture made;
    made.add_datagram(true, game_packet(0, 0x10000, "1802 SECRET-account SECRET-password"));
    made.add_datagram(false, game_packet(0, 0x40000, "SECRET-cookie and SECRET-seeds!!"));
    made.from_server(wire(0xF658, "SECRET-account SECRET-character"));
    made.log_in({.id = 0x5A1B2C3D, .name = "SECRET-player", .position = in_hamlet(125)});
    made.from_server(create_object({.id = 0x5D4C3B2A, .name = "SECRET-friend", .position = in_hamlet(131), .bits = 8}));
    made.from_server(
        create_object({.id = 0x80000001, .name = "Corpse of SECRET", .setup = 0x02007777, .position = in_hamlet(140)}));
    made.from_server(
        create_object({.id = 0x80000002, .name = "SECRET's pet", .position = in_hamlet(128), .is_creature = true}));
    made.from_server(wire(0x02BB, "SECRET-chat"));
    made.from_client(wire(0xF7B1, 1, 0x005D, "SECRET-tell"));
    made.from_server(wire(0xF745, 0x5A1B2C3D, "SECRET in a message that is cut short"));
    made.now = 2;
    made.from_client(position_report(2, in_hamlet(126)));
    made.from_client(position_report(3, in_hamlet(127, 0.2f)));
    made.from_client(position_report(4, in_hamlet(140, 0.2f)));
    return made;
}

void expect_no_secret(const std::string& output, const std::string& where) {
    // The players' ids, the clock, the addresses, the client's port, and "SECR" as a number.
    for (const char* secret : {"secret", "5a1b2c3d", "1511730237", "5d4c3b2a", "1565276970", "14832288", "2017-01",
                               "2016-12", "192.168", "198.252", "50123", "1380140371", "52434553"}) {
        EXPECT_EQ(to_lower(output).find(secret), std::string::npos) << secret << " is in " << where;
    }
}

TEST(PacketCommands, NoOutputHoldsASecret) {
    const ScratchFolder in;
    const ScratchFolder out;
    const MadeUpCapture made = capture_with_secrets();
    const std::string file = to_utf8(in.write("game.pcapng", made.pcapng(1, "SECRET-comment")));
    const std::string torn = to_utf8(in.write("torn.pcap", made.pcap() + "SECRETSECRETSECRETSECRETSECRET"));
    const std::string dated = to_utf8(out.write("pkt_2017-01-01_1483228811_log.pcap", made.pcap()));
    in.write("pkt_2017-01-01_1483228811_log.pcap", made.pcap());
    in.write("pkt_2017-01-01_1483228812_log.pcap", made.pcap().substr(0, 20));
    const auto output = [&out](const char* name) { return to_utf8(out.path() / "made" / name); };
    create_directory(out.path() / "made");

    std::vector<std::vector<std::string>> commands{
        {"replay", file, "--diagnose"},
        {"replay", file, "--json"},
        {"replay", torn},
        {"replay", to_utf8(in.path()), "--report", output("folder.md")},
        {"replay", to_utf8(in.path()), "--json"},
        {"spawns", file},
        {"spawns", file, "--json", "--check"},
        {"export", dated, "--bug-report", "--format", "fixture", "-o", output("bug.sweep")}};
    for (const char* name : {"report.json", "report.xml", "report.md"}) {
        commands.push_back({"replay", dated, "--report", output(name)});
    }
    for (const auto& [format, name] :
         {std::pair{"gtest", "gtest"}, {"openac", "openac"}, {"dats", "dats"}, {"obj", "mesh.obj"}}) {
        commands.push_back({"export", dated, "--ticks", "1:1", "--format", format, "-o", output(name)});
    }
    for (const std::vector<std::string>& command : commands) {
        const ProcessResult result = run_cli(command);
        EXPECT_NE(result.out, "") << testing::PrintToString(command) << result.err;
        expect_no_secret(result.out + result.err, testing::PrintToString(command));
    }
    std::size_t written = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(out.path() / "made")) {
        if (entry.is_regular_file()) {
            expect_no_secret(read_file(entry.path()), to_utf8(entry.path()));
            ++written;
        }
    }
    EXPECT_GE(written, 9);

    const std::string no_capture =
        to_utf8(in.write("head.pcap", made.pcap().substr(0, 4) + "SECRETSECRETSECRETSECRET"));
    for (const char* command : {"replay", "spawns", "run"}) {
        const ProcessResult result = run_cli({command, no_capture});
        EXPECT_EQ(result.status, 2);
        expect_no_secret(result.out + result.err, command);
    }
}

TEST(PacketCommands, ReplayHasALineForEachReportAndPassesOnlyIfAllAgree) {
    const ScratchFolder folder;
    const ProcessResult mixed =
        run_cli({"replay", to_utf8(folder.write("a.pcap", capture_with_secrets().pcap())), "--json"});
    std::vector<formats::Json> matches;
    for (const std::string_view line : split(trim(mixed.out), '\n')) {
        matches.push_back(formats::Json::parse(line).at("matches"));
    }
    EXPECT_EQ(formats::Json(matches).dump(), "[true,false,null]");

    MadeUpCapture made;
    made.from_client(position_report(1, in_hamlet(126)));
    EXPECT_EQ(run_cli({"replay", to_utf8(folder.write("b.pcap", made.pcap()))}).status, 0);
    made.client = 1;
    made.from_client(position_report(1, in_hamlet(126, 1), false));
    const std::string two = to_utf8(folder.write("c.pcap", made.pcap()));
    EXPECT_EQ(run_cli({"replay", two}).status, 1);
    EXPECT_EQ(run_cli({"replay", two, "--client", "1"}).status, 0);
}

TEST(PacketCommands, AnExportOfADamagedCaptureDoesNotPass) {
    const ScratchFolder folder;
    MadeUpCapture made;
    made.from_client(position_report(1, in_hamlet(126)));
    const ProcessResult result = run_cli({"export", to_utf8(folder.write("a.pcap", made.pcap() + std::string(64, 'Z'))),
                                          "--format", "fixture", "-o", to_utf8(folder.path() / "a.sweep")});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("nothing after frame 1 was read"));
}

TEST(PacketCommands, SpawnsListsWhatTheServerSent) {
    const ScratchFolder folder;
    const std::string file = to_utf8(folder.write("game.pcap", capture_with_secrets().pcap()));
    const formats::Json listed = formats::Json::parse(run_cli({"spawns", file, "--json"}).out);
    ASSERT_EQ(listed["instances"].size(), 4);
    EXPECT_EQ(listed["instances"][1]["guid"], "0x50000002");
    EXPECT_EQ(listed["instances"][2]["origin"].dump(), "[140.0,84.0,94.005]");
    EXPECT_EQ(listed["weenies"][0]["wcid"], 412);
    EXPECT_EQ(run_cli({"spawns", file, "--report", to_utf8(folder.path() / "report.json")}).status, 2);
}

TEST(PacketCommands, ACompressedCaptureReadsAsThePlainOne) {
    const ScratchFolder folder;
    const std::string bytes = capture_with_secrets().pcapng();
    const std::string plain = to_utf8(folder.write("game.pcapng", bytes));
    // A zstd frame of one block that is stored as it is.
    const std::string block = wire(static_cast<std::uint32_t>(bytes.size() << 3U | 1U)).substr(0, 3);
    const std::string packed = to_utf8(folder.write("game.zst", wire(0xFD2FB528, '\0', '\x38', block, bytes)));
    for (const char* command : {"replay", "spawns"}) {
        const ProcessResult result = run_cli({command, packed, "--json"});
        EXPECT_THAT(result.out, HasSubstr("0x4040002C")) << result.err;
        EXPECT_EQ(result.out, run_cli({command, plain, "--json"}).out);
    }
}

} // namespace
} // namespace sweepscope::test
