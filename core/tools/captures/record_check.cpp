#include "core/tools/captures/record_check.h"

#include <tbb/parallel_for.h>

#include <algorithm>

namespace sweepscope::captures {
namespace {

void require_start_cell(RecordReader& reader, const Request& request) {
    const CellId cell = start_of(request).cell;
    if (!std::holds_alternative<SweepRequest>(request) || reader.runner().view().cell(cell)) {
        return;
    }
    const WorldSource& source = reader.world().opened()->source;
    if (!source.dumps.empty()) {
        fail("its start cell {} is not among the dumps", cell);
    }
    fail("its start cell {} is not in {}", cell, source.dats.empty() ? "the demo world" : "the dats");
}

RecordCheck compare_readings(RecordReader& reader, std::span<const Reading> readings) {
    require_start_cell(reader, readings.front().request);
    RecordCheck check;
    for (std::size_t index = 0; index < readings.size() && check.agreement != Agreement::Matches; ++index) {
        const formats::RecordedAnswer& answer = readings[index].answer;
        formats::AnswerRecorder recorder;
        const SweepResult& result = reader.runner().run(readings[index].request, readings[index].surroundings,
                                                        answer.has_trace() ? &recorder : nullptr);
        const bool agrees = differing_keys(answer, result, recorder) == formats::AnswerKeys{};
        if (agrees || index == 0) {
            const std::optional<Position> end = formats::end_of(answer, result.position);
            check = {agrees ? Agreement::Matches : Agreement::Differs, static_cast<std::uint8_t>(index), result.summary,
                     answer.keys(), end ? distance(*end, result.position) : 0};
        }
    }
    return check;
}

} // namespace

std::string lack_near(RequestRunner& runner, const Reading& reading) {
    const formats::RecordedAnswer& answer = reading.answer;
    if (answer.error || (answer.origin && !is_finite(*answer.origin))) {
        return {}; // no world gives such an answer
    }
    const std::vector<Lack> lacks = runner.lacks(reading.request, reading.surroundings);
    const auto nearest = std::ranges::min_element(lacks, {}, [&reading](const Lack& lack) {
        return lack.position ? distance(*lack.position, start_of(reading.request)) : INFINITY;
    });
    return nearest == lacks.end() ? "" : "it may depend on something that is missing here: " + nearest->message;
}

RecordCheck check_record(RecordReader& reader, std::size_t index) {
    try {
        const Record record = reader.read(index, true);
        RecordCheck check =
            record.verdict ? RecordCheck{record.verdict->agreement} : compare_readings(reader, record.readings);
        if (!check.is_decided()) {
            check.reason = record.verdict->sentence.text();
            return check;
        }
        if (check.agreement == Agreement::Matches && !record.doubt.empty()) {
            check.reason = record.doubt;
        } else if (!record.readings.empty()) {
            check.reason = lack_near(reader.runner(), record.readings[check.reading]);
        }
        check.agreement = check.reason.empty() ? check.agreement : Agreement::CannotTell;
        return check;
    } catch (const Error& error) {
        return {.reason = error.what()};
    }
}

void for_each_on_all_cores(const Listing& listing, const ReplayWorld& world, std::size_t count, Progress& progress,
                           const std::function<void(RecordReader&, std::size_t)>& visit) {
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count, 256), [&](const auto& range) {
        RecordReader reader(listing, world);
        for (std::size_t number = range.begin(); number != range.end(); ++number) {
            visit(reader, number);
            progress.advance();
        }
    });
}

std::vector<std::size_t> differing_records(std::span<const RecordCheck> checks) {
    std::vector<std::size_t> records;
    for (std::size_t index = 0; index < checks.size(); ++index) {
        if (checks[index].agreement == Agreement::Differs) {
            records.push_back(index);
        }
    }
    return records;
}

} // namespace sweepscope::captures
