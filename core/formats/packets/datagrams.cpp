#include "core/formats/packets/datagrams.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <pcap/pcap.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

namespace sweepscope::packets {
namespace {

constexpr std::uint32_t ipv4_ether_type = 0x0800;

/// Big-endian. Bytes past the end count as 0.
std::uint32_t number_at(std::string_view bytes, std::size_t offset, std::size_t size) {
    std::uint32_t value = 0;
    for (std::size_t i = offset; i < offset + size; ++i) {
        value = value << 8U | (i < bytes.size() ? static_cast<std::uint8_t>(bytes[i]) : 0U);
    }
    return value;
}

std::string_view rest_if(bool holds_ipv4, std::string_view frame, std::size_t offset) {
    return holds_ipv4 && offset <= frame.size() ? frame.substr(offset) : std::string_view();
}

std::string_view after_ether_type(std::string_view frame, std::size_t offset) {
    while (number_at(frame, offset, 2) == 0x8100 || number_at(frame, offset, 2) == 0x88A8) {
        offset += 4; // a VLAN tag
    }
    return rest_if(number_at(frame, offset, 2) == ipv4_ether_type, frame, offset + 2);
}

/// Gives a frame's IPv4 packet, or nothing.
using LinkLayer = std::string_view (*)(std::string_view frame);

/// Null for a link type that is not known.
LinkLayer link_layer(int link_type) {
    switch (link_type) {
    case DLT_EN10MB:
        return [](std::string_view frame) { return after_ether_type(frame, 12); };
    case DLT_LINUX_SLL:
        return [](std::string_view frame) { return after_ether_type(frame, 14); };
    case DLT_LINUX_SLL2:
        return [](std::string_view frame) { return rest_if(number_at(frame, 0, 2) == ipv4_ether_type, frame, 20); };
    case DLT_NULL:
    case DLT_LOOP:
        return [](std::string_view frame) {
            const std::uint32_t family = number_at(frame, 0, 4);
            return rest_if(family == 2 || family == 0x02000000, frame, 4);
        };
    case DLT_RAW:
    case DLT_IPV4:
        return [](std::string_view frame) { return frame; };
    default:
        return nullptr;
    }
}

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

using Handle = std::unique_ptr<pcap_t, decltype(&pcap_close)>;

/// libpcap's own messages quote numbers from the file, so they are classified and never passed on.
Handle open_capture(const std::filesystem::path& path) {
    std::array<char, PCAP_ERRBUF_SIZE> complaint{};
    [[maybe_unused]] static const int takes_utf8_paths = pcap_init(PCAP_CHAR_ENC_UTF_8, complaint.data());
    // To libpcap the relative name "-" is the standard input.
    Handle handle(pcap_open_offline(to_utf8(std::filesystem::absolute(path)).c_str(), complaint.data()), pcap_close);
    if (!handle) {
        fail("{}: cannot be read as a pcap or pcapng file: its header is damaged or cut short", to_utf8(path));
    }
    return handle;
}

std::string why_unread(std::string_view complaint, std::uint64_t frames) {
    if (complaint.starts_with("truncated")) {
        return {};
    }
    const bool is_mixed = complaint.find("different") != std::string_view::npos;
    return fmt::format("nothing after frame {} was read: {}", frames,
                       is_mixed ? "it goes on with another kind of network interface. Export the packets of one "
                                  "interface with Wireshark, and open that file"
                                : "the file is damaged there");
}

} // namespace

bool looks_like_packet_capture(std::string_view head) {
    constexpr std::array<std::uint32_t, 5> magic_numbers{0xA1B2C3D4, 0xD4C3B2A1, 0xA1B23C4D, 0x4D3CB2A1, 0x0A0D0D0A};
    const std::uint32_t magic = number_at(head, 0, 4);
    // A text file may begin with pcapng's four bytes, which are line ends, but not go on with its byte-order mark.
    const std::uint32_t order = number_at(head, 8, 4);
    return std::ranges::count(magic_numbers, magic) > 0 &&
           (magic != magic_numbers.back() || order == 0x1A2B3C4D || order == 0x4D3C2B1A);
}

FrameTotals read_datagrams(const std::filesystem::path& path, Progress& progress,
                           const std::function<void(const Datagram&)>& take) {
    constexpr std::uint32_t least_frame_header = 16;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) {
        fail("{}: cannot be read: {}", to_utf8(path), error.message());
    }
    const Handle capture = open_capture(path);
    const LinkLayer ipv4_of = link_layer(pcap_datalink(capture.get()));
    if (!ipv4_of) {
        fail("{}: its link type ({}) is not one that Sweepscope reads. Capture on an Ethernet or loopback interface",
             to_utf8(path), pcap_datalink_val_to_description_or_dlt(pcap_datalink(capture.get())));
    }

    progress.start(size);
    FrameTotals totals;
    timeval start{};
    pcap_pkthdr* header = nullptr;
    const u_char* bytes = nullptr;
    int status = 0;
    while ((status = pcap_next_ex(capture.get(), &header, &bytes)) == 1) {
        if (totals.frames++ == 0) {
            start = header->ts;
        }
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): between the two kinds of byte
        if (auto datagram = udp_datagram(ipv4_of({reinterpret_cast<const char*>(bytes), header->caplen}))) {
            datagram->time = static_cast<double>(header->ts.tv_sec) - static_cast<double>(start.tv_sec) +
                             (static_cast<double>(header->ts.tv_usec) - static_cast<double>(start.tv_usec)) / 1e6;
            take(*datagram);
        }
        progress.advance(header->caplen + least_frame_header);
    }
    totals.clock_start = start.tv_sec;
    if (status == PCAP_ERROR) {
        totals.unread = why_unread(pcap_geterr(capture.get()), totals.frames);
    }
    return totals;
}

} // namespace sweepscope::packets
