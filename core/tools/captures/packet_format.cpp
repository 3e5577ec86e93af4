#include "core/tools/captures/packet_format.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/tools/captures/capture_format.h"
#include "core/tools/captures/packet_checks.h"
#include "core/tools/captures/packet_objects.h"

#include <algorithm>

namespace sweepscope::captures {
namespace {

/// How far a walk would have gone between two reports, if forward was held for long enough to be sure of that.
std::optional<float> distance_asked(const packets::PositionReport& before, const packets::PositionReport& report) {
    constexpr double walking_speed = 2.6;
    constexpr double least_seconds = 0.5;
    const double seconds = report.time - before.time;
    const bool went_forward =
        before.keys_known && before.keys.has(Key::Forward) && before.stamps.control == report.stamps.control;
    return went_forward && seconds >= least_seconds ? std::optional(static_cast<float>(walking_speed * seconds))
                                                    : std::nullopt;
}

Entry report_entry(const packets::Client& client, std::size_t index, std::optional<std::size_t> client_number) {
    const packets::PositionReport& report = client.reports[index];
    Entry entry{.name = client_number ? fmt::format("#{} {:.2f} s", *client_number, report.time)
                                      : fmt::format("{:.2f} s", report.time),
                .mover = client.player_id_at(report.time),
                .cell = report.place.cell};
    if (report.continues_path) {
        entry.moved = distance(client.reports[index - 1].place.position(), report.place.position());
        entry.wanted = distance_asked(client.reports[index - 1], report);
    }
    return entry;
}

void note_packet_gaps(Listing& listing, const packets::PacketCapture& capture) {
    const std::string file = capture_name(listing);
    if (!capture.unread.empty()) {
        listing.gaps.add(GapKind::UnreadFile, fmt::format("{}: {}", file, capture.unread));
    }
    if (const std::size_t cut = capture.transport.cut_packets; cut > 0) {
        listing.gaps.add(GapKind::SkippedRecord,
                         fmt::format("{}: only the start of {} was captured. Capture again with no snapshot length",
                                     file, counted(cut, "packet")),
                         cut);
    }
    if (capture.malformed > 0) {
        listing.gaps.add(GapKind::SkippedRecord,
                         fmt::format("{}: {} about positions or objects could not be decoded", file,
                                     counted(capture.malformed, "message")),
                         capture.malformed);
    }
}

void list_packets(Listing& listing, Progress& progress) {
    const auto listed = std::make_shared<PacketListing>();
    packets::PacketFile file{listing.file.path};
    if (listing.file.contents) {
        file.contents = *listing.file.contents;
    }
    listed->capture = packets::read_packet_capture(file, progress);
    const std::deque<packets::Client>& clients = listed->capture.clients;
    const std::optional<std::size_t> chosen = listing.file.client;
    if (chosen > clients.size()) {
        fail("{}: has {}, so there is no client {}", to_utf8(listing.file.path), counted(clients.size(), "client"),
             *chosen);
    }
    listed->first_records = {0};
    for (std::size_t number = 1; const packets::Client& client : clients) {
        const bool is_listed = chosen.value_or(number) == number;
        listed->first_records.push_back(listed->first_records.back() + (is_listed ? client.reports.size() : 0));
        ++number;
    }
    listing.entries.reserve(std::min(listed->first_records.back(), record_limit));
    for (std::size_t record = 0; record < listed->first_records.back(); ++record) {
        const auto [client, report] = listed->source_of(record);
        Entry entry =
            report_entry(clients[client], report, clients.size() > 1 ? std::optional(client + 1) : std::nullopt);
        entry.line.number = static_cast<std::uint32_t>(record + 1);
        listing.add(std::move(entry));
    }
    listing.packets = listed;
    note_packet_gaps(listing, listed->capture);
    listing.read_held = [listed](std::size_t record, const RecordContext& context) {
        const auto [client, report] = listed->source_of(record);
        return check_report(context.runner, listed->capture.clients[client], report);
    };
}

} // namespace

extern const CaptureFormat packet_format{.patterns = "*.pcap *.pcapng *.cap",
                                         .recognises_start = packets::looks_like_packet_capture,
                                         .list_file = list_packets};

PacketListing::Source PacketListing::source_of(std::size_t record) const {
    const auto first = std::prev(std::ranges::upper_bound(first_records, record));
    return {static_cast<std::size_t>(first - first_records.begin()), record - *first};
}

const packets::PositionReport& PacketListing::report_of(std::size_t record) const {
    const Source source = source_of(record);
    return capture.clients.at(source.client).reports.at(source.report);
}

std::optional<std::size_t> PacketListing::record_at(std::size_t client, double time) const {
    if (first_records.at(client) == first_records.at(client + 1)) {
        return std::nullopt;
    }
    const std::deque<packets::PositionReport>& reports = capture.clients[client].reports;
    const auto count = std::ranges::upper_bound(reports, time, {}, &packets::PositionReport::time) - reports.begin();
    return first_records[client] + static_cast<std::size_t>(std::max<std::ptrdiff_t>(count, 1) - 1);
}

std::vector<std::string> packet_notes(const PacketListing& listed) {
    constexpr std::size_t most_clients = 20;
    const std::deque<packets::Client>& clients = listed.capture.clients;
    std::vector<std::string> notes;
    if (clients.size() > 1) {
        notes.push_back(fmt::format("The capture has {}.", counted(clients.size(), "client")));
    }
    for (std::size_t index = 0; index < std::min(clients.size(), most_clients); ++index) {
        const packets::Client& client = clients[index];
        notes.push_back(fmt::format(
            "{} reported {}{}, and was sent {}.{}",
            clients.size() > 1 ? fmt::format("Client {}", index + 1) : "The client",
            counted(client.reports.size(), "position"),
            client.reports.empty() ? "" : fmt::format(", the first in {}", client.reports.front().place.cell),
            counted(client.objects.size(), "object"),
            client.logins.empty() ? " Its login is not in the capture." : ""));
    }
    if (const std::size_t unfinished = listed.capture.transport.unfinished; unfinished > 0) {
        notes.push_back(
            fmt::format("Parts of {} are missing, so objects may be.", counted(unfinished, "long message")));
    }
    notes.emplace_back("A report that agrees shows that the engine admits where the client stood. It does not show "
                       "that the engine blocks where the client did.");
    return notes;
}

void add_record_objects(Scenario& scenario, const World& world, const PacketListing& listed, std::size_t record) {
    const packets::PositionReport& report = listed.report_of(record);
    add_objects(scenario, world, listed.capture.clients[listed.source_of(record).client], report.time,
                report.place.position());
}

} // namespace sweepscope::captures
