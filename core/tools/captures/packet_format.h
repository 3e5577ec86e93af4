// A packet capture as a capture: each position that a game client reported is a record.
#pragma once

#include "core/formats/packets/packet_capture.h"
#include "core/tools/captures/listing.h"

namespace sweepscope::captures {

/// What a Listing keeps of such a file. The records are each listed client's reports in turn.
struct PacketListing {
    packets::PacketCapture capture;
    /// For each client the index of its first record, and then the number of records.
    std::vector<std::size_t> first_records;

    struct Source {
        std::size_t client = 0;
        std::size_t report = 0;
    };
    Source source_of(std::size_t record) const;
    const packets::PositionReport& report_of(std::size_t record) const;
    /// The client's latest record at `time`, or its first. None if it has none.
    std::optional<std::size_t> record_at(std::size_t client, double time) const;
};

/// What the file holds, and what the checks cannot show, in sentences.
std::vector<std::string> packet_notes(const PacketListing& listed);

/// Adds the objects that the server had sent by the time of the record.
void add_record_objects(Scenario& scenario, const World& world, const PacketListing& listed, std::size_t record);

} // namespace sweepscope::captures
