#include "tests/engine/sweep/walker.h"

namespace sweepscope::test {
namespace {

template <class Event, class Key>
std::vector<Event> events_with(const std::vector<SweepEvent>& events, Key Event::* field, Key wanted) {
    std::vector<Event> found;
    for (const SweepEvent& event : events) {
        if (const auto* typed = std::get_if<Event>(&event); typed && typed->*field == wanted) {
            found.push_back(*typed);
        }
    }
    return found;
}

} // namespace

std::vector<Decision> EventLog::decisions(Reason reason) const {
    return events_with(events, &Decision::reason, reason);
}

std::vector<CallEntered> EventLog::calls(Call call) const {
    return events_with(events, &CallEntered::call, call);
}

Walker::Walker(const TestWorld& level, const std::vector<std::string>& switches, const std::vector<Spawn>& spawns)
    : world_(level.build()), view_(*world_, rules_from_names(switches)), objects_(force_spawns(view_, spawns)),
      sweeper_(view_) {}

SweepResult Walker::sweep(const SweepRequest& request, SweepObserver* observer) {
    return sweeper_.sweep(request, objects_, observer);
}

SweepRequest Walker::standing(const Position& from, const Vec3& offset, const Mover& mover) {
    return standing_request(sweeper_, objects_, mover, from, moved(from, offset));
}

SweepResult Walker::walk(const Position& from, const Vec3& offset, const Mover& mover) {
    const float count = std::round(length(offset) / 0.02f);
    SweepRequest request = standing(from, offset / count, mover);
    SweepResult last;
    for (int i = 0; i < static_cast<int>(count); ++i) {
        const SweepResult result = sweep(request);
        if (!result.ok) {
            break;
        }
        last = result;
        request.mover.flags = result.flags;
        request.from = result.position;
        request.to = moved(result.position, offset / count);
        request.contact = result.collisions.contact_plane.get();
        request.sliding = result.collisions.sliding_normal.get();
    }
    return last;
}

Position moved(Position position, const Vec3& offset) {
    position.frame.origin += offset;
    return position;
}

Position on_ground(float x, float y) {
    return TestWorld::outdoors({x, y, 0.005f});
}

Spawn spawn_of(DatId setup, const Position& position) {
    return {.id = {0x80000001}, .setup = setup, .position = position};
}

} // namespace sweepscope::test
