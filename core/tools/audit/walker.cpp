#include "core/tools/audit/walker.h"

#include "core/engine/motion/controls.h"
#include "core/engine/motion/placement.h"
#include "core/engine/motion/tick.h"
#include "core/engine/world/land_defs.h"
#include "core/engine/world/locate.h"
#include "core/tools/audit/crossings.h"
#include "core/tools/audit/move_controls.h"

namespace sweepscope::audit {
namespace {

constexpr double longest_move_seconds = 6;
/// A mover this far under its room will not land in it.
constexpr float endless_depth = 5;

/// This long in the air without getting anywhere is a jam.
constexpr double jam_seconds = 1;

/// Walking gets it nowhere, in any direction.
bool is_wedged(const Stage& stage, const Body& standing, float radius) {
    return std::ranges::none_of(std::array{10.0f, 100.0f, 190.0f, 280.0f}, [&](float heading) {
        Stage later = stage;
        later.observer = nullptr;
        Body body = standing;
        face(later, body, heading);
        hold_keys(later, body, {Key::Forward});
        while (later.now < stage.now + jam_seconds - max_quantum / 2) {
            later.now += max_quantum;
            update_object(later, body, &body.position);
        }
        return distance(standing.position, body.position) > radius;
    });
}

} // namespace

Walker::Walker(const Site& site)
    : site_(site), view_(site.world(), site.settings.rules), sweeper_(view_),
      objects_(const_cast<DynamicObjects&>(site.objects)) {
} // NOLINT(cppcoreguidelines-pro-type-const-cast): see objects_

std::optional<Body> Walker::stand(const Position& position) {
    Body body = site_.body;
    body.position = position;
    try {
        if (enter_world({sweeper_, objects_}, body) != SetPositionResult::OK || !body.in_cell || !body.is_standing()) {
            return std::nullopt;
        }
    } catch (const Error&) {
        return std::nullopt;
    }
    // A placement searches for room, and may find it on the far side of a wall.
    const bool stayed = body.position.cell.landblock() == site_.id &&
                        length(horizontal(position.get_offset(body.position))) < site_.radius() / 2;
    return stayed ? std::optional(std::move(body)) : std::nullopt;
}

bool Walker::is_enclosed(const Cell& cell, const Vec3& point) const {
    for (const Sheet* sheet : site_.sheets_in(cell)) {
        const bool is_room = sheet->role == SheetRole::Room;
        if (!sheet->bounds.contains(point)) {
            continue;
        }
        int backs = 0;
        for (const Vec3& direction : {Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, -1, 0}, unit_z}) {
            backs += meets_a_back(*sheet, point, sheet->frame.localtoglobalvec(direction)) ? 1 : 0;
        }
        // An object may be an open sheet, whose back shows from one side only.
        if (backs >= (is_room ? 1 : 2)) {
            return true;
        }
    }
    return false;
}

std::optional<Position> Walker::find_footing(CellId cell, const Vec3& point) {
    const std::optional<Position> asked = locate(view_, {cell, Frame(point)}, site_.foot_offset());
    const std::optional<Body> body = asked && asked->cell.landblock() == site_.id ? stand(*asked) : std::nullopt;
    if (!body) {
        return std::nullopt;
    }
    const Position& at = body->position;
    return is_enclosed(*view_.cell(at.cell), at.frame.localtoglobal(site_.foot_offset())) ? std::nullopt : asked;
}

/// Judges the path of a sphere's centre since `outcome.cell` held it, and brings that cell up to date.
bool Walker::note_fault(MoveResult& outcome, const Vec3& from, const Vec3& to) {
    const Cell& before = *site_.block->find_cell(outcome.cell);
    const Cell* after = outcome.in_cell && outcome.end.cell.landblock() == site_.id
                            ? site_.block->find_cell(outcome.end.cell)
                            : nullptr;
    find_crossing(site_.sheets_in(before), from, to, outcome);
    if (after && after != &before && (after->as_env() || before.as_land())) {
        find_crossing(site_.sheets_in(*after), from, to, outcome);
    }
    // Only the ends of the path are known. A long one that glances off a corner seems to have gone through it.
    if (outcome.face && after && is_mover(outcome) && length(to - from) > 1.5f * site_.radius() &&
        !bare_patch(outcome)) {
        outcome.sheet = nullptr;
        outcome.face = nullptr;
    }
    const EnvCell* room = before.as_env();
    if (outcome.face) {
        outcome.ending = Ending::Through;
    } else if (!after && room && !outcome.in_cell) {
        outcome.ending = Ending::Void;
        outcome.point = exit_point(*room, from, to);
    } else if (!after) {
        // The terrain has no holes, so outdoors it can only be the edge of the landblock or of the world.
        outcome.ending = Ending::Away;
    } else {
        outcome.cell = after->id();
        outcome.point = to;
    }
    return outcome.ending != Ending::Stood;
}

/// Judges a tick that the mover ends off its feet, or wedged.
bool Walker::note_flight(const Body& body, Flight& flight, const Vec3& from, const Vec3& to,
                         MoveResult& outcome) const {
    if (length(to - flight.last_progress) > site_.radius() / 4) {
        flight.last_progress = to;
        flight.progress_tick = outcome.ticks;
    }
    if (from.z >= flight.ground && to.z < flight.ground) {
        flight.sank_at = glm::mix(from, to, (from.z - flight.ground) / (from.z - to.z));
        flight.sank_in = outcome.cell;
    }
    const Cell& cell = *site_.block->find_cell(outcome.cell);
    if (body.is_standing() || outcome.ticks - flight.progress_tick >= jam_seconds * tick_rate_of(site_, outcome.move)) {
        outcome.ending = Ending::Jammed;
    } else if (cell.as_env() && to.z < site_.sheets_in(cell).front()->bounds.min.z - endless_depth) {
        outcome.ending = Ending::Fell;
    }
    return outcome.ending != Ending::Stood;
}

void Walker::run(Body& body, Flight& flight, MoveResult& outcome, const Enough& enough, MotionObserver* observer) {
    const Controls controls = controls_for(outcome.move);
    Stage stage{.sweeper = sweeper_, .objects = objects_, .observer = observer};
    face(stage, body, controls.heading);
    hold_keys(stage, body, controls.keys);
    if (controls.jump_extent) {
        jump(stage, body, *controls.jump_extent);
    }
    const double rate = tick_rate_of(site_, outcome.move);
    const double seconds = 1 / rate;
    const float speed = stage.rules().constant_root_motion ? Skills{}.walk_speed : built_in_walk_speed;
    const float stride = speed * static_cast<float>(seconds) * body.mover.scale;
    Vec3 center = body.position.frame.localtoglobal(site_.foot_offset());

    while (outcome.ticks < longest_move_seconds * rate) {
        const bool was_held = body.has(TransientFlag::StationaryStop);
        stage.now += seconds;
        update_object(stage, body, &body.position);
        ++outcome.ticks;
        outcome.end = body.position;
        outcome.in_cell = body.in_cell;
        const Vec3 last = std::exchange(center, body.position.origin_in(site_.id) +
                                                    body.position.frame.localtoglobalvec(site_.foot_offset()));
        // In its third tick of getting nowhere, a falling body is stood on a floor that the engine invents. That
        // frees it from the rim of a ledge, but not from a crevice.
        const bool on_feet = body.is_standing() && !(was_held && is_wedged(stage, body, site_.radius()));
        if (note_fault(outcome, last, center) || (!on_feet && note_flight(body, flight, last, center, outcome))) {
            return;
        }
        if (!on_feet) {
            continue;
        }
        // The steepest slope that can be walked shortens a stride to 0.44 of its length.
        const Vec3 step = horizontal(center - last);
        const float advance = dot(step, outcome.move.direction);
        outcome.hindered = outcome.hindered || advance < 0.4f * stride ||
                           length(step - outcome.move.direction * advance) > 0.25f * stride;
        if (controls.jump_extent || length(step) < 0.02f * stride || enough(outcome)) {
            return;
        }
    }
    outcome.ending = body.is_standing() ? Ending::Stood : Ending::Away;
}

MoveResult Walker::go(const Body& standing, const Move& move, const Enough& enough) {
    Body body = standing;
    return carry(body, move, enough);
}

MoveResult Walker::carry(Body& body, const Move& move, const Enough& enough, MotionObserver* observer) {
    MoveResult outcome{.move = move, .end = body.position, .cell = body.position.cell};
    Flight flight{.ground = body.position.frame.origin.z};
    try {
        run(body, flight, outcome, enough, observer);
    } catch (const Error&) {
        // A sweep with no answer shows nothing about the level.
        outcome.ending = Ending::Away;
    }
    // Under a ramp a room goes on below its floor. The hole is where the mover went down, not where it came out.
    if (flight.sank_in == outcome.cell &&
        (outcome.ending == Ending::Fell ||
         (outcome.ending == Ending::Void && !is_on_a_surface(*view_.env_cell(outcome.cell), outcome.point)))) {
        outcome.point = flight.sank_at;
    }
    return outcome;
}

bool Walker::has_room(const Position& position, const Vec3& direction) {
    const float reach = site_.radius();
    SweepRequest request{site_.body.mover, position, position};
    request.to.frame.origin += (direction + unit_z * 0.5f) * (0.88f * reach);
    try {
        const SweepResult& result = sweeper_.sweep(request, objects_);
        return result.ok && dot(position.get_offset(result.position), direction) > 0.75f * reach;
    } catch (const Error&) {
        return false;
    }
}

MoveResult Walker::shoot(const Position& from, const Vec3& offset) {
    MoveResult outcome{.move = {from, Gait::Missile, offset}, .end = from, .cell = from.cell};
    try {
        const SweepResult& result = sweeper_.sweep(missile_request(outcome.move), objects_);
        if (result.ok) {
            outcome.end = result.position;
            outcome.in_cell = result.in_cell;
            note_fault(outcome, from.frame.origin, result.position.origin_in(site_.id));
        }
    } catch (const Error&) {
        outcome.ending = Ending::Away;
    }
    return outcome;
}

MoveResult Walker::look(const Body& standing, const Position& from, const Vec3& direction) {
    MoveResult outcome{.move = {from, Gait::Camera, direction}, .cell = standing.position.cell};
    try {
        const CameraView view = chase({sweeper_, objects_}, {}, standing, aim_for(outcome.move), std::nullopt, 0);
        outcome.end = view.eye;
        outcome.in_cell = view.in_cell;
        if (view.placement != EyePlacement::AtPlayer && view.pivot.cell.landblock() == site_.id) {
            outcome.cell = view.pivot.cell;
            note_fault(outcome, view.pivot.frame.origin, view.eye.origin_in(site_.id));
        }
    } catch (const Error&) {
        outcome.ending = Ending::Away;
    }
    return outcome;
}

} // namespace sweepscope::audit
