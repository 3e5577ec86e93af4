#include "core/formats/packets/message_parts.h"

namespace sweepscope::packets {
namespace {

constexpr std::uint32_t run_hold_key = 2;

/// The keys of one of the three axes, whose flags begin at the lowest bit of `flags`.
Keys read_axis(WireReader& reader, std::uint32_t flags) {
    const std::uint32_t command = (flags & 1U) != 0 ? reader.u32() : 0;
    skip_flagged(reader, flags, 2, 4); // its own hold key
    const bool reversed = (flags & 4U) != 0 && read_number(reader) < 0;
    switch (command) {
    case 0x45000005:
    case 0x44000007:
        return {reversed ? Key::Backward : Key::Forward};
    case 0x45000006:
        return {reversed ? Key::Forward : Key::Backward};
    case 0x6500000D:
        return {reversed ? Key::TurnLeft : Key::TurnRight};
    case 0x6500000E:
        return {reversed ? Key::TurnRight : Key::TurnLeft};
    case 0x6500000F:
        return {reversed ? Key::StepLeft : Key::StepRight};
    case 0x65000010:
        return {reversed ? Key::StepRight : Key::StepLeft};
    default:
        return {};
    }
}

Keys read_raw_state(WireReader& reader) {
    const std::uint32_t flags = reader.u32();
    Keys keys;
    keys.set(Key::Run, (flags & 1U) != 0 && reader.u32() == run_hold_key);
    skip_flagged(reader, flags, 2, 4); // the stance
    for (const std::uint32_t shift : {2U, 5U, 8U}) {
        keys = keys | read_axis(reader, flags >> shift);
    }
    reader.skip((flags >> 11U & 0x1FU) * action_size);
    return keys;
}

} // namespace

ReportMessage read_report(WireReader& reader, MessageKind kind) {
    ReportMessage report;
    if (kind == MessageKind::MoveToState) {
        report.keys = read_raw_state(reader);
    } else if (kind == MessageKind::Jump) {
        report.extent = read_number(reader);
        report.velocity = read_vector(reader);
    }
    report.place = read_place(reader);
    report.stamps = {reader.u16(), reader.u16(), reader.u16(), reader.u16()};
    if (kind != MessageKind::Jump) {
        const std::uint8_t flags = reader.u8();
        report.contact = (flags & 1U) != 0;
        report.keys.set(Key::Jump, kind == MessageKind::MoveToState && (flags & 2U) != 0);
    }
    return report;
}

} // namespace sweepscope::packets
