#include "core/engine/world/world_view.h"

#include "core/base/error.h"
#include "core/engine/dat/source.h"

#include <algorithm>

namespace sweepscope {
WorldView::Held& WorldView::load(LandblockId id) {
    auto found = held_.find(id);
    if (found == held_.end()) {
        found = held_.emplace(id, Held{id, world_->landblock(id)}).first;
    }
    return found->second;
}

const StaticShadows& WorldView::load_shadows(Held& held) {
    auto shadows = world_->static_shadows(held.id, rules_);
    // The two are built from the same records, unless a dat changed between the readings.
    if (shadows->starts.size() != held.landblock->land_cells.size() + held.landblock->env_cells.size() + 1) {
        fail("{}: landblock {} changed while it was open",
             world_->source().name(dat::Kind::Cell, held.id.terrain_record()), held.id);
    }
    held.shadows = std::move(shadows);
    return *held.shadows;
}

const Cell& WorldView::require_cell(CellId id) {
    if (const Cell* found = cell(id)) {
        return *found;
    }
    if (!id.is_land_cell() && !id.is_env_cell()) {
        fail("{} is not a cell: its last four digits must be 0001 to 0040, or 0100 to FFFD", id);
    }
    for (const Problem& problem : landblock(id.landblock()).problems) {
        const bool spoils_all = problem.element == Element::of(id.landblock()) && problem.kind != ProblemKind::Ignored;
        if (spoils_all || problem.element == Element::of(id)) {
            fail("cell {} cannot be loaded: {}", id, problem.message);
        }
    }
    fail("cell {} is not in {}", id, world_->source().name(dat::Kind::Cell, id.record()));
}

std::span<const Obstacle> WorldView::statics(LandblockId id) {
    Held& held = hold(id);
    if (!held.statics) {
        held.statics = world_->static_obstacles(id, rules_);
    }
    return held.statics->obstacles;
}

const Obstacle* WorldView::find_static(const ObjectRef& ref) {
    if (ref.source == ObjectSource::Spawn || ref.source == ObjectSource::Model) {
        return nullptr;
    }
    if (ref.source == ObjectSource::Building) {
        const auto& buildings = landblock(ref.landblock()).buildings;
        const auto found = std::ranges::find(buildings, ref, [](const Building& b) { return b.shell.object.ref; });
        return found == buildings.end() ? nullptr : &found->shell;
    }
    const auto all = statics(ref.landblock());
    const auto found = std::ranges::lower_bound(all, registration_order(ref), {},
                                                [](const Obstacle& o) { return registration_order(o.object.ref); });
    return found != all.end() && found->object.ref == ref ? &*found : nullptr;
}

void WorldView::trim(std::size_t most) {
    if (held_.size() > most) {
        held_.clear();
        recent_ = {};
    }
}

} // namespace sweepscope
