#include "core/formats/packets/datagrams.h"

#include "core/base/text.h"

namespace sweepscope::packets {
namespace {

/// The IP header's own total length is not used, since aclog leaves it 0.
std::optional<Datagram> udp_datagram(std::string_view ip) {
    constexpr std::size_t least_ip_header = 20;
    constexpr std::size_t udp_header = 8;
    constexpr std::uint32_t udp_protocol = 17;
    const std::size_t header = std::size_t{number_at(ip, 0, 1) & 0xFU} * 4;
    const bool is_fragment = (number_at(ip, 6, 2) & 0x3FFFU) != 0;
    const std::size_t length = number_at(ip, header + 4, 2);
    if (number_at(ip, 0, 1) >> 4U != 4 || header < least_ip_header || number_at(ip, 9, 1) != udp_protocol ||
        is_fragment || ip.size() < header + udp_header || length < udp_header) {
        return std::nullopt;
    }
    const auto port_at = [&](std::size_t offset) { return static_cast<std::uint16_t>(number_at(ip, offset, 2)); };
    return Datagram{.source = {number_at(ip, 12, 4), port_at(header)},
                    .destination = {number_at(ip, 16, 4), port_at(header + 2)},
                    .payload = ip.substr(header + udp_header, length - udp_header),
                    .stated_size = length - udp_header};
}

} // namespace

FrameTotals read_datagrams(const PacketFile& file, Progress& progress,
                           const std::function<void(const Datagram&)>& take) {
    FrameTotals totals;
    double start_fraction = 0;
    std::size_t unknown_frames = 0;
    int unknown_link_type = 0;
    const bool is_sound = read_frames(file, progress, [&](const LinkFrame& frame) {
        if (totals.frames++ == 0) {
            totals.clock_start = frame.seconds;
            start_fraction = frame.fraction;
        }
        const std::optional<std::string_view> packet = ipv4_packet_of(frame);
        if (!packet) {
            ++unknown_frames;
            unknown_link_type = frame.link_type;
        } else if (auto datagram = udp_datagram(*packet)) {
            datagram->time = static_cast<double>(frame.seconds) - static_cast<double>(totals.clock_start) +
                             (frame.fraction - start_fraction);
            take(*datagram);
        }
    });
    if (!is_sound) {
        totals.unread = fmt::format("nothing after frame {} was read: the file is damaged there", totals.frames);
    } else if (unknown_frames > 0) {
        totals.unread = fmt::format("the link type of {} ({}) is not one that Sweepscope reads. Capture on an "
                                    "Ethernet or loopback interface",
                                    counted(unknown_frames, "frame"), link_type_name(unknown_link_type));
    }
    return totals;
}

} // namespace sweepscope::packets
