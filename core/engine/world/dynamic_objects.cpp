#include "core/engine/world/dynamic_objects.h"

#include "core/base/error.h"
#include "core/engine/world/registration.h"

#include <algorithm>
#include <utility>

namespace sweepscope {
namespace {

constexpr std::size_t shadow_limit = 1'000'000;

using IdEntry = std::pair<ObjectId, std::uint32_t>;

void reshape(Obstacle& obstacle, const ObjectRules& rules) {
    std::vector<CellId> cells = std::move(obstacle.cells);
    obstacle = make_obstacle(std::move(obstacle.object), rules);
    obstacle.cells = std::move(cells);
}

} // namespace

const Obstacle* DynamicObjects::find(ObjectId id) const {
    const auto found = std::ranges::lower_bound(by_id_, id, {}, &IdEntry::first);
    return found != by_id_.end() && found->first == id ? &obstacles_[found->second] : nullptr;
}

std::uint32_t DynamicObjects::index_of(ObjectId id) const {
    const Obstacle* obstacle = find(id);
    if (!obstacle) {
        fail("there is no object {}", id);
    }
    return static_cast<std::uint32_t>(obstacle - obstacles_.data());
}

std::span<const DynamicObjects::Shadow> DynamicObjects::shadows(CellId cell) const {
    const auto first = std::ranges::lower_bound(shadows_, cell.value, {}, [](const Shadow& s) { return s.cell.value; });
    auto last = first;
    while (last != shadows_.end() && last->cell == cell) {
        ++last;
    }
    return {first, last};
}

void DynamicObjects::add(Object object, const ObjectRules& rules) {
    const ObjectId id = object.id();
    if (!id) {
        fail("a spawn's id cannot be 0, which stands for the statics");
    }
    if (find(id)) {
        fail("two objects have the id {}", id);
    }
    by_id_.insert(std::ranges::lower_bound(by_id_, id, {}, &IdEntry::first),
                  {id, static_cast<std::uint32_t>(obstacles_.size())});
    obstacles_.push_back(make_obstacle(std::move(object), rules));
}

void DynamicObjects::set_position(ObjectId id, const Position& position) {
    Obstacle& obstacle = obstacles_[index_of(id)];
    obstacle.object.position = position;
    place_shapes(obstacle);
}

void DynamicObjects::set_pose(ObjectId id, Pose pose, const ObjectRules& rules) {
    Obstacle& obstacle = obstacles_[index_of(id)];
    obstacle.object.pose = std::move(pose);
    reshape(obstacle, rules);
}

void DynamicObjects::set_state(ObjectId id, PhysicsState state, const ObjectRules& rules) {
    Obstacle& obstacle = obstacles_[index_of(id)];
    const PhysicsState before = std::exchange(obstacle.object.state, state);
    if (before.has(PhysicsFlag::HasPhysicsBSP) != state.has(PhysicsFlag::HasPhysicsBSP)) {
        reshape(obstacle, rules);
    }
}

void DynamicObjects::calc_cross_cells(WorldView& view, ObjectId id) {
    const Obstacle& obstacle = obstacles_[index_of(id)];
    set_cells(id, sweepscope::calc_cross_cells(view, obstacle, nullptr, obstacle.cells), view.rules());
}

void DynamicObjects::register_new(WorldView& view, std::span<const ObjectId> ids) {
    const auto old_count = std::ssize(shadows_);
    for (const ObjectId id : ids) {
        const std::uint32_t index = index_of(id);
        obstacles_[index].cells = sweepscope::calc_cross_cells(view, obstacles_[index]);
        for (const CellId cell : obstacles_[index].cells) {
            shadows_.push_back({cell, index});
        }
        if (shadows_.size() > shadow_limit) {
            fail("the spawns reach into more than the limit of {} cells between them", shadow_limit);
        }
    }
    const auto added = shadows_.begin() + old_count;
    std::ranges::stable_sort(added, shadows_.end(), {}, &Shadow::cell);
    std::ranges::inplace_merge(shadows_, added, {}, &Shadow::cell);
}

// As in retail, the list's last shadow moves into the gap.
void DynamicObjects::leave(CellId cell, std::uint32_t index, const Rules& rules) {
    const auto list = std::ranges::equal_range(shadows_, cell, {}, &Shadow::cell);
    const auto gap = std::ranges::find(list, index, &Shadow::index);
    if (rules.shadows_last_first) {
        shadows_.erase(gap);
        return;
    }
    *gap = list.back();
    shadows_.erase(list.end() - 1);
}

void DynamicObjects::set_cells(ObjectId id, std::span<const CellId> cells, const Rules& rules) {
    const std::uint32_t index = index_of(id);
    std::vector<CellId>& own = obstacles_[index].cells;
    for (const CellId cell : own) {
        leave(cell, index, rules);
    }
    if (cells.data() != own.data()) {
        own.assign(cells.begin(), cells.end());
    }
    for (const CellId cell : own) {
        shadows_.insert(std::ranges::upper_bound(shadows_, cell, {}, &Shadow::cell), {cell, index});
    }
}

void DynamicObjects::reorder(CellId cell, std::span<const ObjectId> order) {
    std::vector<Shadow> wanted;
    for (const ObjectId id : order) {
        wanted.push_back({cell, index_of(id)});
    }
    const auto list = std::ranges::equal_range(shadows_, cell, {}, &Shadow::cell);
    if (!std::ranges::is_permutation(list, wanted)) {
        fail("the saved shadow list of {} does not name the objects that are registered there", cell);
    }
    std::ranges::copy(wanted, list.begin());
}

DynamicObjects force_spawns(WorldView& view, std::span<const Spawn> spawns) {
    DynamicObjects objects;
    std::vector<ObjectId> ids;
    for (const Spawn& spawn : spawns) {
        try {
            view.require_cell(spawn.position.cell);
            objects.add(make_object(view.world(), spawn), view.rules());
            ids.push_back(spawn.id);
        } catch (const Error& error) {
            fail("spawn {} {}: {}", spawn.id, excerpt(spawn.name), error.what());
        }
    }
    objects.register_new(view, ids);
    return objects;
}

const Obstacle* find_obstacle(WorldView& view, const DynamicObjects& objects, const ObjectRef& ref) {
    return ref.source == ObjectSource::Spawn ? objects.find(ref.id()) : view.find_static(ref);
}

std::vector<const Obstacle*> shadow_list(WorldView& view, const DynamicObjects& objects, const Cell& cell) {
    const auto statics = view.static_shadows(cell);
    std::vector<const Obstacle*> list(statics.begin(), statics.end());
    for (const DynamicObjects::Shadow& shadow : objects.shadows(cell.id())) {
        list.push_back(&objects.all()[shadow.index]);
    }
    if (view.rules().shadows_last_first) {
        std::ranges::reverse(list);
    }
    return list;
}

} // namespace sweepscope
