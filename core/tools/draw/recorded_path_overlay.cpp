#include "core/tools/draw/recorded_path_overlay.h"

#include "core/tools/draw/mover_shapes.h"

namespace sweepscope::draw {
namespace {

/// The ticks of path either side of the cursor.
constexpr Tick recorded_reach = 300;
constexpr float recorded_visibly_apart = 0.01f;

void add_recorded_trail(Overlay& overlay, const RecordedPath& path, Tick tick) {
    const auto first = std::ranges::lower_bound(path.points, tick - recorded_reach, {}, &RecordedPoint::tick);
    std::vector<Vec3> points;
    for (auto point = first; point != path.points.end() && point->tick <= tick + recorded_reach; ++point) {
        if (const Vec3 at = point->position.origin_in(overlay.landblock); points.empty() || points.back() != at) {
            points.push_back(at);
            add_dot(overlay, at, colors::other_run, 5);
        }
    }
    add_polyline(overlay, points, {colors::other_run, 1.5f});
}

} // namespace

Overlay recorded_path_overlay(const Run& run, const TimedPaths& recorded, Tick tick, ObjectId focus) {
    Overlay overlay;
    if (recorded.paths.empty()) {
        return overlay;
    }
    overlay.landblock = run.sample(run.find_track(focus).value_or(0), tick).cell.landblock();
    for (const RecordedPath& path : recorded.paths) {
        add_recorded_trail(overlay, path, tick);
        const RecordedPoint* point = path.point_at(tick);
        const bool is_focus = path.mover == focus;
        if (!point || (!is_focus && distance(point->position, run.sample(path.track, point->tick).position()) <=
                                        recorded_visibly_apart)) {
            continue;
        }
        const Sphere top = add_mover(overlay, swept_mover(run.scenario(), run.world(), path.mover), point->position,
                                     {colors::other_run, 0.15f, 2});
        if (is_focus) {
            add_label(overlay, top.center + unit_z * top.radius,
                      point->tick == tick ? "Recorded" : fmt::format("Recorded in tick {}", point->tick),
                      colors::other_run);
        }
    }
    return overlay;
}

} // namespace sweepscope::draw
