// The frames of a pcap or pcapng file, each as its network interface gave it.
#pragma once

#include "core/base/progress.h"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace sweepscope::packets {

struct PacketFile {
    std::filesystem::path path;
    /// The bytes of a compressed file, unpacked. With none they are read from `path` as they are needed.
    std::optional<std::string_view> contents;
};

struct LinkFrame {
    /// As libpcap numbers them.
    int link_type = 0;
    /// Since 1970.
    std::int64_t seconds = 0;
    double fraction = 0;
    /// They last only for the call that is given them.
    std::string_view bytes;
};

using FrameTaker = std::function<void(const LinkFrame&)>;

/// Given the first twelve bytes of a file, or more.
bool looks_like_packet_capture(std::string_view head);

/// False if the file is damaged after the last frame taken. One that merely ends in the middle of a frame is not.
/// Throws Error if it is no capture. No message holds any of the file's bytes.
bool read_frames(const PacketFile& file, Progress& progress, const FrameTaker& take);

/// "802.11"
std::string link_type_name(int link_type);

/// An IPv4 packet, which is empty if the frame holds something else. None if the link type is not one that is read.
std::optional<std::string_view> ipv4_packet_of(const LinkFrame& frame);

/// Big-endian. Bytes past the end count as 0.
inline std::uint32_t number_at(std::string_view bytes, std::size_t offset, std::size_t size) {
    std::uint32_t value = 0;
    for (std::size_t i = offset; i < offset + size; ++i) {
        value = value << 8U | (i < bytes.size() ? static_cast<std::uint8_t>(bytes[i]) : 0U);
    }
    return value;
}

} // namespace sweepscope::packets
