#include "core/tools/history/tick_history.h"

#include "core/formats/json/recorded_answer_json.h"

#include <nlohmann/json.hpp>

namespace sweepscope::history {
namespace {

using formats::JsonField;

RecordedTick read_recorded_tick(const JsonField& field) {
    RecordedTick tick;
    if (const auto velocity = field.find("velocity")) {
        tick.velocity = formats::read_logged_vector(*velocity);
    }
    if (const auto transient = field.find("transient")) {
        tick.transient =
            TransientState::from_bits(transient->as_flags<TransientFlag>().bits() & answered_transient.bits());
    }
    if (field.find("position") || field.json().contains("contact") || !(tick.velocity || tick.transient)) {
        const formats::RecordedAnswer all = formats::read_recorded_answer(field);
        tick.answer = {.error = all.error,
                       .cell = all.cell,
                       .origin = all.origin,
                       .landblock = all.landblock,
                       .contact = all.contact};
    }
    return tick;
}

TickDifference difference_of(const RecordedTick& recorded, const Body& body) {
    // Written so that NaN differs.
    const auto is_near = [&](const Vec3& velocity) {
        return glm::all(glm::lessThanEqual(glm::abs(velocity - body.velocity),
                                           Vec3(static_cast<float>(recorded.answer.tolerance))));
    };
    return {differing_keys(recorded.answer, as_sweep_result(body)), recorded.velocity && !is_near(*recorded.velocity),
            recorded.transient && recorded.transient->bits() != (body.transient.bits() & answered_transient.bits())};
}

struct SweepWatcher : MotionObserver {
    void sweep_ended(const SweepStart& start, const SweepResult& result) override {
        if (const auto* request = std::get_if<SweepRequest>(&start.request)) {
            tick.sweep = *request;
            tick.result = result.summary;
        }
    }

    ReplayedTick tick;
};

} // namespace

TickRecord read_tick_record(const JsonField& line) {
    TickRecord record{read_tick_query(line)};
    const JsonField expect = line["expect"];
    if (expect.find("error")) {
        record.ticks.push_back(read_recorded_tick(expect));
    } else {
        std::ranges::transform(expect["ticks"].items(), std::back_inserter(record.ticks), read_recorded_tick);
    }
    if (record.ticks.empty() || record.ticks.size() > record.query.ticks.size()) {
        expect.fail(fmt::format("has {}, and the query has {}", counted(record.ticks.size(), "tick"),
                                record.query.ticks.size()));
    }
    return record;
}

SweepResult as_sweep_result(const Body& body) {
    SweepResult result{.ok = true, .position = body.position, .in_cell = body.in_cell};
    result.collisions.contact_plane = {body.contact, body.has(TransientFlag::Contact)};
    return result;
}

TickHistory::TickHistory(TickRecord record, std::shared_ptr<const OpenedWorld> world, Surroundings surroundings,
                         double tolerance)
    : record_(std::move(record)), world_(std::move(world)), surroundings_(std::move(surroundings)) {
    for (RecordedTick& tick : record_.ticks) {
        tick.answer.tolerance = tolerance;
    }
}

const DynamicObjects& TickHistory::scene(RequestRunner& runner) const {
    return runner.objects(surroundings_, record_.query.body.position.cell.landblock());
}

void TickHistory::run(const Hypothesis& hypothesis, MotionObserver* observer, const TickVisit& visit) const {
    RequestRunner runner(world_, hypothesis.rules);
    QueriedBody queried(runner.sweeper(), record_.query, scene(runner));
    impose_numbers(hypothesis, queried.body());
    for (std::size_t tick = 0; tick < moments(); ++tick) {
        impose_gravity(hypothesis, queried.body());
        queried.step(record_.query.ticks[tick], observer);
        if (!visit(record_.ticks[tick], queried.body())) {
            return;
        }
    }
}

void TickHistory::follow(const Hypothesis& hypothesis,
                         const std::function<bool(const MomentComparison&)>& visit) const {
    run(hypothesis, nullptr, [&visit](const RecordedTick& recorded, const Body& body) {
        MomentComparison miss{!difference_of(recorded, body).any()};
        const std::optional<Position> end = formats::end_of(recorded.answer, body.position);
        miss.add(end ? body.position.get_offset(*end) : zero_vector);
        miss.add(recorded.velocity.value_or(body.velocity) - body.velocity);
        return visit(miss);
    });
}

std::optional<float> TickHistory::retail_number(Quantity quantity, const Rules& rules) const {
    return retail_value(quantity, make_body(make_object(*world_->world, record_.query.body)), rules);
}

std::vector<ReplayedTick> TickHistory::replay(const Hypothesis& hypothesis) const {
    std::vector<ReplayedTick> ticks;
    SweepWatcher watcher;
    run(hypothesis, &watcher, [&](const RecordedTick& recorded, const Body& body) {
        ReplayedTick& tick = ticks.emplace_back(std::exchange(watcher.tick, {}));
        tick.body = body;
        tick.difference = difference_of(recorded, body);
        return !tick.difference.any();
    });
    return ticks;
}

formats::Json TickHistory::answer(RequestRunner& runner) const {
    return answer_tick(runner.sweeper(), record_.query, scene(runner));
}

} // namespace sweepscope::history
