#include "widgets/panels/editing/run_overlays.h"

#include "core/draw/result_color.h"
#include "widgets/panels/editing/anchors.h"

#include <ranges>

namespace sweepscope::ui {
namespace {

constexpr Tick cursor_trail_ticks = 600;
constexpr Tick other_trail_ticks = 60;
/// Keeps a line on the floor from flickering in it.
constexpr Vec3 off_the_floor{0, 0, 0.03f};
constexpr float viewer_radius = 0.3f;

void add_trail(draw::Overlay& overlay, const Run& run, std::size_t track, Tick first, Tick last, float width,
               bool faint) {
    first = std::max(first, run.first_tick());
    last = std::min(last, run.last_tick());
    for (Tick tick = first + 1; tick <= last; ++tick) {
        const Sample& from = run.sample(track, tick - 1);
        const Sample& to = run.sample(track, tick);
        if (from.origin != to.origin && from.cell && to.cell) {
            const auto point = [&](const Sample& at) {
                return at.origin + block_offset(overlay.landblock, at.cell.landblock()) + off_the_floor;
            };
            const draw::Color colour = draw::color_of(to.result);
            draw::add_line(overlay, point(from), point(to),
                           {faint ? colour.faded(0.45f) : colour, width, to.has(SampleFlag::Blipped)});
        }
    }
}

void add_camera(draw::Overlay& overlay, const CameraView& view, bool labelled) {
    const Vec3 pivot = view.pivot.origin_in(overlay.landblock);
    const Vec3 sought = view.sought.origin_in(overlay.landblock);
    const Vec3 eye = view.eye.origin_in(overlay.landblock);
    const bool is_pulled_in = view.pulled_in > 0.005f;
    const draw::Color colour = is_pulled_in ? draw::colors::adjusted : draw::colors::ok;
    const std::string cell = view.in_cell ? to_string(view.eye.cell) : "no cell";
    draw::add_dot(overlay, pivot, draw::colors::mover);
    draw::add_line(overlay, pivot, eye, {colour});
    draw::add_sphere(overlay, {eye, viewer_radius}, {colour, 0.2f, 1.5f});
    draw::add_label(overlay, eye + unit_z * viewer_radius,
                    is_pulled_in ? fmt::format("eye in {}, pulled in {:.2f} m", cell, view.pulled_in)
                                 : "eye in " + cell);
    if (is_pulled_in) {
        draw::add_line(overlay, eye, sought, {draw::colors::wanted, 1.5f, true});
        draw::add_sphere(overlay, {sought, viewer_radius}, {draw::colors::wanted, 0, 1, true});
        draw::add_label(overlay, sought + unit_z * viewer_radius, "sought eye", draw::colors::quiet_text);
    }
    if (labelled) {
        draw::add_label(overlay, pivot, "pivot", draw::colors::quiet_text);
    }
}

/// The debugger draws the cursor's sweep in full, so that one gets only the dots by which it is picked.
void add_stated_probe(draw::Overlay& overlay, const Run& run, const Probe& probe, const Sample& sample,
                      bool at_cursor) {
    const std::vector<Anchor> anchors = anchors_of(run.scenario(), run, probe.id);
    for (const Anchor& anchor : anchors) {
        draw::add_dot(overlay, anchor.position.origin_in(overlay.landblock), draw::colors::wanted);
    }
    if (at_cursor || anchors.empty() || !sample.has(SampleFlag::Present)) {
        return;
    }
    const Vec3 start = anchors.front().position.origin_in(overlay.landblock);
    const Vec3 end = sample.position().origin_in(overlay.landblock);
    draw::add_line(overlay, start, anchors.back().position.origin_in(overlay.landblock),
                   {draw::colors::wanted, 1, true});
    draw::add_line(overlay, start, end, {draw::color_of(sample.result)});
    add_body(overlay, body_of(run.scenario(), run.world(), probe.id), sample.position(),
             {draw::color_of(sample.result), 0.1f, 1});
    draw::add_label(overlay, start, probe.name, draw::colors::quiet_text);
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

void add_body(draw::Overlay& overlay, const Mover& body, const Position& position, const draw::Paint& paint) {
    const Vec3 offset = block_offset(overlay.landblock, position.cell.landblock());
    for (const Sphere& sphere : body.used_spheres()) {
        const Vec3 centre = offset + position.frame.localtoglobal(sphere.center * body.scale);
        draw::add_sphere(overlay, {centre, sphere.radius * body.scale}, paint);
    }
}

void add_trails(draw::Overlay& overlay, const Run& run, const debug::Cursor& cursor) {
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

void add_probes(draw::Overlay& overlay, const Run& run, const State& state, const debug::Cursor& cursor) {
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

void add_placement_tries(draw::Overlay& overlay, const debug::Trace& trace) {
    for (const debug::TracedSweep& sweep : trace.sweeps) {
        if (!sweep.is_placement() || !sweep.result || sweep.events.end == sweep.events.begin) {
            continue;
        }
        for (const debug::EventIndex entry : sweep.sub_steps) {
            const CallReturned* returned = trace.returned(entry);
            const bool fits = returned && (returned->state == TransitionState::OK || returned->answer == true);
            const Position& tried = trace.state_at(std::min(entry + 1, trace.size() - 1)).path.check_pos;
            draw::add_dot(overlay, tried.origin_in(overlay.landblock) + off_the_floor,
                          fits ? draw::colors::ok : draw::colors::collided, 6);
        }
        const Vec3 asked = sweep.from().origin_in(overlay.landblock);
        const Vec3 ended = sweep.result->position.origin_in(overlay.landblock);
        const float moved = length(horizontal(ended - asked));
        if (sweep.result->ok && moved <= epsilon) {
            continue;
        }
        draw::add_label(overlay, asked, sweep.result->ok ? fmt::format("slid {:.2f} m", moved) : "does not fit");
        if (sweep.result->ok) {
            draw::add_arrow(overlay, asked, ended, {draw::colors::slid});
        }
    }
}

void add_crowd(draw::Overlay& overlay, const Run& run, const State& state, ObjectId cursor_mover) {
    const std::map<ObjectId, Position> sent = server_positions(run.scenario(), state.tick);
    for (const Body& body : state.bodies) {
        const Vec3 resolved = body.position.origin_in(overlay.landblock) + off_the_floor;
        const float radius = body.mover.spheres[0].radius * body.mover.scale;
        if (const auto server = sent.find(body.id()); server != sent.end()) {
            const Vec3 stated = server->second.origin_in(overlay.landblock) + off_the_floor;
            draw::add_circle(overlay, stated, unit_z, radius, {draw::colors::wanted, 1, true});
            draw::add_line(overlay, resolved, stated, {draw::colors::wanted, 1, true});
            if (body.id() == cursor_mover) {
                add_body(overlay, body.mover, server->second, {draw::colors::wanted, 0, 1, true});
                draw::add_label(overlay, stated,
                                fmt::format("server's position, {:.2f} m off", length(stated - resolved)));
            }
        }
        const std::optional<std::size_t> track = run.find_track(body.id());
        if (track && run.sample(*track, state.tick).has(SampleFlag::Overlapping)) {
            add_body(overlay, body.mover, body.position, {draw::colors::problem, 0.3f, 2});
            draw::add_label(overlay, resolved, "overlap", draw::colors::problem);
        }
    }
}

} // namespace sweepscope::ui
