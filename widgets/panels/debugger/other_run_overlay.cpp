#include "widgets/panels/debugger/other_run_overlay.h"

#include "core/debug/phrases.h"
#include "core/draw/shapes.h"

namespace sweepscope::ui {
namespace {

/// The ticks of trail either side of the cursor.
constexpr Tick trail_reach = 300;
constexpr draw::Color other_colour = draw::colors::other_run;

Mover mover_of(const Run& run, const Track& track) {
    if (track.kind == TrackKind::Camera) {
        return viewer_mover({});
    }
    if (const ScenarioMover* mover = run.scenario().find_mover(track.id)) {
        return apply_mover_rules(object_mover(make_object(run.world(), *mover)), run.scenario().rules);
    }
    const Probe& probe = *run.scenario().find_probe(track.id);
    const auto with_setup = [&run](const auto& kind) {
        const auto model = kind.setup ? run.world().model(kind.setup) : nullptr;
        return apply_mover_rules(model ? model_mover(*model, kind.request.mover.scale) : kind.request.mover,
                                 run.scenario().rules);
    };
    return track.kind == TrackKind::Sweep ? with_setup(std::get<SweepProbe>(probe.kind))
                                          : with_setup(std::get<PlacementProbe>(probe.kind));
}

void add_other_trail(draw::Overlay& overlay, const Run& run, std::size_t track, Tick tick) {
    std::vector<Vec3> points;
    for (Tick at = std::max(run.first_tick(), tick - trail_reach); at <= std::min(run.last_tick(), tick + trail_reach);
         ++at) {
        const Sample& sample = run.sample(track, at);
        const Vec3 point = block_offset(overlay.landblock, sample.cell.landblock()) + sample.origin;
        if (sample.has(SampleFlag::Present) && (points.empty() || points.back() != point)) {
            points.push_back(point);
        }
    }
    draw::add_polyline(overlay, points, {other_colour, 2, true});
}

/// Returns the top of it.
Vec3 add_other_body(draw::Overlay& overlay, const Mover& mover, const Position& position) {
    Vec3 top = position.origin_in(overlay.landblock);
    for (const Sphere& sphere : mover.used_spheres()) {
        const Vec3 center = block_offset(overlay.landblock, position.cell.landblock()) +
                            position.frame.localtoglobal(sphere.center * mover.scale);
        draw::add_sphere(overlay, {center, sphere.radius * mover.scale}, {other_colour, 0.2f, 2});
        top = center + unit_z * sphere.radius * mover.scale;
    }
    return top;
}

} // namespace

draw::Overlay other_run_overlay(const Run& first, const Run& other, Tick tick, ObjectId focus) {
    draw::Overlay overlay;
    overlay.landblock = other.tracks().empty()
                            ? LandblockId{}
                            : other.sample(other.find_track(focus).value_or(0), tick).cell.landblock();
    for (std::size_t index = 0; index < std::min(first.tracks().size(), other.tracks().size()); ++index) {
        const Track& track = other.tracks()[index];
        const Sample& sample = other.sample(index, tick);
        const bool differs = !sample.position().is_equal(first.sample(index, tick).position());
        if (!sample.has(SampleFlag::Present) || !(differs || track.id == focus)) {
            continue;
        }
        add_other_trail(overlay, other, index, tick);
        const Vec3 top = add_other_body(overlay, mover_of(other, track), sample.position());
        if (track.id == focus) {
            draw::add_label(overlay, top, debug::rules_name(other.scenario().rules), other_colour);
        }
    }
    return overlay;
}

} // namespace sweepscope::ui
