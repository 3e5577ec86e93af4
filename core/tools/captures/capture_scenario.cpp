#include "core/tools/captures/capture_scenario.h"

#include "core/base/files.h"
#include "core/base/overloaded.h"
#include "core/model/scenario/edits.h"
#include "core/tools/captures/replay.h"

namespace sweepscope::captures {
namespace {

Probe probe_of(const Trial& trial, ObjectId id, std::string name) {
    Probe probe{id, std::move(name)};
    std::visit(Overloaded{[&](const SweepRequest& request) { probe.kind = SweepProbe{request}; },
                          [&](const PlacementRequest& request) { probe.kind = PlacementProbe{request}; }},
               trial.request);
    return probe;
}

Trial best_reading(const Listing& listing, std::size_t index, RecordReader& reader, Referee& referee) {
    try {
        const std::vector<Trial> readings = referee.readings(reader.read(index));
        return readings[judge(referee, readings).reading];
    } catch (const Error& error) {
        fail("{}: line {}: {}", to_utf8(listing.path), listing.entries[index].line.number, error.what());
    }
}

} // namespace

Scenario trial_scenario(const Setting& setting, const Trial& trial, std::string name) {
    Scenario scenario = setting.empty_scenario(trial.scene);
    scenario.name = name;
    scenario.probes.push_back(probe_of(trial, unused_id(scenario, IdRange::Probe), std::move(name)));
    return scenario;
}

Scenario capture_scenario(const Listing& listing, const Setting& setting, std::span<const std::size_t> records) {
    if (records.empty() || records.size() > probe_limit) {
        fail("{}: a scenario takes from 1 to {} records, and the ticks chosen have {}", to_utf8(listing.path),
             probe_limit, records.size());
    }
    RecordReader reader(listing);
    Referee referee(setting, setting.options().rules);
    const Trial first = best_reading(listing, records[0], reader, referee);
    Scenario scenario = trial_scenario(setting, first, record_label(listing.entries[records[0]]));
    const std::string file = to_utf8(listing.path.filename());
    if (records.size() == 1) {
        scenario.description = fmt::format("Line {} of {}. The recorded sweep {}.",
                                           listing.entries[records[0]].line.number, file, describe(first.recorded, {}));
        return scenario;
    }

    scenario.name = file;
    scenario.description = fmt::format("{} of {}, one in each tick.", counted(records.size(), "record"), file);
    scenario.probes.front().tick = 0;
    for (const std::size_t index : records.subspan(1)) {
        const Trial trial = best_reading(listing, index, reader, referee);
        if (trial.scene != first.scene) {
            fail("{}: line {} has another scene than the lines before it, and a scenario has only one",
                 to_utf8(listing.path), listing.entries[index].line.number);
        }
        const ObjectId id{scenario.probes.back().id.value + 1};
        scenario.probes.push_back(probe_of(trial, id, record_label(listing.entries[index])));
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

std::string record_label(const Entry& entry) {
    return entry.name.empty() ? fmt::format("tick {}", entry.tick) : entry.name;
}

} // namespace sweepscope::captures
