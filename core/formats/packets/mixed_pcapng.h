// libpcap stops where a pcapng file goes on with another link type, snapshot length or byte order, and Wireshark
// writes such files whenever it captures on two interfaces or merges two files. This reads the rest of them.
#pragma once

#include "core/formats/packets/frames.h"

namespace sweepscope::packets {

/// Gives the frames after the first `skipped`. False if the file is damaged, or is not pcapng.
bool read_mixed_pcapng(const PacketFile& file, std::uint64_t skipped, Progress& progress, const FrameTaker& take);

} // namespace sweepscope::packets
