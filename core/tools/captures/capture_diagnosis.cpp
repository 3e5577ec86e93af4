#include "core/tools/captures/capture_diagnosis.h"

#include "core/tools/captures/record_detail.h"
#include "core/tools/captures/tick_diagnosis.h"
#include "core/tools/diagnose/switch_search.h"

#include <algorithm>
#include <mutex>

namespace sweepscope::captures {
namespace {

diagnose::SweepSample sample_of(std::size_t index, Record record, const RecordCheck& check) {
    Reading& likeliest = record.readings.at(check.reading);
    diagnose::SweepSample sample{index, std::move(likeliest.request), likeliest.surroundings,
                                 std::move(likeliest.answer)};
    for (Reading& other : record.readings) {
        if (&other != &likeliest) {
            sample.other_readings.push_back(
                {index, std::move(other.request), sample.surroundings, std::move(other.answer)});
        }
    }
    return sample;
}

struct GatheredRecords {
    std::vector<diagnose::SweepSample> samples;
    /// Of the differing records that their format judges by itself.
    std::map<std::size_t, OwnVerdict> verdicts;
    TickRecords ticks;
};

GatheredRecords gather_records(const ReplayedCapture& capture, Progress& progress) {
    GatheredRecords gathered{std::vector<diagnose::SweepSample>(capture.checks.size())};
    constexpr std::size_t unused = SIZE_MAX;
    std::mutex verdicts_mutex;
    progress.start(capture.checks.size());
    const auto gather = [&](RecordReader& reader, std::size_t index) {
        const RecordCheck& check = capture.checks[index];
        const bool differs = check.agreement == Agreement::Differs;
        gathered.samples[index].index = unused;
        // A call that does not move, and matches, is no evidence.
        if (!differs && (check.agreement != Agreement::Matches || capture.listing.entries[index].still)) {
            return;
        }
        Record record = reader.read(index);
        if (!record.verdict) {
            gathered.samples[index] = sample_of(index, std::move(record), check);
        } else if (record.ticks) {
            const std::scoped_lock lock(verdicts_mutex);
            gathered.ticks.emplace(index, std::move(record.ticks));
        } else if (differs) {
            const std::scoped_lock lock(verdicts_mutex);
            gathered.verdicts.emplace(index, std::move(*record.verdict));
        }
    };
    for_each_on_all_cores(capture.listing, *capture.world, capture.checks.size(), progress, gather);
    std::erase_if(gathered.samples, [](const diagnose::SweepSample& sample) { return sample.index == unused; });
    return gathered;
}

void insert_by_size(std::vector<Cause>& causes, Cause cause) {
    const auto place = std::ranges::find_if(
        causes, [count = cause.records.size()](const Cause& other) { return other.records.size() < count; });
    causes.insert(place, std::move(cause));
}

/// A switch that explains ticks must leave the capture's matching sweeps matching too.
TickDiagnosis diagnose_tick_records(const ReplayedCapture& capture, const GatheredRecords& gathered,
                                    Progress& progress) {
    diagnose::Samples matching;
    for (const diagnose::SweepSample& sample : gathered.samples) {
        if (capture.checks[sample.index].agreement == Agreement::Matches) {
            matching.push_back(&sample);
        }
    }
    const auto is_allowed = [&](const Rules& rules) {
        return diagnose::wrong_under(capture.world->opened(), rules, matching, progress).empty();
    };
    return diagnose_ticks(gathered.ticks, capture.world->options().rules, is_allowed, progress);
}

void add_own_causes(CaptureDiagnosis& diagnosis, const std::map<std::size_t, OwnVerdict>& verdicts) {
    std::map<std::tuple<std::string, std::string, SwitchNames>, std::vector<std::size_t>> groups;
    for (const auto& [index, verdict] : verdicts) {
        const SwitchNames switches = verdict.explained_by.empty() ? SwitchNames() : verdict.explained_by.front();
        groups[{verdict.function, verdict.topic, switches}].push_back(index);
        if (!switches.empty()) {
            diagnosis.explained_by[index] = verdict.explained_by;
        }
    }
    for (const auto& [key, records] : groups) {
        const auto& [function, topic, switches] = key;
        insert_by_size(diagnosis.causes,
                       {.function = function,
                        .switches = switches,
                        .confidence = diagnose::Confidence::Fact,
                        .records = records,
                        .simplest = records.front(),
                        .finding = fmt::format("In {}, {}.", counted(records.size(), "record"), topic),
                        .evidence = verdicts.at(records.front()).sentence});
    }
}

} // namespace

std::string title_of(const Cause& cause) {
    if (!cause.switches.empty()) {
        return to_string(cause.switches);
    }
    return cause.function.empty() ? "unexplained" : cause.function;
}

const Cause* CaptureDiagnosis::cause_of(std::size_t record) const {
    return find_where(causes,
                      [record](const Cause& cause) { return std::ranges::binary_search(cause.records, record); });
}

std::span<const SwitchNames> CaptureDiagnosis::switches_for(std::size_t record) const {
    const auto found = explained_by.find(record);
    return found == explained_by.end() ? std::span<const SwitchNames>() : found->second;
}

CaptureDiagnosis diagnose_capture(const ReplayedCapture& capture, Progress& progress) {
    const std::size_t differing = differing_records(capture.checks).size();
    if (differing == 0) {
        return {};
    }
    GatheredRecords gathered = gather_records(capture, progress);
    TickDiagnosis of_ticks = diagnose_tick_records(capture, gathered, progress);
    std::ranges::move(of_ticks.sweeps, std::back_inserter(gathered.samples));
    CaptureDiagnosis diagnosis{
        diagnose::diagnose(capture.world->opened(), capture.world->options().rules, gathered.samples, progress)};
    for (Cause& cause : diagnosis.causes) {
        if (std::ranges::any_of(cause.records, [&](std::size_t index) { return gathered.ticks.contains(index); })) {
            cause.evidence.then("Of a tick record, only the sweep of its first differing tick is counted.");
        }
    }
    add_own_causes(diagnosis, gathered.verdicts);
    diagnosis.explained_by.merge(of_ticks.explained_by);
    for (Cause& cause : of_ticks.causes) {
        insert_by_size(diagnosis.causes, std::move(cause));
    }
    diagnosis.differing = differing;
    return diagnosis;
}

} // namespace sweepscope::captures
