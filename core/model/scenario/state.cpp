#include "core/model/scenario/state.h"

#include <algorithm>

namespace sweepscope {
namespace {

std::uint32_t rank_among_bodies(const State& state, ObjectId body, CellId cell) {
    std::uint32_t rank = 0;
    for (const DynamicObjects::Shadow& shadow : state.objects.shadows(cell)) {
        const ObjectId id = state.objects.all()[shadow.index].object.id();
        if (id == body) {
            break;
        }
        rank += state.find_body(id) ? 1 : 0;
    }
    return rank;
}

} // namespace

bool State::operator==(const State& other) const {
    return snapshot(*this) == snapshot(other);
}

Snapshot snapshot(const State& state) {
    Snapshot saved{static_cast<const Actors&>(state)};
    for (const Body& body : state.bodies) {
        for (const CellId cell : state.objects.find(body.id())->cells) {
            saved.shadows.push_back({body.id(), cell, rank_among_bodies(state, body.id(), cell)});
        }
    }
    return saved;
}

bool is_door_open(const State& state, ObjectId spawn) {
    if (const Door* door = state.find_door(spawn)) {
        return door->wanted_open;
    }
    const Obstacle* obstacle = state.objects.find(spawn);
    return obstacle && obstacle->object.state.has(PhysicsFlag::Ethereal);
}

} // namespace sweepscope
