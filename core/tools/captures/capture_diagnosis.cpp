#include "core/tools/captures/capture_diagnosis.h"

#include "core/tools/captures/record_detail.h"

#include <tbb/parallel_for.h>

#include <algorithm>

namespace sweepscope::captures {
namespace {

using IndexedRecords = std::vector<std::pair<std::size_t, Record>>;

// Each switch that one sweep can show, then their pairs, then the presets.
std::array<std::vector<SwitchSet>, 3> switch_tiers(const Rules& base) {
    std::array<std::vector<SwitchSet>, 3> tiers;
    for (const Deviation& deviation : deviations()) {
        if ((deviation.seam <= Seam::Sweep || deviation.field == &Rules::no_stationary_fall) &&
            !(base.*deviation.field)) {
            for (const SwitchSet& earlier : tiers[0]) {
                tiers[1].push_back({earlier[0], std::string(deviation.name)});
            }
            tiers[0].push_back({std::string(deviation.name)});
        }
    }
    for (const Preset& preset : presets()) {
        tiers[2].push_back({std::string(preset.name)});
    }
    return tiers;
}

bool reproduces_any(RequestRunner& runner, const Record& record) {
    try {
        return std::ranges::any_of(record.readings,
                                   [&](const Reading& reading) { return reproduces(runner, reading); });
    } catch (const Error&) {
        return false; // rules under which the sweep has no answer explain nothing
    }
}

void find_switches(const ReplayWorld& world, IndexedRecords open, CaptureDiagnosis& diagnosis, Progress& progress) {
    for (const std::vector<SwitchSet>& tier : switch_tiers(world.options().rules)) {
        std::vector<std::vector<std::size_t>> explained(open.empty() ? 0 : tier.size());
        progress.start(explained.size());
        tbb::parallel_for(std::size_t{0}, explained.size(), [&](std::size_t set) {
            RequestRunner runner(world.opened(), rules_from_names(tier[set], world.options().rules));
            for (const auto& [index, record] : open) {
                if (reproduces_any(runner, record)) {
                    explained[set].push_back(index);
                }
            }
            progress.advance();
        });
        for (std::size_t set = 0; set < explained.size(); ++set) {
            for (const std::size_t index : explained[set]) {
                diagnosis.explained_by[index].push_back(tier[set]);
            }
        }
        std::erase_if(open, [&](const auto& record) { return diagnosis.explained_by.contains(record.first); });
    }
}

// Records whose format judges them by itself are grouped by what it says of them.
std::vector<Cause> group_records(const IndexedRecords& records, const CaptureDiagnosis& diagnosis) {
    std::map<std::tuple<std::string, std::string, SwitchSet>, std::vector<std::size_t>> groups;
    for (const auto& [index, record] : records) {
        const std::span<const SwitchSet> sets = diagnosis.switches_for(index);
        const std::string topic = sets.empty() ? "no known switch gives the answer" : "the answers differ";
        const OwnVerdict verdict = record.verdict.value_or(OwnVerdict{.topic = topic});
        for (const SwitchSet& switches :
             sets.empty() ? std::vector<SwitchSet>(1) : std::vector(sets.begin(), sets.end())) {
            groups[{verdict.function, verdict.topic, switches}].push_back(index);
        }
    }
    std::vector<Cause> causes;
    for (const auto& [key, members] : groups) {
        const auto& [function, topic, switches] = key;
        Cause& cause = causes.emplace_back(Cause{function, switches, members, members.front(), "observed"});
        cause.summary = fmt::format("In {}, {}.", counted(members.size(), "record"), topic);
        cause.summary.then(switches.empty() ? "" : fmt::format("That is explained by {}.", to_string(switches)));
    }
    std::ranges::stable_sort(causes, std::greater{}, [](const Cause& cause) { return cause.records.size(); });
    return causes;
}

} // namespace

std::string title_of(const Cause& cause) {
    if (!cause.function.empty()) {
        return cause.function;
    }
    return cause.switches.empty() ? "unexplained" : to_string(cause.switches);
}

const Cause* CaptureDiagnosis::cause_of(std::size_t record) const {
    const auto found = std::ranges::find_if(
        causes, [record](const Cause& cause) { return std::ranges::binary_search(cause.records, record); });
    return found == causes.end() ? nullptr : &*found;
}

std::span<const SwitchSet> CaptureDiagnosis::switches_for(std::size_t record) const {
    const auto found = explained_by.find(record);
    return found == explained_by.end() ? std::span<const SwitchSet>() : found->second;
}

CaptureDiagnosis diagnose_capture(const ReplayedCapture& capture, Progress& progress) {
    const std::vector<std::size_t> differing = differing_records(capture.checks);
    IndexedRecords records(differing.size());
    progress.start(records.size());
    for_each_on_all_cores(
        capture.listing, *capture.world, records.size(), progress,
        [&](RecordReader& reader, std::size_t i) { records[i] = {differing[i], reader.read(differing[i])}; });

    CaptureDiagnosis diagnosis{.differing = differing.size()};
    IndexedRecords compared;
    for (const auto& [index, record] : records) {
        if (!record.verdict) {
            compared.emplace_back(index, record);
        } else if (!record.verdict->explained_by.empty()) {
            diagnosis.explained_by[index] = record.verdict->explained_by;
        }
    }
    find_switches(*capture.world, std::move(compared), diagnosis, progress);
    diagnosis.causes = group_records(records, diagnosis);
    return diagnosis;
}

} // namespace sweepscope::captures
