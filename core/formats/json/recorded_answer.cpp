#include "core/formats/json/recorded_answer.h"

#include <algorithm>
#include <cmath>

namespace sweepscope::formats {
namespace {

// Written so that NaN is within nothing.
bool within(double a, double b, double tolerance) {
    return std::abs(a - b) <= tolerance;
}

bool within(const Vec3& a, const Vec3& b, double tolerance) {
    return within(a.x, b.x, tolerance) && within(a.y, b.y, tolerance) && within(a.z, b.z, tolerance);
}

template <class T>
bool agrees(const std::optional<T>& recorded, const T& own) {
    return !recorded || *recorded == own;
}

bool agrees(const Nullable<Vec3>& recorded, const Sticky<Vec3>& own, double tolerance) {
    return !recorded || (*recorded ? own.valid && within(**recorded, own.value, tolerance) : !own.valid);
}

// Far from the landblock's corner a slight tilt changes d a lot, so the planes are compared where the mover is.
bool planes_agree(const Plane& recorded, const Plane& own, const Vec3& mover, double tolerance) {
    constexpr double slack_per_metre = 0.01;
    const double gap = double{recorded.d} - own.d + dot(recorded.normal - own.normal, mover);
    return within(recorded.normal, own.normal, tolerance) && std::isfinite(gap) &&
           std::abs(gap) <= tolerance * (1 + slack_per_metre * std::abs(recorded.d));
}

bool contact_agrees(const RecordedAnswer& recorded, const SweepResult& result) {
    const Sticky<Contact>& own = result.collisions.contact_plane;
    if (!recorded.contact || !*recorded.contact || !own.valid) {
        return !recorded.contact || recorded.contact->has_value() == own.valid;
    }
    const RecordedContact& contact = **recorded.contact;
    return agrees(contact.cell, own.value.cell) && agrees(contact.water, own.value.water) &&
           (!contact.plane ||
            planes_agree(*contact.plane, own.value.plane, result.position.frame.origin, recorded.tolerance));
}

bool origin_agrees(const RecordedAnswer& recorded, const Position& end) {
    const LandblockId landblock = recorded.landblock.value_or(end.cell.landblock());
    return !recorded.origin ||
           within(*recorded.origin, end.origin_in(landblock), recorded.tolerance + recorded.origin_slack);
}

template <class Recorded, class Own>
std::optional<std::size_t> parting_index(const std::optional<std::vector<Recorded>>& recorded, std::span<const Own> own,
                                         bool (*agree)(const Recorded&, const Own&, double), double tolerance) {
    if (!recorded) {
        return std::nullopt;
    }
    const auto [theirs, ours] =
        std::ranges::mismatch(*recorded, own, [&](const Recorded& a, const Own& b) { return agree(a, b, tolerance); });
    if (theirs == recorded->end() && ours == own.end()) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(ours - own.begin());
}

std::optional<Position> placed_near(const std::optional<Vec3>& origin, CellId cell,
                                    std::optional<LandblockId> landblock, const Position& near) {
    if (!origin || !within(*origin, zero_vector, 1e7)) {
        return std::nullopt;
    }
    const CellId named = cell ? cell : near.cell;
    if (landblock) {
        return Position{named, Frame(*origin + block_offset(named.landblock(), *landblock))};
    }
    const Vec3 blocks = (*origin - near.frame.origin) / landblock_length;
    return Position{named, Frame(*origin - Vec3{std::round(blocks.x), std::round(blocks.y), 0} * landblock_length)};
}

} // namespace

std::span<const Named<AnswerKey>> names_of(AnswerKey) {
    static constexpr Named<AnswerKey> names[] = {{AnswerKey::Error, "error"},
                                                 {AnswerKey::Ok, "ok"},
                                                 {AnswerKey::Cell, "position.cell"},
                                                 {AnswerKey::Origin, "position.origin"},
                                                 {AnswerKey::Contact, "contact"},
                                                 {AnswerKey::Sliding, "sliding"},
                                                 {AnswerKey::CollisionNormal, "collisionNormal"},
                                                 {AnswerKey::HitEnvironment, "hitEnvironment"},
                                                 {AnswerKey::HitObjects, "hitObjects"},
                                                 {AnswerKey::StationaryFall, "stationaryFall"},
                                                 {AnswerKey::Steps, "steps"},
                                                 {AnswerKey::Calls, "calls"}};
    return names;
}

AnswerKeys RecordedAnswer::keys() const {
    AnswerKeys keys;
    keys.set(AnswerKey::Error, error.has_value());
    keys.set(AnswerKey::Ok, ok.has_value());
    keys.set(AnswerKey::Cell, cell.has_value());
    keys.set(AnswerKey::Origin, origin.has_value());
    keys.set(AnswerKey::Contact, contact.has_value());
    keys.set(AnswerKey::Sliding, sliding.has_value());
    keys.set(AnswerKey::CollisionNormal, collision_normal.has_value());
    keys.set(AnswerKey::HitEnvironment, hit_environment.has_value());
    keys.set(AnswerKey::HitObjects, hit_objects.has_value());
    keys.set(AnswerKey::StationaryFall, stationary_fall.has_value());
    keys.set(AnswerKey::Steps, steps.has_value());
    keys.set(AnswerKey::Calls, calls.has_value());
    return keys;
}

AnswerKeys differing_keys(const RecordedAnswer& recorded, const SweepResult& result) {
    AnswerKeys keys;
    if (recorded.may_be_failure && !result.ok) {
        return keys;
    }
    const CollisionInfo& info = result.collisions;
    keys.set(AnswerKey::Error, recorded.error.has_value());
    keys.set(AnswerKey::Ok, !agrees(recorded.ok, result.ok));
    keys.set(AnswerKey::Cell, !agrees(recorded.cell, result.in_cell ? result.position.cell : CellId{}));
    keys.set(AnswerKey::Origin, !origin_agrees(recorded, result.position));
    keys.set(AnswerKey::Contact, !contact_agrees(recorded, result));
    keys.set(AnswerKey::Sliding, !agrees(recorded.sliding, info.sliding_normal, recorded.tolerance));
    keys.set(AnswerKey::CollisionNormal, !agrees(recorded.collision_normal, info.collision_normal, recorded.tolerance));
    keys.set(AnswerKey::HitEnvironment, !agrees(recorded.hit_environment, info.collided_with_environment));
    keys.set(AnswerKey::HitObjects,
             recorded.hit_objects && !std::ranges::is_permutation(*recorded.hit_objects, info.collide_objects));
    keys.set(AnswerKey::StationaryFall, !agrees(recorded.stationary_fall, info.frames_stationary_fall));
    return keys;
}

AnswerKeys differing_keys(const RecordedAnswer& recorded, const SweepResult& result, const AnswerRecorder& trace) {
    AnswerKeys keys = differing_keys(recorded, result);
    keys.set(AnswerKey::Steps, first_differing_step(recorded, trace.steps).has_value());
    keys.set(AnswerKey::Calls, first_differing_call(recorded, trace.calls).has_value());
    return keys;
}

bool step_agrees(const RecordedStep& recorded, const StepRecord& own, double tolerance) {
    return agrees(recorded.insert, own.insert) && agrees(recorded.state, own.state) &&
           agrees(recorded.cell, own.cell.value_or(CellId{})) &&
           (!recorded.origin || within(*recorded.origin, own.origin, tolerance));
}

bool call_agrees(const CallRecord& recorded, const CallRecord& own, double tolerance) {
    return recorded.depth == own.depth && recorded.call == own.call && recorded.result == own.result &&
           within(recorded.origin, own.origin, tolerance);
}

std::optional<std::size_t> first_differing_step(const RecordedAnswer& recorded, std::span<const StepRecord> steps) {
    return parting_index(recorded.steps, steps, step_agrees, recorded.tolerance);
}

std::optional<std::size_t> first_differing_call(const RecordedAnswer& recorded, std::span<const CallRecord> calls) {
    return parting_index(recorded.calls, calls, call_agrees, recorded.tolerance);
}

std::optional<Position> end_of(const RecordedAnswer& recorded, const Position& near) {
    return placed_near(recorded.origin, recorded.cell.value_or(CellId{}), recorded.landblock, near);
}

std::optional<Position> end_of(const RecordedStep& step, const Position& near) {
    const CellId cell = step.cell.value_or(CellId{});
    return placed_near(step.origin, cell, cell ? std::optional(cell.landblock()) : std::nullopt, near);
}

RecordedAnswer recorded_answer_of(const SweepResult& result) {
    const CollisionInfo& info = result.collisions;
    RecordedAnswer answer{.ok = result.ok,
                          .cell = result.in_cell ? result.position.cell : CellId{},
                          .origin = result.position.frame.origin,
                          .landblock = result.position.cell.landblock(),
                          .hit_environment = info.collided_with_environment,
                          .hit_objects = info.collide_objects,
                          .stationary_fall = info.frames_stationary_fall};
    std::ranges::sort(*answer.hit_objects);
    answer.contact.emplace();
    if (const auto contact = info.contact_plane.get()) {
        answer.contact.emplace(RecordedContact{contact->plane, contact->cell, contact->water});
    }
    answer.sliding.emplace(info.sliding_normal.get());
    answer.collision_normal.emplace(info.collision_normal.get());
    return answer;
}

RecordedAnswer recorded_answer_of(const SweepResult& result, const AnswerRecorder& trace) {
    RecordedAnswer answer = recorded_answer_of(result);
    answer.calls = trace.calls;
    answer.steps.emplace();
    for (const StepRecord& step : trace.steps) {
        answer.steps->push_back({step.insert, step.state, step.cell.value_or(CellId{}), step.origin});
    }
    return answer;
}

} // namespace sweepscope::formats
