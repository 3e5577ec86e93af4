#include "core/engine/motion/stage.h"

#include <algorithm>

namespace sweepscope {

const Body* Stage::find_body(ObjectId id) const {
    const auto found = std::ranges::lower_bound(bodies, id, {}, &Body::id);
    return found != bodies.end() && found->id() == id ? &*found : nullptr;
}

const SweepResult& Stage::sweep(ObjectId actor, Purpose purpose, const SweepRequest& request) const {
    if (!observer) {
        return sweeper.sweep(request, objects);
    }
    const SweepStart start{actor, purpose, request};
    const SweepResult& result = sweeper.sweep(request, objects, observer->sweep_began(start, objects));
    observer->sweep_ended(start, result);
    return result;
}

const SweepResult& Stage::place(ObjectId actor, Purpose purpose, const PlacementRequest& request) const {
    if (!observer) {
        return sweeper.place(request, objects);
    }
    const SweepStart start{actor, purpose, request};
    const SweepResult& result = sweeper.place(request, objects, observer->sweep_began(start, objects));
    observer->sweep_ended(start, result);
    return result;
}

bool Stage::overlaps(const OverlapRequest& request) const {
    const Obstacle& door = *objects.find(request.door);
    if (!observer) {
        return sweeper.check_collisions(request.mover, request.at, door);
    }
    const SweepStart start{request.door, Purpose::DoorOverlap, request};
    SweepResult result;
    result.ok = !sweeper.check_collisions(request.mover, request.at, door, observer->sweep_began(start, objects));
    result.summary = result.ok ? TransitionState::OK : TransitionState::Collided;
    result.position = request.at;
    observer->sweep_ended(start, result);
    return !result.ok;
}

} // namespace sweepscope
