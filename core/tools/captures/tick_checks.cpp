#include "core/tools/captures/tick_checks.h"

#include "core/tools/captures/outcome_text.h"
#include "core/tools/captures/record_check.h"
#include "core/tools/captures/record_detail.h"
#include "core/tools/explain/phrases.h"
#include "core/tools/explain/why.h"

#include <algorithm>

namespace sweepscope::captures {
namespace {

using history::RecordedTick;
using history::ReplayedTick;

std::string contact_phrase(const formats::RecordedAnswer& answer) {
    if (!*answer.contact) {
        return "has no contact";
    }
    const formats::RecordedContact& contact = **answer.contact;
    std::string text = contact.water.value_or(false) ? "touches water" : "touches a plane";
    if (contact.plane) {
        text +=
            fmt::format(" ({}, d {})", explain::normal_text(contact.plane->normal), format_number(contact.plane->d));
    }
    return contact.cell ? fmt::format("{} in {}", text, *contact.cell) : text;
}

/// Where it ends, and whatever else the two sides differ in.
explain::Sentence side_phrase(const RecordedTick& side, const history::TickDifference& difference) {
    std::vector<explain::Sentence> parts;
    if (side.answer.origin || side.answer.error) {
        const formats::RecordedAnswer end{
            .error = side.answer.error, .cell = side.answer.cell, .origin = side.answer.origin};
        parts.emplace_back(describe(end, end));
    }
    if (difference.velocity) {
        parts.emplace_back(fmt::format("has the velocity ({})", format_vector(*side.velocity)));
    }
    if (difference.keys.has(formats::AnswerKey::Contact)) {
        parts.emplace_back(contact_phrase(side.answer));
    }
    if (difference.transient) {
        parts.emplace_back("has the transient state " + to_string(*side.transient));
    }
    return explain::listed(parts);
}

/// Why the ticks that were compared do not settle it. Empty if they do.
std::string tick_doubt(const history::TickHistory& ticks, std::span<const ReplayedTick> replayed,
                       RequestRunner& runner) {
    for (const ReplayedTick& tick : replayed) {
        if (std::string lack = tick.sweep ? lack_near(runner, {*tick.sweep, ticks.surroundings()}) : "";
            !lack.empty()) {
            return lack;
        }
    }
    const history::TickRecord& record = ticks.record();
    if (replayed.back().difference.any()) {
        return {};
    }
    if (record.ticks.size() < record.query.ticks.size()) {
        return fmt::format("its answer has only {} of the {} ticks", record.ticks.size(), record.query.ticks.size());
    }
    return record.ticks.back().answer.origin ? "" : R"(its last tick has no "position" with an "origin")";
}

} // namespace

Reading reading_of_tick(const history::TickHistory& ticks, std::span<const ReplayedTick> replayed, std::size_t tick) {
    const SweepRequest& sweep = replayed[tick].sweep.value();
    Reading reading{sweep, ticks.surroundings(), ticks.record().ticks[tick].answer};
    // A body whose sweep fails stays where it was.
    const std::optional<Position> end = formats::end_of(reading.answer, sweep.from);
    reading.answer.may_be_failure = end && distance(*end, sweep.from) <= reading.answer.tolerance;
    return reading;
}

explain::Sentence describe_parting(const history::TickHistory& ticks, std::span<const ReplayedTick> replayed,
                                   const Rules& rules) {
    const Body& body = replayed.back().body;
    const RecordedTick own{formats::recorded_answer_of(history::as_sweep_result(body)), body.velocity,
                           TransientState::from_bits(body.transient.bits() & answered_transient.bits())};
    const history::TickDifference& difference = replayed.back().difference;
    return explain::say("In tick {} of {}, your engine {}. With {}, it {}.", std::to_string(replayed.size()),
                        std::to_string(ticks.record().query.ticks.size()),
                        side_phrase(ticks.record().ticks[replayed.size() - 1], difference), explain::rules_name(rules),
                        side_phrase(own, difference));
}

Record judge_ticks(std::shared_ptr<const history::TickHistory> ticks, const RecordContext& context) {
    const Rules& rules = context.world.options().rules;
    const std::vector<ReplayedTick> replayed = ticks->replay({rules});
    const ReplayedTick& last = replayed.back();
    Record record{.verdict = OwnVerdict{.subject = Element::of(last.body.position.cell)}};
    for (std::size_t tick = replayed.size(); tick-- > 0 && record.readings.empty();) {
        if (replayed[tick].sweep) {
            record.readings.push_back(reading_of_tick(*ticks, replayed, tick));
        }
    }

    OwnVerdict& verdict = *record.verdict;
    if (const std::string doubt = tick_doubt(*ticks, replayed, context.runner); !doubt.empty()) {
        verdict.sentence = doubt;
    } else if (last.difference.any()) {
        verdict.agreement = Agreement::Differs;
        verdict.sentence = describe_parting(*ticks, replayed, rules);
        if (!context.verdict_only) {
            verdict.sentence.then(
                last.sweep ? explain::explain_trace(trace_reading(context.runner, record.readings[0])).sentence
                           : "It makes no sweep in that tick.");
        }
    } else {
        verdict.agreement = Agreement::Matches;
        verdict.sentence = fmt::format("It agrees for {}.", counted(replayed.size(), "tick"));
    }
    record.ticks = std::move(ticks);
    return record;
}

} // namespace sweepscope::captures
