#include "core/tools/captures/replay.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>
#include <tbb/parallel_for.h>

#include <algorithm>

namespace sweepscope::captures {
namespace {

RecordCheck verdict_of(Agreement agreement, std::size_t reading, const Trial& trial, const SweepResult& result) {
    const auto& recorded = trial.recorded.position;
    return {agreement, static_cast<std::uint8_t>(reading), result.summary,
            recorded ? distance(*recorded, result.position) : 0};
}

RecordCheck replay_record(RecordReader& reader, Referee& referee, std::size_t index, const ReplayVisitor& visit) {
    try {
        const std::vector<Trial> readings = referee.readings(reader.read(index));
        RecordCheck verdict = judge(referee, readings);
        if (visit) {
            visit(index, verdict, readings[verdict.reading], referee);
        }
        return verdict;
    } catch (const Error& error) {
        return {.error = error.what()};
    }
}

} // namespace

RecordCheck judge(Referee& referee, std::span<const Trial> readings) {
    RecordCheck likeliest;
    for (std::size_t reading = 0; reading < readings.size(); ++reading) {
        if (referee.reproduces(readings[reading])) {
            return verdict_of(Agreement::Matches, reading, readings[reading], referee.result());
        }
        if (reading == 0) {
            likeliest = verdict_of(Agreement::Differs, 0, readings[0], referee.result());
        }
    }
    return likeliest;
}

std::vector<RecordCheck> replay_records(const Listing& listing, const Setting& setting, std::size_t first,
                                        std::size_t last, Progress& progress, const ReplayVisitor& visit) {
    std::vector<RecordCheck> verdicts(last - first);
    tbb::parallel_for(tbb::blocked_range<std::size_t>(first, last, 256), [&](const auto& range) {
        RecordReader reader(listing);
        Referee referee(setting, setting.options().rules);
        for (std::size_t index = range.begin(); index != range.end(); ++index) {
            verdicts[index - first] = replay_record(reader, referee, index, visit);
            progress.advance();
        }
    });
    return verdicts;
}

std::vector<std::size_t> differing_records(std::span<const RecordCheck> verdicts, std::size_t first) {
    std::vector<std::size_t> records;
    for (std::size_t i = 0; i < verdicts.size(); ++i) {
        if (verdicts[i].agreement == Agreement::Differs) {
            records.push_back(first + i);
        }
    }
    return records;
}

Tally tally(std::span<const RecordCheck> verdicts) {
    const auto count = [verdicts](Agreement agreement) {
        return static_cast<std::size_t>(std::ranges::count(verdicts, agreement, &RecordCheck::agreement));
    };
    return {count(Agreement::Matches), count(Agreement::Differs), count(Agreement::NotReplayed)};
}

std::string describe(const Tally& tally, const Rules& rules) {
    std::string text = fmt::format("{}: {} match{} {}, {} differ{}",
                                   counted(tally.matching + tally.differing + tally.not_replayed, "record"),
                                   tally.matching, tally.matching == 1 ? "es" : "", rules_label(rules), tally.differing,
                                   tally.differing == 1 ? "s" : "");
    return tally.not_replayed == 0 ? text : fmt::format("{}, {} could not be replayed", text, tally.not_replayed);
}

std::string rules_label(const Rules& rules) {
    const std::vector<std::string> names = active_switches(rules);
    return names.empty() ? "retail" : fmt::format("{}", fmt::join(names, " + "));
}

std::vector<std::string> describe_failures(const Listing& listing, std::span<const RecordCheck> verdicts) {
    constexpr std::size_t most_reasons = 10;
    struct Failure {
        std::size_t first = 0;
        std::size_t count = 0;
    };
    std::map<std::string_view, Failure> by_reason;
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
        if (verdicts[index].agreement == Agreement::NotReplayed) {
            ++by_reason.try_emplace(verdicts[index].error, Failure{index}).first->second.count;
        }
    }
    std::vector<std::pair<std::string_view, Failure>> reasons(by_reason.begin(), by_reason.end());
    std::ranges::stable_sort(reasons, std::greater{}, [](const auto& reason) { return reason.second.count; });

    std::vector<std::string> sentences;
    for (const auto& [reason, failure] : std::span(reasons).first(std::min(reasons.size(), most_reasons))) {
        sentences.push_back(
            fmt::format("Line {} was not replayed: {}.{}", listing.entries[failure.first].line.number, reason,
                        failure.count > 1 ? fmt::format(" Nor were {} like it.", failure.count - 1) : ""));
    }
    return sentences;
}

std::vector<std::string> describe_mover_switches(const Listing& listing) {
    std::vector<std::string> sentences;
    for (const Deviation& deviation : deviations()) {
        if (const auto count = std::ranges::count(listing.entries, &deviation, &Entry::mover_switch); count > 0) {
            sentences.push_back(fmt::format("The input alone shows {} in {}: {} The replay uses the recorded mover.",
                                            deviation.name, counted(count, "record"), deviation.summary));
        }
    }
    return sentences;
}

} // namespace sweepscope::captures
