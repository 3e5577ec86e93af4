#include "core/tools/captures/trial.h"

#include "core/formats/json/compare_answers.h"
#include "core/formats/json/sweep_query.h"
#include "core/model/trace/trace_recorder.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace sweepscope::captures {
namespace {

constexpr auto plain_tolerance = static_cast<float>(formats::answer_tolerance);

float largest_part(const Vec3& v) {
    return is_finite(v) ? std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)})
                        : std::numeric_limits<float>::infinity();
}

bool same_normal(const std::optional<Vec3>& a, const std::optional<Vec3>& b) {
    return a && b ? largest_part(*a - *b) <= plain_tolerance : a.has_value() == b.has_value();
}

bool ends_as_recorded(const Trial& trial, const Position& end, bool in_cell, const std::optional<Vec3>& normal) {
    const Position& recorded = *trial.recorded.position;
    return (trial.recorded.in_cell ? recorded.cell == end.cell : !in_cell) &&
           largest_part(recorded.get_offset(end)) <= trial.tolerance && same_normal(trial.recorded.normal, normal);
}

// Retail discards a sweep that fails, and OpenAC reports it as no movement and no normal.
bool matches_resolve(const Trial& trial, const SweepResult& result) {
    return ends_as_recorded(trial, result.position, result.in_cell, result.collisions.collision_normal.get()) ||
           (!result.ok && ends_as_recorded(trial, start_of(trial.request), true, std::nullopt));
}

// Spares most of a diagnosis the cost of comparing JSON. It errs towards true.
bool could_match_query(const Trial& trial, const SweepResult& result) {
    const SweepEnd& recorded = trial.recorded;
    const auto normal = result.collisions.collision_normal.get();
    if (recorded.tells_normal && (recorded.normal.has_value() != normal.has_value() ||
                                  (normal && largest_part(*normal - *recorded.normal) > 2 * plain_tolerance))) {
        return false;
    }
    const Vec3 gap = recorded.position ? recorded.position->get_offset(result.position) : zero_vector;
    return largest_part(gap - formats::client_offset(gap, zero_vector)) <= 2 * plain_tolerance;
}

void add_readings(std::vector<Trial>& trials, const formats::ResolveRecord& record, formats::Era era,
                  const Vec3& offset) {
    const auto add = [&](const SweepRequest& request) {
        if (std::ranges::find(trials, Request(request), &Trial::request) == trials.end()) {
            const float coarseness = 2 * std::numeric_limits<float>::epsilon() * largest_part(offset);
            trials.push_back({request, std::nullopt, recorded_outcome(record, offset), nullptr, era,
                              plain_tolerance + coarseness,
                              record.input.on_ground && record.before && record.before->walkable_plane.valid});
        }
    };
    const SweepRequest literal = formats::to_sweep_request(record, era, offset);
    const auto human = formats::with_human_spheres(literal.mover, record.input);
    if (!human || era == formats::Era::Early) {
        add(literal);
    }
    if (human) {
        SweepRequest request = literal;
        request.mover = *human;
        add(request);
        add(literal);
    }
}

} // namespace

std::vector<Trial> Referee::readings(const Record& record) {
    if (const auto* query = std::get_if<QueryRecord>(&record)) {
        return {{query->request, query->scene, recorded_outcome(*query), query->expect}};
    }
    const auto& resolve = std::get<formats::ResolveRecord>(record);
    const Vec3 offset = formats::client_offset(runner_.view(), resolve.input.cell, resolve.input.current);
    const std::optional<formats::Era> given = setting_->options().era;
    const formats::Era era = given.value_or(formats::likely_era(resolve));
    std::vector<Trial> trials;
    add_readings(trials, resolve, era, offset);
    if (!given) {
        add_readings(trials, resolve, era == formats::Era::Early ? formats::Era::Current : formats::Era::Early, offset);
    }
    for (Trial& trial : trials) {
        trial.scene = setting_->scene_at(resolve.tick);
    }
    return trials;
}

const SweepResult& Referee::run(const Trial& trial, SweepObserver* observer) {
    result_ = &runner_.run(trial.request, checked_surroundings(trial), observer);
    return *result_;
}

formats::Json Referee::answer(const Trial& trial) {
    if (std::holds_alternative<PlacementRequest>(trial.request)) {
        return formats::to_json(run(trial));
    }
    formats::AnswerRecorder recorder;
    formats::Json json = formats::to_json(run(trial, &recorder));
    json["steps"] = formats::to_json(recorder.steps);
    if (trial.expect && trial.expect->contains("calls")) {
        json["calls"] = formats::to_json(recorder.calls);
    }
    return json;
}

bool Referee::reproduces(const Trial& trial) {
    const SweepResult& result = run(trial);
    if (!trial.expect) {
        return matches_resolve(trial, result);
    }
    if (!could_match_query(trial, result)) {
        return false;
    }
    const bool observed = trial.expect->contains("steps") || trial.expect->contains("calls");
    return !formats::first_difference(*trial.expect, observed ? answer(trial) : formats::to_json(result));
}

Trace Referee::trace(const Trial& trial) {
    const Surroundings surroundings = checked_surroundings(trial);
    const LandblockId place = start_of(trial.request).cell.landblock();
    return trace_sweep(runner_.view(), runner_.objects(surroundings, place), trial.request,
                       runner_.spawns(surroundings, place));
}

Surroundings Referee::checked_surroundings(const Trial& trial) {
    check_start(trial);
    Surroundings surroundings = setting_->surroundings(trial.scene);
    if (!setting_->may_lack_spawns(trial.scene)) {
        runner_.cast(surroundings, start_of(trial.request).cell.landblock())->require_stated_spawns();
    }
    return surroundings;
}

void Referee::check_start(const Trial& trial) {
    const CellId cell = start_of(trial.request).cell;
    if (!std::holds_alternative<SweepRequest>(trial.request) || runner_.view().cell(cell)) {
        return;
    }
    const WorldSource& source = setting_->opened()->source;
    if (!source.dumps.empty()) {
        fail("its start cell {} is not among the dumps", cell);
    }
    fail("its start cell {} is not in {}", cell, source.dats.empty() ? "the demo world" : "the dats");
}

} // namespace sweepscope::captures
