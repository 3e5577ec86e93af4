// A run's marks are read off its samples when they are asked for, so a long run does not pay to keep them.
#include "core/model/scenario/run.h"
#include "core/model/scenario/run_chunk.h"

#include <algorithm>

namespace sweepscope {
namespace {

void add_track_marks(const Run& run, std::size_t track, Tick tick, std::vector<Mark>& marks) {
    const ObjectId actor = run.tracks()[track].id;
    const Sample& now = run.sample(track, tick);
    const Sample before = tick > run.first_tick() ? run.sample(track, tick - 1) : Sample{};

    if (now.has(SampleFlag::HitObject) && !before.has(SampleFlag::HitObject)) {
        marks.push_back({tick, MarkKind::Collision, actor, run.hits(track, tick).front()});
    } else if (now.has(SampleFlag::HitEnvironment) && !before.has(SampleFlag::HitEnvironment)) {
        marks.push_back({tick, MarkKind::Collision, actor});
    }
    if (now.has(SampleFlag::Present) && before.has(SampleFlag::Present) && now.cell != before.cell) {
        marks.push_back({tick, MarkKind::CellChange, actor, {}, now.cell});
    }
    if (now.has(SampleFlag::Jumped)) {
        marks.push_back({tick, MarkKind::Jump, actor});
    }
    if (now.has(SampleFlag::Blipped)) {
        marks.push_back({tick, MarkKind::Blip, actor});
    }
}

bool is_held(const RunChunk& chunk, Tick tick, ObjectId door) {
    return std::ranges::any_of(
        std::ranges::equal_range(chunk.door_marks, tick, {}, &Mark::tick),
        [door](const Mark& mark) { return mark.kind == MarkKind::DoorHeld && mark.actor == door; });
}

} // namespace

std::vector<Mark> Run::marks(Tick first, Tick last) const {
    std::vector<Mark> marks;
    for (Tick tick = std::max(first, first_tick()); tick <= std::min(last, last_tick_); ++tick) {
        for (std::size_t track = 0; track < tracks_.size(); ++track) {
            add_track_marks(*this, track, tick, marks);
        }
        for (const Mark& mark : std::ranges::equal_range(chunk_of(tick).door_marks, tick, {}, &Mark::tick)) {
            if (mark.kind != MarkKind::DoorHeld || !is_held(chunk_of(clamp(tick - 1)), tick - 1, mark.actor)) {
                marks.push_back(mark);
            }
        }
    }
    for (const Failure& failure : failures_) {
        if (failure.tick >= first && failure.tick <= last) {
            marks.push_back({failure.tick, MarkKind::FailedExpectation, failure.actor});
        }
    }
    std::ranges::stable_sort(marks, {}, &Mark::tick);
    return marks;
}

} // namespace sweepscope
