#include "core/formats/content/spawn_placement.h"

#include "core/engine/motion/placement.h"
#include "core/engine/world/locate.h"

#include <algorithm>
#include <array>

namespace sweepscope::formats {
namespace {

constexpr float settling_distance = 0.02f;
constexpr float solid_probe_radius = 0.02f;
/// Doors and plates have their sphere on the floor, which must not count as being in it.
constexpr float least_centre_height = 0.1f;

/// The point of the spawn's own frame that has to be in the open.
Vec3 centre_of(const Mover& mover) {
    Vec3 centre = mover.spheres[0].center * mover.scale;
    centre.z = std::max(centre.z, least_centre_height);
    return centre;
}

/// The stated position in the cell that holds it. An EnvCell may hold either the origin or the centre.
std::optional<Position> held_position(WorldView& view, const Position& stated, const Vec3& centre) {
    if (!stated.cell.is_valid()) {
        return locate(view, {CellId::in(stated.cell.landblock(), CellId::last_env_cell), stated.frame}, centre);
    }
    const EnvCell* named = view.env_cell(stated.cell);
    return named && named->point_in_cell(stated.frame.origin) ? stated : locate(view, stated, centre);
}

bool is_in_solid(Sweeper& sweeper, const Position& held, const Vec3& centre) {
    PlacementRequest probe{.at = {held.cell, Frame(held.frame.localtoglobal(centre))}, .slide = false};
    probe.mover.spheres[0] = {zero_vector, solid_probe_radius};
    const auto start = adjust_position(sweeper.view(), probe.at, zero_vector);
    if (!start) {
        return false;
    }
    probe.at = *start;
    const SweepResult& result = sweeper.place(probe, {});
    return !result.ok || distance(result.position, probe.at) > solid_probe_radius;
}

std::optional<Position> entered_position(const Stage& stage, Body body, bool forced) {
    if (forced) {
        return adjust_position(stage.view(), body.position, body.mover.spheres[0].center * body.mover.scale);
    }
    const bool entered = enter_world(stage, body) == SetPositionResult::OK && body.in_cell;
    return entered ? std::optional(body.position) : std::nullopt;
}

std::optional<SpawnFault> cell_fault(WorldView& view, const Position& stated, const std::optional<Position>& held) {
    if (held && held->cell == stated.cell) {
        return std::nullopt;
    }
    const std::string_view missing = view.cell(stated.cell) ? "" : ", which is not in the dats";
    if (!held) {
        return SpawnFault{SpawnFaultKind::WrongCell,
                          fmt::format("names cell {}{}, and no cell holds it", stated.cell, missing)};
    }
    return SpawnFault{SpawnFaultKind::WrongCell,
                      fmt::format("names cell {}{}, but is in {}", stated.cell, missing, held->cell), held->cell};
}

std::optional<Body> spawn_body(const World& world, const Spawn& spawn, std::vector<SpawnFault>& faults) {
    try {
        return spawn.setup ? std::optional(make_body(make_object(world, spawn))) : std::nullopt;
    } catch (const Error& error) {
        faults.push_back({SpawnFaultKind::MissingModel, fmt::format("has no usable model: {}", error.what())});
        return std::nullopt;
    }
}

void place_body(const Stage& stage, Body body, const std::optional<Position>& held, bool forced,
                SpawnPlacement& placement) {
    if (held && !forced && is_in_solid(stage.sweeper, *held, centre_of(body.mover))) {
        placement.faults.push_back({SpawnFaultKind::InSolid, fmt::format("lies in solid in cell {}", held->cell)});
    }
    // Only in a dungeon does ACE repair the cell first.
    if (held && stage.view().landblock(body.position.cell.landblock()).is_dungeon()) {
        body.position = *held;
    }
    placement.placed = entered_position(stage, std::move(body), forced);
    if (!placement.placed) {
        const std::string_view cause = held ? "there is no room for it near its cell" : "it is outside the level";
        placement.faults.push_back({SpawnFaultKind::CannotBePlaced, fmt::format("cannot be placed: {}", cause)});
    }
}

} // namespace

std::span<const Named<SpawnFaultKind>> names_of(SpawnFaultKind /*tag*/) {
    static constexpr std::array<Named<SpawnFaultKind>, 5> names{{{SpawnFaultKind::WrongCell, "wrong-cell"},
                                                                 {SpawnFaultKind::InSolid, "in-solid"},
                                                                 {SpawnFaultKind::CannotBePlaced, "cannot-be-placed"},
                                                                 {SpawnFaultKind::UnknownWeenie, "unknown-weenie"},
                                                                 {SpawnFaultKind::MissingModel, "missing-model"}}};
    return names;
}

SpawnPlacement place_spawn(const Stage& stage, const Spawn& spawn, const SpawnPlacementOptions& options) {
    WorldView& view = stage.view();
    SpawnPlacement placement;
    const auto body = spawn_body(view.world(), spawn, placement.faults);
    const auto held = held_position(view, spawn.position, centre_of(body ? body->mover : Mover{}));
    try {
        if (body) {
            place_body(stage, *body, held, options.forced, placement);
        }
    } catch (const Error& error) {
        placement.faults.push_back({SpawnFaultKind::CannotBePlaced, fmt::format("cannot be placed: {}", error.what())});
    }
    // With no cell stated, only a room that the placement cannot find from outdoors needs naming.
    const bool found_by_itself =
        options.cell_implied && held &&
        (!body || !held->cell.is_indoors() || (placement.placed && placement.placed->cell.is_indoors()));
    if (auto fault = found_by_itself ? std::nullopt : cell_fault(view, spawn.position, held)) {
        placement.faults.insert(placement.faults.begin(), std::move(*fault));
    }
    return placement;
}

bool noticeably_moved(const Position& stated, const Position& placed) {
    return stated.cell != placed.cell || distance(stated, placed) > settling_distance;
}

} // namespace sweepscope::formats
