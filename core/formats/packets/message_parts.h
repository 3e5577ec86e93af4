// The parts that the messages of clients and of servers have in common.
#pragma once

#include "core/formats/packets/messages.h"
#include "core/formats/packets/wire_reader.h"

#include <bit>

namespace sweepscope::packets {

/// It spoils the reader if it is not a number, or is far beyond the world.
inline float read_number(WireReader& reader) {
    constexpr float limit = 1e6f;
    const auto value = reader.read<float>();
    if (!(std::abs(value) <= limit)) {
        reader.spoil();
    }
    return value;
}

inline Vec3 read_vector(WireReader& reader) {
    return {read_number(reader), read_number(reader), read_number(reader)};
}

/// `omitted` has a bit for each of w, x, y and z that is left out. What is no rotation at all is taken for none.
inline Place read_place(WireReader& reader, std::uint32_t omitted = 0) {
    Place place{CellId{reader.u32()}, read_vector(reader)};
    const auto part = [&](std::uint32_t bit) { return (omitted & bit) != 0 ? 0 : read_number(reader); };
    const Quat rotation{part(1), part(2), part(4), part(8)};
    Frame frame(zero_vector, rotation);
    if (!frame.is_valid()) {
        frame = {};
        frame.set_rotate(rotation);
    }
    place.rotation = frame.rotation();
    return place;
}

/// Skips a field of `size` bytes for each bit of `mask` that is set in `flags`.
inline void skip_flagged(WireReader& reader, std::uint32_t flags, std::uint32_t mask, std::size_t size) {
    reader.skip(static_cast<std::size_t>(std::popcount(flags & mask)) * size);
}

inline constexpr std::size_t action_size = 8;

/// These two begin after the opcode, and after a client's counter and type.
ReportMessage read_report(WireReader& reader, MessageKind kind);
ObjectMessage read_object_message(WireReader& reader, MessageKind kind);

} // namespace sweepscope::packets
