#include "core/tools/draw/other_run_overlay.h"

#include "core/tools/draw/mover_shapes.h"
#include "core/tools/draw/shapes.h"
#include "core/tools/explain/phrases.h"

namespace sweepscope::draw {
namespace {

/// The ticks of trail either side of the cursor.
constexpr Tick trail_reach = 300;

void add_other_trail(Overlay& overlay, const Run& run, std::size_t track, Tick tick) {
    std::vector<Vec3> points;
    for (Tick at = std::max(run.first_tick(), tick - trail_reach); at <= std::min(run.last_tick(), tick + trail_reach);
         ++at) {
        const Sample& sample = run.sample(track, at);
        const Vec3 point = sample.position().origin_in(overlay.landblock);
        if (sample.has(SampleFlag::Present) && (points.empty() || points.back() != point)) {
            points.push_back(point);
        }
    }
    add_polyline(overlay, points, {colors::other_run, 2, true});
}

} // namespace

Overlay other_run_overlay(const Run& first, const Run& other, Tick tick, ObjectId focus) {
    Overlay overlay;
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
        const Sphere top = add_mover(overlay, swept_mover(other.scenario(), other.world(), track.id), sample.position(),
                                     {colors::other_run, 0.2f, 2});
        if (track.id == focus) {
            add_label(overlay, top.center + unit_z * top.radius, explain::rules_name(other.scenario().rules),
                      colors::other_run);
        }
    }
    return overlay;
}

} // namespace sweepscope::draw
