#include "core/tools/captures/capture_scenario.h"

#include "core/base/files.h"
#include "core/base/overloaded.h"
#include "core/model/scenario/edits.h"
#include "core/tools/captures/packet_format.h"
#include "core/tools/explain/phrases.h"

namespace sweepscope::captures {
namespace {

Probe probe_of(const RecordDetail& detail, ObjectId id, std::string name) {
    Probe probe{id, std::move(name)};
    std::visit(Overloaded{[&](const SweepRequest& request) { probe.kind = SweepProbe{request}; },
                          [&](const PlacementRequest& request) { probe.kind = PlacementProbe{request}; }},
               detail.reading->request);
    if (detail.verdict && detail.verdict->camera) {
        probe.kind = *detail.verdict->camera;
    }
    return probe;
}

RecordDetail runnable_detail(const ReplayedCapture& capture, RecordReader& reader, std::size_t index) {
    const RecordCheck& check = capture.checks[index];
    RecordDetail detail = examine_record(reader, index, check);
    if (!detail.reading) {
        fail("{}: {} {}: {}", to_utf8(capture.listing.file.path), numbered_unit(capture.listing),
             capture.listing.entries[index].line.number,
             check.reason.empty() ? "it is no sweep or placement" : check.reason);
    }
    return detail;
}

bool are_alike(const Surroundings& a, const Surroundings& b) {
    return a.scene == b.scene && (a.extra && b.extra ? *a.extra == *b.extra : a.extra == b.extra);
}

} // namespace

Scenario record_scenario(const ReplayedCapture& capture, std::size_t index, const RecordDetail& detail) {
    const Entry& entry = capture.listing.entries[index];
    Scenario scenario = capture.world->empty_scenario(detail.reading->surroundings);
    scenario.name = record_label(entry);
    scenario.probes.push_back(probe_of(detail, unused_id(scenario, IdRange::Probe), scenario.name));
    if (const auto& packets = capture.listing.packets) {
        add_record_objects(scenario, *capture.world->opened()->world, *packets, index);
    }
    scenario.description = capitalised(
        fmt::format("{} {} of {}. ", numbered_unit(capture.listing), entry.line.number, capture_name(capture.listing)));
    scenario.description += detail.verdict
                                ? detail.verdict->sentence.text()
                                : fmt::format("The recorded sweep {}. With {}, it {}.", detail.recorded_outcome,
                                              explain::rules_name(scenario.rules), detail.own_outcome);
    return scenario;
}

Scenario capture_scenario(const ReplayedCapture& capture, std::span<const std::size_t> records) {
    const Listing& listing = capture.listing;
    if (records.empty() || records.size() > probe_limit) {
        fail("{}: a scenario takes from 1 to {} records, and the ticks chosen have {}", to_utf8(listing.file.path),
             probe_limit, records.size());
    }
    RecordReader reader(listing, *capture.world);
    const RecordDetail first = runnable_detail(capture, reader, records[0]);
    Scenario scenario = record_scenario(capture, records[0], first);
    if (records.size() == 1) {
        return scenario;
    }

    scenario.name = capture_name(listing);
    scenario.description = fmt::format("{} of {}, one in each tick.", counted(records.size(), "record"), scenario.name);
    scenario.probes.front().tick = 0;
    for (const std::size_t index : records.subspan(1)) {
        const RecordDetail detail = runnable_detail(capture, reader, index);
        if (!are_alike(detail.reading->surroundings, first.reading->surroundings)) {
            fail("{}: line {} has another scene or other spawns than the lines before it, and a scenario has only one",
                 to_utf8(listing.file.path), listing.entries[index].line.number);
        }
        const ObjectId id{scenario.probes.back().id.value + 1};
        scenario.probes.push_back(probe_of(detail, id, record_label(listing.entries[index])));
        scenario.probes.back().tick = ++scenario.ticks;
    }
    return scenario;
}

std::vector<std::size_t> records_in_ticks(const Listing& listing, std::int64_t first, std::int64_t last) {
    std::vector<std::size_t> records;
    for (std::size_t index = 0; index < listing.entries.size(); ++index) {
        if (first <= listing.entries[index].tick && listing.entries[index].tick <= last) {
            records.push_back(index);
        }
    }
    return records;
}

} // namespace sweepscope::captures
