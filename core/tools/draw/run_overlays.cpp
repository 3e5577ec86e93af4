#include "core/tools/draw/run_overlays.h"

#include "core/model/scenario/places.h"
#include "core/tools/draw/mover_shapes.h"
#include "core/tools/draw/result_color.h"

#include <ranges>

namespace sweepscope::draw {
namespace {

constexpr Tick cursor_trail_ticks = 600;
constexpr Tick other_trail_ticks = 60;
/// Keeps a line on the floor from flickering in it.
constexpr Vec3 off_the_floor{0, 0, 0.03f};
constexpr float viewer_radius = 0.3f;

void add_trail(Overlay& overlay, const Run& run, std::size_t track, Tick first, Tick last, float width, bool faint) {
    first = std::max(first, run.first_tick());
    last = std::min(last, run.last_tick());
    for (Tick tick = first + 1; tick <= last; ++tick) {
        const Sample& from = run.sample(track, tick - 1);
        const Sample& to = run.sample(track, tick);
        if (from.origin != to.origin && from.cell && to.cell) {
            const auto point = [&](const Sample& at) {
                return at.origin + block_offset(overlay.landblock, at.cell.landblock()) + off_the_floor;
            };
            const Color colour = color_of(to.result);
            add_line(overlay, point(from), point(to),
                     {faint ? colour.faded(0.45f) : colour, width, to.has(SampleFlag::Blipped)});
        }
    }
}

void add_camera(Overlay& overlay, const CameraView& view, bool labelled) {
    const Vec3 pivot = view.pivot.origin_in(overlay.landblock);
    const Vec3 sought = view.sought.origin_in(overlay.landblock);
    const Vec3 eye = view.eye.origin_in(overlay.landblock);
    const bool is_pulled_in = view.pulled_in > 0.005f;
    const Color colour = is_pulled_in ? colors::adjusted : colors::ok;
    const std::string cell = view.in_cell ? to_string(view.eye.cell) : "no cell";
    add_dot(overlay, pivot, colors::mover);
    add_line(overlay, pivot, eye, {colour});
    add_sphere(overlay, {eye, viewer_radius}, {colour, 0.2f, 1.5f});
    add_label(overlay, eye + unit_z * viewer_radius,
              is_pulled_in ? fmt::format("eye in {}, pulled in {:.2f} m", cell, view.pulled_in) : "eye in " + cell);
    overlay.labels.back().away_from = pivot + unit_z * viewer_radius;
    if (is_pulled_in) {
        add_line(overlay, eye, sought, {colors::wanted, 1.5f, true});
        add_sphere(overlay, {sought, viewer_radius}, {colors::wanted, 0, 1, true});
        add_label(overlay, sought + unit_z * viewer_radius, "sought eye", colors::quiet_text);
    }
    if (labelled) {
        add_label(overlay, pivot, "pivot", colors::quiet_text);
    }
}

/// The debugger draws the cursor's sweep in full, so that one gets only the dots by which it is picked.
void add_stated_probe(Overlay& overlay, const Run& run, Probe probe, const Sample& sample, bool at_cursor) {
    std::vector<Vec3> ends;
    for (const Position* place : places_in(probe)) {
        if (place) {
            add_dot(overlay, ends.emplace_back(place->origin_in(overlay.landblock)), colors::wanted);
        }
    }
    if (at_cursor || ends.empty() || !sample.has(SampleFlag::Present)) {
        return;
    }
    const Vec3 start = ends.front();
    const Vec3 end = sample.position().origin_in(overlay.landblock);
    add_line(overlay, start, ends.back(), {colors::wanted, 1, true});
    add_line(overlay, start, end, {color_of(sample.result)});
    add_mover(overlay, swept_mover(run.scenario(), run.world(), probe.id), sample.position(),
              {color_of(sample.result), 0.1f, 1});
    add_label(overlay, start, probe.name, colors::quiet_text);
}

/// The latest position that the server sent for each remote, looking back a bounded way.
std::map<ObjectId, Position> server_positions(const Scenario& scenario, Tick tick) {
    constexpr std::ptrdiff_t most_inputs = 20'000;
    const auto end = std::ranges::upper_bound(scenario.inputs, tick, {}, &Input::tick);
    std::map<ObjectId, Position> positions;
    for (const Input& input : std::span(end - std::min(end - scenario.inputs.begin(), most_inputs), end)) {
        if (const auto* sent = std::get_if<input::ServerPosition>(&input.action)) {
            positions[input.actor] = sent->position;
        }
    }
    return positions;
}

} // namespace

void add_trails(Overlay& overlay, const Run& run, const Cursor& cursor) {
    for (std::size_t track = 0; track < run.tracks().size(); ++track) {
        if (!run.tracks()[track].is_mover()) {
            continue;
        }
        if (run.tracks()[track].id == cursor.mover) {
            add_trail(overlay, run, track, cursor.tick - cursor_trail_ticks, cursor.tick, 3, false);
            add_trail(overlay, run, track, cursor.tick, cursor.tick + cursor_trail_ticks, 2, true);
        } else {
            add_trail(overlay, run, track, cursor.tick - other_trail_ticks, cursor.tick, 1.5f, false);
        }
    }
}

void add_probes(Overlay& overlay, const Run& run, const State& state, const Cursor& cursor) {
    constexpr std::size_t most_drawn = 100;
    for (const Probe& probe : run.scenario().probes | std::views::take(most_drawn)) {
        const std::optional<std::size_t> track = run.find_track(probe.id);
        const CameraState* camera = state.find_camera(probe.id);
        if (camera != nullptr && camera->view) {
            add_camera(overlay, *camera->view, probe.id == cursor.mover);
        }
        if (track) {
            add_stated_probe(overlay, run, probe, run.sample(*track, cursor.tick), probe.id == cursor.mover || camera);
        }
    }
}

void add_placement_tries(Overlay& overlay, const Trace& trace) {
    for (const TracedSweep& sweep : trace.sweeps) {
        if (!sweep.is_placement() || !sweep.result || sweep.events.end == sweep.events.begin) {
            continue;
        }
        for (const EventIndex entry : sweep.sub_steps) {
            const CallReturned* returned = trace.returned(entry);
            const bool fits = returned && (returned->state == TransitionState::OK || returned->answer == true);
            const Position& tried = trace.state_at(std::min(entry + 1, trace.size() - 1)).path.check_pos;
            add_dot(overlay, tried.origin_in(overlay.landblock) + off_the_floor, fits ? colors::ok : colors::collided,
                    6);
        }
        const Vec3 asked = sweep.from().origin_in(overlay.landblock);
        const Vec3 ended = sweep.result->position.origin_in(overlay.landblock);
        const float moved = length(horizontal(ended - asked));
        if (sweep.result->ok && moved <= epsilon) {
            continue;
        }
        add_label(overlay, asked, sweep.result->ok ? fmt::format("slid {:.2f} m", moved) : "does not fit");
        if (sweep.result->ok) {
            add_arrow(overlay, asked, ended, {colors::slid});
        }
    }
}

void add_crowd(Overlay& overlay, const Run& run, const State& state, ObjectId cursor_mover) {
    const std::map<ObjectId, Position> sent = server_positions(run.scenario(), state.tick);
    for (const Body& body : state.bodies) {
        const Vec3 resolved = body.position.origin_in(overlay.landblock) + off_the_floor;
        const float radius = body.mover.spheres[0].radius * body.mover.scale;
        if (const auto server = sent.find(body.id()); server != sent.end()) {
            const Vec3 stated = server->second.origin_in(overlay.landblock) + off_the_floor;
            add_circle(overlay, stated, unit_z, radius, {colors::wanted, 2, true});
            add_dot(overlay, stated, colors::wanted, 5);
            add_line(overlay, resolved, stated, {colors::wanted, 1, true});
            if (body.id() == cursor_mover) {
                add_mover(overlay, body.mover, server->second, {colors::wanted, 0, 1, true});
                add_label(overlay, stated, fmt::format("server's position, {:.2f} m off", length(stated - resolved)));
            } else if (!sent.contains(cursor_mover) && server == sent.begin()) {
                add_label(overlay, stated, "server's position", colors::wanted);
            }
        }
        const std::optional<std::size_t> track = run.find_track(body.id());
        if (track && run.sample(*track, state.tick).has(SampleFlag::Overlapping)) {
            add_mover(overlay, body.mover, body.position, {colors::problem, 0.3f, 2});
            add_label(overlay, resolved, "overlap", colors::problem);
        }
    }
}

} // namespace sweepscope::draw
