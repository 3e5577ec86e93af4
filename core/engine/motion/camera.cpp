#include "core/engine/motion/camera.h"

#include "core/engine/motion/stage.h"
#include "core/engine/world/locate.h"

#include <algorithm>

namespace sweepscope {
namespace {

constexpr Vec3 pivot_offset{0, 0, 1.5f};

/// The same point under another cell's id, in that cell's landblock.
Position given_cell(const Position& position, CellId cell) {
    Position given{cell, position.frame};
    given.frame.origin = position.origin_in(cell.landblock());
    return given;
}

/// The pivot is often in another cell than the feet, as on cellar stairs.
CellId viewer_start_cell(WorldView& view, const Position& player, const Position& pivot) {
    if (player.cell.is_indoors()) {
        if (const auto adjusted = adjust_position(view, given_cell(pivot, player.cell), zero_vector)) {
            return adjusted->cell;
        }
    }
    return player.cell;
}

CameraView at_player(const Position& player, const Position& pivot) {
    return {pivot, player, player, false, 0, EyePlacement::AtPlayer};
}

CameraView sweep_viewer(const Stage& stage, ObjectId camera, const Mover& mover, const Position& player,
                        const Position& pivot, const Position& sought) {
    const CellId start = viewer_start_cell(stage.view(), player, pivot);
    if (!stage.view().cell(start)) {
        return at_player(player, pivot);
    }
    CameraView view{given_cell(pivot, start), given_cell(sought, start)};
    const SweepResult& result = stage.sweep(camera, Purpose::Camera, {viewer_mover(mover), view.pivot, view.sought});
    if (result.ok) {
        view.eye = {result.position.cell, Frame(result.position.frame.origin, sought.frame.rotation())};
        view.in_cell = result.in_cell;
        view.pulled_in = distance(view.sought, view.eye);
    } else if (const auto unclipped = adjust_position(stage.view(), view.sought, zero_vector)) {
        view.eye = *unclipped;
        view.in_cell = true;
        view.placement = EyePlacement::Unclipped;
    } else {
        return at_player(player, view.pivot);
    }
    return view;
}

} // namespace

Vec3 camera_offset(const CameraAim& aim) {
    if (aim.first_person) {
        return direction_of(aim.heading) * 0.18f;
    }
    const float distance = std::max(aim.distance, CameraAim::least_distance);
    const float pitch = glm::radians(aim.pitch);
    const Vec3 offset =
        direction_of(aim.heading) * (-distance * std::cos(pitch)) + unit_z * (distance * std::sin(pitch));
    return glm::clamp(offset, Vec3{-10, -10, -1.8f}, Vec3{10, 10, 450});
}

CameraView chase(const Stage& stage, ObjectId camera, const Body& player, const CameraAim& aim,
                 const std::optional<Position>& previous_eye, float seconds) {
    const Position& at = player.position;
    const Position pivot{at.cell, Frame(at.frame.localtoglobal(pivot_offset))};
    if (!player.in_cell) {
        const CameraView view = at_player(at, pivot);
        stage.report(camera, view);
        return view;
    }

    Frame facing;
    facing.set_heading(at.frame.get_heading());
    const Vec3 offset = facing.localtoglobalvec(camera_offset(aim));
    Position sought{at.cell, Frame(pivot.frame.origin + offset)};
    if (previous_eye && !aim.first_person) {
        // It eases from the clipped eye, so the camera comes in at once and goes back out slowly.
        const Vec3 from = previous_eye->origin_in(at.cell.landblock());
        sought.frame.origin = from + (sought.frame.origin - from) * std::min(1.0f, 10 * aim.stiffness * seconds);
    }
    const Vec3 sight = aim.first_person ? offset : pivot.frame.origin - sought.frame.origin;
    sought.frame.set_vector_heading(normalize_check_small(sight).value_or(facing.forward()));
    return update_viewer(stage, camera, player.mover, at, pivot, sought);
}

CameraView update_viewer(const Stage& stage, ObjectId camera, const Mover& mover, const Position& player,
                         const Position& pivot, const Position& sought) {
    const CameraView view = sweep_viewer(stage, camera, mover, player, pivot, sought);
    stage.report(camera, view);
    return view;
}

} // namespace sweepscope
