#include "widgets/panels/view/mover_follower.h"

#include "core/base/overloaded.h"
#include "widgets/model/document.h"
#include "widgets/panels/view/level_view.h"

namespace sweepscope::ui {
namespace {

constexpr float mover_distance = 11;
/// A scenario opens with the camera behind its mover, and this many degrees to one side.
constexpr float shoulder_angle = 50;
constexpr float spawn_distance = 25;
/// The mover may stray from the camera's target by this share of the camera's distance, so small steps move nothing.
constexpr float leash_share = 0.18f;

Focus focus_at(const Position& position) {
    return {position.cell, position.frame.origin};
}

/// A recorded sweep is a few centimetres long, and from afar its spheres are one blot.
float viewing_distance(const Probe* probe) {
    const auto* sweep = probe ? std::get_if<SweepProbe>(&probe->kind) : nullptr;
    return sweep ? std::min(mover_distance, 6 + 2 * distance(sweep->request.from, sweep->request.to)) : mover_distance;
}

Spot middle_of(const Focus& place) {
    return {place.cell.landblock(), place.point + unit_z * 0.9f};
}

} // namespace

MoverFollower::MoverFollower(const Document& document, Viewport& viewport, LevelView& level)
    : document_(document), viewport_(viewport), level_(level) {
    connect(&document, &Document::opened, this, &MoverFollower::opened);
    connect(&document, &Document::trace_changed, this, &MoverFollower::cursor_moved);
}

bool MoverFollower::go_to(ObjectId actor) {
    const std::optional<Focus> place = place_of(actor);
    if (place) {
        viewport_.go_to(*place, viewing_distance(document_.scenario().find_probe(actor)));
    }
    return place.has_value();
}

std::optional<Focus> MoverFollower::place_of(ObjectId actor) const {
    const std::shared_ptr<const Run> run = document_.run();
    const std::optional<std::size_t> track = run ? run->find_track(actor) : std::nullopt;
    if (!track) {
        return std::nullopt;
    }
    const Sample& sample = run->sample(*track, document_.cursor().tick);
    std::optional<Focus> end;
    if (sample.has(SampleFlag::Present) && sample.cell) {
        end = focus_at(sample.position());
    }
    const Probe* probe = run->scenario().find_probe(actor);
    if (!probe) {
        return end;
    }
    return std::visit<std::optional<Focus>>(
        Overloaded{// Of a sweep's two ends, it is the one indoors that needs the cutaway.
                   [&](const SweepProbe& sweep) {
                       return end && end->cell.is_indoors() ? *end : focus_at(sweep.request.from);
                   },
                   [&](const PlacementProbe& placement) { return end.value_or(focus_at(placement.request.at)); },
                   [&](const ChaseCamera& camera) {
                       return run->scenario().find_mover(camera.mover) ? place_of(camera.mover) : end;
                   },
                   [&](const SightProbe&) { return end; },
                   [&](const FreeCamera& camera) { return focus_at(camera.pivot); }},
        probe->kind);
}

bool MoverFollower::is_in_view(const Focus& place) const {
    const Spot middle = middle_of(place);
    const Camera& camera = viewport_.camera();
    const std::optional<QPointF> pixel = viewport_.project(middle);
    return pixel && QRectF(viewport_.rect()).contains(*pixel) &&
           length(middle.in(camera.target.landblock) - camera.target.point) < 10 * camera.distance;
}

void MoverFollower::opened() {
    const bool is_same_world = std::exchange(last_world_, document_.world()).lock() == document_.world();
    if (document_.keeps_camera() && viewport_.focus().cell) {
        return;
    }
    if (const Sample* mover = document_.cursor_sample()) {
        viewport_.set_camera({.target = viewport_.camera().target,
                              .heading = std::fmod(mover->position().frame.get_heading() + shoulder_angle, 360.f)});
    }
    if (go_to(document_.cursor().mover) || is_same_world) {
        return;
    }
    if (const auto spawns = document_.state()->objects.all(); !spawns.empty()) {
        viewport_.go_to(focus_at(spawns.front().object.position), spawn_distance);
    } else {
        level_.go_to_start();
    }
}

void MoverFollower::cursor_moved() {
    const Cursor before = std::exchange(last_cursor_, document_.cursor());
    const std::optional<Focus> place = place_of(last_cursor_.mover);
    if (std::exchange(last_place_, place) == place || !place || !is_following_) {
        return;
    }
    if (viewport_.is_looking_through()) {
        viewport_.set_focus(*place);
    } else if (!is_in_view(*place)) {
        viewport_.go_to(*place, std::min(viewport_.camera().distance, 3 * mover_distance));
    } else {
        viewport_.set_focus(*place);
        // An edit moves the mover too, but then the camera must hold still under the user's pointer.
        if (before.tick != last_cursor_.tick && before.mover == last_cursor_.mover) {
            keep_up_with(*place);
        }
    }
}

void MoverFollower::keep_up_with(const Focus& place) {
    Camera camera = viewport_.camera();
    const Vec3 offset = middle_of(place).in(camera.target.landblock) - camera.target.point;
    const float leash = camera.distance * leash_share;
    if (length(offset) > leash) {
        camera.move(offset * (1 - leash / length(offset)));
        viewport_.set_camera(camera);
    }
}

} // namespace sweepscope::ui
