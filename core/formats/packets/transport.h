// The game's transport: packets hold fragments, which join into messages. No port number is assumed.
#pragma once

#include "core/formats/packets/datagrams.h"

#include <map>
#include <unordered_map>
#include <vector>

namespace sweepscope::packets {

struct TransportTotals {
    /// Datagrams that are the game's.
    std::uint64_t packets = 0;
    /// The game's too, but captured only in part.
    std::uint64_t cut_packets = 0;
    std::uint64_t fragments = 0;
    std::uint64_t messages = 0;
    /// Messages of which some fragments are missing.
    std::uint64_t unfinished = 0;
};

class TransportListener {
public:
    virtual ~TransportListener() = default;
    /// `carrier` completed the message. Both last only for the call.
    virtual void on_message(const Datagram& carrier, std::string_view message) = 0;
    /// The client is connecting anew, so its counters start again.
    virtual void on_connection(const Endpoint& client) = 0;
};

class Transport {
public:
    explicit Transport(TransportListener& listener) : listener_(listener) {}

    /// Ignores what is not a packet of the game's, or is a copy of one already seen.
    void take(const Datagram& datagram);
    TransportTotals totals() const;

private:
    struct Fragment {
        std::uint64_t message = 0;
        std::uint16_t count = 0;
        std::uint16_t index = 0;
        std::string_view data;
    };
    /// The fragments of one message so far, by index.
    using Pieces = std::map<std::uint16_t, std::string>;
    struct Stream {
        /// A bit for each sequence number seen, 64 to an entry.
        std::unordered_map<std::uint32_t, std::uint64_t> seen;
        std::map<std::pair<std::uint64_t, std::uint16_t>, Pieces> pending;
    };

    bool read_packet(std::string_view payload, std::uint32_t flags);
    void join(const Datagram& carrier, Stream& stream, const Fragment& fragment);
    void forget(const Endpoint& client, std::uint32_t server);
    void drop_pending(Stream& stream);

    TransportListener& listener_;
    /// By source and destination.
    std::map<std::pair<Endpoint, Endpoint>, Stream> streams_;
    /// The same keys, by destination and source.
    std::map<std::pair<Endpoint, Endpoint>, Stream*> streams_by_destination_;
    std::vector<Fragment> fragments_;
    std::size_t pending_bytes_ = 0;
    TransportTotals totals_;
};

} // namespace sweepscope::packets
