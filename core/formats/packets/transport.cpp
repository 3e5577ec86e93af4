#include "core/formats/packets/transport.h"

#include "core/formats/packets/wire_reader.h"

#include <algorithm>
#include <array>
#include <utility>

namespace sweepscope::packets {
namespace {

constexpr std::size_t packet_header_size = 20;
constexpr std::size_t fragment_header_size = 16;
constexpr std::size_t fragment_data_limit = 448;
/// Beyond this, waiting fragments are taken for the remains of lost packets, and dropped.
constexpr std::size_t pending_bytes_limit = std::size_t{32} << 20U;
/// About what one waiting fragment costs besides its data.
constexpr std::size_t piece_overhead = 200;

constexpr std::uint32_t has_fragments = 0x4;
constexpr std::uint32_t flags_without_data = 0x1 | 0x2 | has_fragments | 0x400 | 0x8000;
constexpr std::uint32_t sequence_lists = 0x1000 | 0x2000;
constexpr std::uint32_t login_request = 0x10000;
constexpr std::uint32_t client_handshake = login_request | 0x20000 | 0x80000;
constexpr std::uint32_t server_handshake = 0x40000;

struct OptionalHeader {
    std::uint32_t flag;
    /// 0 where it varies.
    std::size_t size;
};

/// In the order in which they are sent. Several hold secrets, and none is ever looked into.
constexpr auto optional_headers = std::to_array<OptionalHeader>({{0x100, 8},
                                                                 {0x200, 16},
                                                                 {0x800, 32},
                                                                 {0x1000, 0},
                                                                 {0x2000, 0},
                                                                 {0x4000, 4},
                                                                 {0x10000, 0},
                                                                 {0x20000, 8},
                                                                 {0x40000, 32},
                                                                 {0x80000, 8},
                                                                 {0x100000, 8},
                                                                 {0x200000, 8},
                                                                 {0x400000, 8},
                                                                 {0x1000000, 8},
                                                                 {0x2000000, 4},
                                                                 {0x4000000, 8},
                                                                 {0x8000000, 6}});

void skip_optional_headers(WireReader& reader, std::uint32_t flags) {
    flags &= ~flags_without_data;
    for (const OptionalHeader& header : optional_headers) {
        if ((flags & header.flag) == 0) {
            continue;
        }
        flags &= ~header.flag;
        if ((header.flag & sequence_lists) != 0) {
            reader.skip(std::uint64_t{4} * reader.u32());
        } else {
            reader.skip(header.flag == login_request ? reader.remaining() : header.size);
        }
    }
    if (flags != 0) {
        reader.spoil();
    }
}

std::size_t weight_of(const std::map<std::uint16_t, std::string>& pieces) {
    std::size_t bytes = 0;
    for (const auto& [index, data] : pieces) {
        bytes += data.size() + piece_overhead;
    }
    return bytes;
}

} // namespace

void Transport::take(const Datagram& datagram) {
    WireReader header(datagram.payload);
    const std::uint32_t sequence = header.u32();
    const std::uint32_t flags = header.u32();
    header.skip(8); // the checksum, the id and the time
    if (packet_header_size + header.u16() != datagram.stated_size || !header.is_sound()) {
        return;
    }
    if (datagram.payload.size() < datagram.stated_size) {
        totals_.cut_packets += (flags & has_fragments) != 0 ? 1 : 0;
        return;
    }
    if (!read_packet(datagram.payload, flags)) {
        return;
    }
    ++totals_.packets;
    if ((flags & client_handshake) != 0) {
        forget(datagram.source, datagram.destination.address);
    } else if ((flags & server_handshake) != 0) {
        forget(datagram.destination, datagram.source.address);
    }
    if (fragments_.empty()) {
        return; // an acknowledgement reuses the sequence number of the packet before it
    }

    const auto [entry, is_new] = streams_.try_emplace({datagram.source, datagram.destination});
    Stream& stream = entry->second;
    if (is_new) {
        streams_by_destination_[{datagram.destination, datagram.source}] = &stream;
    }
    std::uint64_t& seen = stream.seen[sequence / 64];
    const std::uint64_t bit = std::uint64_t{1} << sequence % 64;
    if ((std::exchange(seen, seen | bit) & bit) == 0) {
        for (const Fragment& fragment : fragments_) {
            join(datagram, stream, fragment);
        }
    }
}

TransportTotals Transport::totals() const {
    TransportTotals totals = totals_;
    for (const auto& [key, stream] : streams_) {
        totals.unfinished += stream.pending.size();
    }
    return totals;
}

/// Fills `fragments_`. False unless the packet parses exactly.
bool Transport::read_packet(std::string_view payload, std::uint32_t flags) {
    WireReader reader(payload);
    reader.skip(packet_header_size);
    skip_optional_headers(reader, flags);
    fragments_.clear();
    while ((flags & has_fragments) != 0 && reader.remaining() > 0) {
        Fragment fragment{reader.read<std::uint64_t>(), reader.u16()};
        const std::size_t size = reader.u16();
        fragment.index = reader.u16();
        reader.skip(2); // the queue
        if (size < fragment_header_size || size > fragment_header_size + fragment_data_limit ||
            fragment.index >= fragment.count) {
            return false;
        }
        fragment.data = reader.take(size - fragment_header_size);
        fragments_.push_back(fragment);
    }
    return reader.is_sound() && reader.remaining() == 0;
}

void Transport::join(const Datagram& carrier, Stream& stream, const Fragment& fragment) {
    ++totals_.fragments;
    if (fragment.count == 1) {
        ++totals_.messages;
        listener_.on_message(carrier, fragment.data);
        return;
    }
    if (pending_bytes_ > pending_bytes_limit) {
        for (auto& [key, any] : streams_) {
            drop_pending(any);
        }
    }
    const auto waiting = stream.pending.try_emplace({fragment.message, fragment.count}).first;
    Pieces& pieces = waiting->second;
    if (pieces.try_emplace(fragment.index, fragment.data).second) {
        pending_bytes_ += fragment.data.size() + piece_overhead;
    }
    if (pieces.size() < fragment.count) {
        return;
    }
    std::string message;
    for (const auto& [index, data] : pieces) {
        message += data;
    }
    pending_bytes_ -= weight_of(pieces);
    stream.pending.erase(waiting);
    ++totals_.messages;
    listener_.on_message(carrier, message);
}

/// Sequence numbers and message ids start again, on each of the server's ports.
void Transport::forget(const Endpoint& client, std::uint32_t server) {
    const std::pair first{client, Endpoint{server, 0}};
    const std::pair last{client, Endpoint{server, UINT16_MAX}};
    const auto restart = [this](Stream& stream) {
        drop_pending(stream);
        stream = {};
    };
    std::for_each(streams_.lower_bound(first), streams_.upper_bound(last), [&](auto& sent) { restart(sent.second); });
    std::for_each(streams_by_destination_.lower_bound(first), streams_by_destination_.upper_bound(last),
                  [&](auto& heard) { restart(*heard.second); });
    listener_.on_connection(client);
}

void Transport::drop_pending(Stream& stream) {
    for (const auto& [key, pieces] : stream.pending) {
        pending_bytes_ -= weight_of(pieces);
    }
    totals_.unfinished += stream.pending.size();
    stream.pending.clear();
}

} // namespace sweepscope::packets
