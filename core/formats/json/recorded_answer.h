// A RecordedAnswer is what another engine said that a sweep or a placement gave. Whatever it left out is not compared.
#pragma once

#include "core/formats/json/sweep_query.h"

namespace sweepscope::formats {

/// What the reference cases allow on every number.
inline constexpr double answer_tolerance = 0.001;

/// The parts of an answer that are compared one by one. Their names are those of the JSON.
enum class AnswerKey : std::uint32_t {
    Error = 1U << 0,
    Ok = 1U << 1,
    Cell = 1U << 2,
    Origin = 1U << 3,
    Contact = 1U << 4,
    Sliding = 1U << 5,
    CollisionNormal = 1U << 6,
    HitEnvironment = 1U << 7,
    HitObjects = 1U << 8,
    StationaryFall = 1U << 9,
    Steps = 1U << 10,
    Calls = 1U << 11,
};
using AnswerKeys = Flags<AnswerKey>;

std::span<const Named<AnswerKey>> names_of(AnswerKey);

/// For a key that may be null. Empty if it was left out, and holding an empty value if the engine said "none".
template <class T>
using Nullable = std::optional<std::optional<T>>;

struct RecordedContact {
    std::optional<Plane> plane;
    std::optional<CellId> cell;
    std::optional<bool> water;

    bool operator==(const RecordedContact&) const = default;
};

struct RecordedStep {
    std::optional<TransitionState> insert;
    std::optional<TransitionState> state;
    /// 0 is "in no cell".
    std::optional<CellId> cell;
    std::optional<Vec3> origin;

    bool operator==(const RecordedStep&) const = default;
};

/// Its numbers may be NaN or infinite, and then differ from every result.
struct RecordedAnswer {
    /// The engine gave this in place of a result, so it differs from every result.
    std::optional<std::string> error;
    std::optional<bool> ok;
    /// 0 is "in no cell".
    std::optional<CellId> cell;
    std::optional<Vec3> origin;
    /// What `origin` is measured from. If that is not known, it is taken to be the landblock of the result.
    std::optional<LandblockId> landblock;
    Nullable<RecordedContact> contact;
    Nullable<Vec3> sliding;
    Nullable<Vec3> collision_normal;
    std::optional<bool> hit_environment;
    /// Sorted, each once.
    std::optional<std::vector<ObjectId>> hit_objects;
    std::optional<int> stationary_fall;
    std::optional<std::vector<RecordedStep>> steps;
    std::optional<std::vector<CallRecord>> calls;

    /// On every number.
    double tolerance = answer_tolerance;
    /// Added to the tolerance on `origin`, where the engine's own coordinates were coarse.
    float origin_slack = 0;
    /// The engine reports a sweep that failed as no movement, and this answer is such a one: any failure matches it.
    bool may_be_failure = false;

    /// Those that it has.
    AnswerKeys keys() const;
    /// Comparing all of it takes an AnswerRecorder.
    bool has_trace() const { return steps || calls; }

    bool operator==(const RecordedAnswer&) const = default;
};

/// The keys that `result` contradicts, steps and calls aside. It allocates nothing.
AnswerKeys differing_keys(const RecordedAnswer& recorded, const SweepResult& result);
/// The same with steps and calls, from the recorder that watched the sweep.
AnswerKeys differing_keys(const RecordedAnswer& recorded, const SweepResult& result, const AnswerRecorder& trace);

bool step_agrees(const RecordedStep& recorded, const StepRecord& own, double tolerance);
bool call_agrees(const CallRecord& recorded, const CallRecord& own, double tolerance);
/// The index at which the lists part, which is the length of the shorter if that is all. None if they do not.
std::optional<std::size_t> first_differing_step(const RecordedAnswer& recorded, std::span<const StepRecord> steps);
std::optional<std::size_t> first_differing_call(const RecordedAnswer& recorded, std::span<const CallRecord> calls);

/// Where the answer ends, if it says so in finite numbers. Without a landblock, it is the one that puts the end nearest
/// to `near`; without a cell, the position gets `near`'s.
std::optional<Position> end_of(const RecordedAnswer& recorded, const Position& near);
std::optional<Position> end_of(const RecordedStep& step, const Position& near);

/// Every key of a result, without steps and calls.
RecordedAnswer recorded_answer_of(const SweepResult& result);
/// The same with steps and calls, from the recorder that watched the sweep.
RecordedAnswer recorded_answer_of(const SweepResult& result, const AnswerRecorder& trace);

} // namespace sweepscope::formats
