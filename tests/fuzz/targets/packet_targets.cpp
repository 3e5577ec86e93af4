#include "core/tools/captures/packet_format.h"
#include "core/tools/captures/packet_objects.h"
#include "core/tools/captures/record_check.h"
#include "tests/fuzz/targets/target.h"
#include "tests/support/made_up_packets.h"
#include "tests/support/paths.h"

#include <fstream>

namespace sweepscope::test {
namespace {

void read_packets(std::string_view bytes) {
    static const ScratchFolder folder;
    const std::filesystem::path path = folder.path() / "game.pcap";
    std::ofstream(path, std::ios::binary) << bytes;
    if (!packets::looks_like_packet_capture(bytes)) {
        fail("it is no packet capture");
    }
    static const captures::ReplayWorld world({});
    Progress progress;
    const captures::Listing listing = captures::list_capture({path}, progress);
    captures::RecordReader reader(listing, world);
    for (std::size_t index = 0; index < listing.entries.size(); ++index) {
        insist(listing.packets->report_of(index).place.position().frame.is_valid(), "a report is nowhere");
        captures::check_record(reader, index);
    }
    for (const packets::Client& client : listing.packets->capture.clients) {
        insist(std::ranges::is_sorted(client.reports, {}, &packets::PositionReport::time), "reports are out of order");
        captures::crowd_scenario({}, *world.opened()->world, client, captures::time_span(client).first);
    }
}

std::vector<std::string> server_messages() {
    const Position door{{0x40400100}, Frame({83, 105.8f, 94})};
    return {
        create_object(
            {.id = 0x80000001, .name = std::string(500, 'n'), .setup = 0x02000005, .position = door, .bits = 0x1000}),
        create_object({.id = 0x80000002, .name = "Drudge", .position = door, .is_creature = true}),
        swing_door(0x80000001, true, 1),
        update_position(0x80000002, door, 1),
        wire(0xF74B, 0x80000001, 8, 0x20001),
        wire(0xF747, 0x80000002, 1)};
}

Seeds packet_seeds() {
    const auto outside = [](float y, float z) { return Position{{0x4040001D}, Frame({83, y, z})}; };
    MadeUpCapture made;
    made.add_datagram(true, game_packet(0, 0x10000, "account"));
    made.log_in({.id = 0x50000123, .name = "Player", .position = outside(100, 94.005f)});
    made.from_client(keys_report(1, outside(101, 94.005f), true));
    for (const std::string& message : server_messages()) {
        made.now += 0.25;
        made.from_server(message);
    }
    made.from_client(position_report(2, outside(104, 94.005f)));
    made.from_client(position_report(3, outside(105, 94.5f)));
    return {made.pcap(),    made.pcapng(0, "comment"),        made.pcap(113), made.pcapng(276),
            made.pcap(101), made.pcapng(1) + made.pcapng(113)};
}

// A mutation that changes a message's length seldom survives the sizes round it, so messages are also given bare.
void decode_one_message(std::string_view bytes) {
    packets::decode_message(bytes);
}

} // namespace

std::vector<FuzzTarget> packet_targets() {
    return {{"packets", read_packets, packet_seeds, false}, {"message", decode_one_message, server_messages, false}};
}

} // namespace sweepscope::test
