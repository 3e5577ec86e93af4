#include "core/formats/content/spawn_placement.h"

#include "core/engine/motion/misfit.h"
#include "core/engine/motion/placement.h"
#include "core/engine/world/locate.h"

#include <algorithm>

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

/// Adds what is in the way to the fault, in the words that a placement probe is given.
void name_blocker(const Stage& stage, const Mover& mover, const Position& asked, SpawnFault& fault) {
    const auto misfit =
        stage.view().cell(asked.cell) ? find_misfit(stage.sweeper, stage.objects, mover, asked) : std::nullopt;
    // A wrong cell is a fault of its own, and is reported as that.
    if (misfit && misfit->blocker && misfit->kind != MisfitKind::WrongCell) {
        fault.message = "cannot be placed: " + describe(*misfit);
        fault.blocker = misfit->blocker;
    }
}

void place_body(const Stage& stage, Body body, const std::optional<Position>& held,
                const SpawnPlacementOptions& options, SpawnPlacement& placement) {
    const Position stated = body.position;
    const Mover mover = body.mover;
    if (held && !options.forced && is_in_solid(stage.sweeper, *held, centre_of(mover))) {
        placement.faults.push_back({SpawnFaultKind::InSolid, fmt::format("lies in solid in cell {}", held->cell)});
    }
    // Only in a dungeon does ACE repair the cell first.
    if (held && stage.view().landblock(stated.cell.landblock()).is_dungeon()) {
        body.position = *held;
    }
    const Position asked = body.position;
    placement.placed = entered_position(stage, std::move(body), options.forced);
    if (!placement.placed) {
        const std::string_view cause = held ? "there is no room for it near its cell" : "it is outside the level";
        placement.faults.push_back({SpawnFaultKind::CannotBePlaced, fmt::format("cannot be placed: {}", cause)});
        name_blocker(stage, mover, asked, placement.faults.back());
    } else if (const LandblockId end = placement.placed->cell.landblock();
               end != stated.cell.landblock() && !options.may_leave_landblock) {
        placement.placed.reset();
        placement.faults.push_back(
            {SpawnFaultKind::CannotBePlaced,
             fmt::format("cannot be placed: it ends up in landblock {}, so ACE discards it", end)});
    }
}

/// With no body, only its cell is checked.
SpawnPlacement place_stated(const Stage& stage, const Position& stated, const std::optional<Body>& body,
                            const SpawnPlacementOptions& options) {
    WorldView& view = stage.view();
    SpawnPlacement placement;
    const auto held = held_position(view, stated, centre_of(body ? body->mover : Mover{}));
    try {
        if (body) {
            place_body(stage, *body, held, options, placement);
        }
    } catch (const Error& error) {
        placement.faults.push_back({SpawnFaultKind::CannotBePlaced, fmt::format("cannot be placed: {}", error.what())});
    }
    // With no cell stated, only a room that the placement cannot find from outdoors needs naming.
    const bool found_by_itself =
        options.cell_implied && held &&
        (!body || !held->cell.is_indoors() || (placement.placed && placement.placed->cell.is_indoors()));
    if (auto fault = found_by_itself ? std::nullopt : cell_fault(view, stated, held)) {
        placement.faults.insert(placement.faults.begin(), std::move(*fault));
    }
    return placement;
}

} // namespace

SpawnPlacement place_spawn(const Stage& stage, const Spawn& spawn, const SpawnPlacementOptions& options) {
    if (!spawn.setup) {
        return place_stated(stage, spawn.position, std::nullopt, options);
    }
    try {
        return place_object(stage, make_object(stage.view().world(), spawn), options);
    } catch (const Error& error) {
        SpawnPlacement placement = place_stated(stage, spawn.position, std::nullopt, options);
        placement.faults.push_back({.kind = SpawnFaultKind::MissingModel,
                                    .message = fmt::format("has no usable model: {}", error.what()),
                                    .leaves_unchecked = true});
        return placement;
    }
}

SpawnPlacement place_object(const Stage& stage, const Object& object, const SpawnPlacementOptions& options) {
    return place_stated(stage, object.position, make_body(object), options);
}

bool noticeably_moved(const Position& stated, const Position& placed) {
    return stated.cell != placed.cell || distance(stated, placed) > settling_distance;
}

} // namespace sweepscope::formats
