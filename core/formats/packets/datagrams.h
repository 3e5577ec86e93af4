// The UDP datagrams of a pcap or pcapng file.
#pragma once

#include "core/formats/packets/frames.h"

namespace sweepscope::packets {

struct Endpoint {
    std::uint32_t address = 0;
    std::uint16_t port = 0;

    auto operator<=>(const Endpoint&) const = default;
};

struct Datagram {
    /// Seconds since the file's first frame.
    double time = 0;
    Endpoint source;
    Endpoint destination;
    /// It lasts only for the call that is given it.
    std::string_view payload;
    /// What the UDP header says. It is more than the payload's if only the start of each frame was captured.
    std::size_t stated_size = 0;
};

struct FrameTotals {
    std::uint64_t frames = 0;
    /// When the first frame was captured, in seconds since 1970.
    std::int64_t clock_start = 0;
    /// Why some of the file could not be read. A file that merely ends in the middle of a frame has no such reason.
    std::string unread;
};

/// Throws Error if the file is no capture. No message holds any of the file's bytes.
FrameTotals read_datagrams(const PacketFile& file, Progress& progress,
                           const std::function<void(const Datagram&)>& take);

} // namespace sweepscope::packets
