#include "core/tools/captures/record_detail.h"

#include "core/model/trace/trace_recorder.h"
#include "core/tools/captures/outcome_text.h"
#include "core/tools/explain/comparison.h"
#include "core/tools/explain/why.h"

#include <fmt/ranges.h>

namespace sweepscope::captures {
namespace {

SwitchExplanation explain_switches(const ReplayWorld& world, const Reading& reading, const Trace& own,
                                   const SwitchNames& switches) {
    RequestRunner other(world.opened(), rules_from_names(switches, world.options().rules));
    const auto parting = explain::first_parting(*world.opened()->world, own, trace_reading(other, reading));
    return parting ? SwitchExplanation{switches, parting->sub_step, parting->element, parting->sentence}
                   : SwitchExplanation{switches};
}

} // namespace

RecordDetail examine_record(RecordReader& reader, std::size_t index, const RecordCheck& check,
                            std::span<const SwitchNames> explained_by) {
    if (check.agreement == Agreement::NotReplayed) {
        return {};
    }
    Record record = reader.read(index);
    RecordDetail detail{.verdict = std::move(record.verdict), .ticks = std::move(record.ticks)};
    if (detail.ticks && !explained_by.empty()) {
        detail.verdict->explained_by.assign(explained_by.begin(), explained_by.end());
        detail.verdict->sentence.then(fmt::format("Explained by {}.", to_string(explained_by.front())));
    }
    if (check.reading < record.readings.size()) {
        detail.reading = std::move(record.readings[check.reading]);
    }
    if (detail.verdict || !detail.reading) {
        return detail;
    }

    const Reading& reading = *detail.reading;
    const formats::RecordedAnswer own =
        formats::recorded_answer_of(reader.runner().run(reading.request, reading.surroundings));
    detail.recorded_outcome = describe(reading.answer, own);
    detail.own_outcome = describe(own, reading.answer);
    if (check.agreement == Agreement::Differs) {
        const Trace trace = trace_reading(reader.runner(), reading);
        detail.why = explain::explain_trace(trace).sentence;
        detail.difference = find_difference(reading, trace);
        for (const SwitchNames& switches : explained_by) {
            detail.explanations.push_back(explain_switches(reader.world(), reading, trace, switches));
        }
    }
    return detail;
}

Trace trace_reading(RequestRunner& runner, const Reading& reading) {
    return trace_sweep(runner, reading.request, reading.surroundings);
}

std::string to_string(const SwitchNames& switches) {
    return fmt::format("{}", fmt::join(switches, " + "));
}

} // namespace sweepscope::captures
