#include "core/tools/draw/sweep_overlay.h"

#include "core/model/trace/cursor.h"
#include "core/model/trace/trace_queries.h"
#include "core/tools/draw/highlight.h"
#include "core/tools/draw/result_color.h"
#include "core/tools/explain/why.h"

namespace sweepscope::draw {
namespace {

constexpr float normal_length = 0.8f;

class SweepPainter {
public:
    SweepPainter(const Trace& trace, WorldView& view, EventIndex event)
        : trace_(trace), view_(view), sweep_(trace.sweep_at(event)) {
        overlay_.landblock = sweep_.from().cell.landblock();
    }

    Overlay take() { return std::move(overlay_); }

    /// Both paths are those of the foot's centre.
    void add_paths(EventIndex until) {
        Vec3 last = foot_at(sweep_.from());
        if (!sweep_.is_placement()) {
            add_arrow(overlay_, last, foot_at(sweep_.to()), {colors::wanted, 2, true});
        }
        for (const EventIndex entry : sweep_.sub_steps) {
            const EventIndex end = trace_.extent(entry).end - 1;
            if (end > until) {
                break;
            }
            const Color colour = color_of(explain::explain_sub_step(trace_, entry).result());
            const Vec3 reached = foot_at(sweep_.is_placement() ? trace_.state_at(entry).path.check_pos
                                                               : trace_.state_at(end).path.curr_pos);
            if (!sweep_.is_placement()) {
                add_line(overlay_, std::exchange(last, reached), reached, {colour, 4});
            }
            add_dot(overlay_, reached, colour, 7);
        }
    }

    /// Thin, so that what they meet can be seen through them.
    void add_spheres(EventIndex event, Color colour) {
        for (std::uint32_t i = 0; i < trace_.state_at(event).path.num_sphere; ++i) {
            add_sphere(overlay_, sphere_at(event, i), {colour, 0.08f, 1.25f});
        }
    }

    void add_sphere_that_met(EventIndex event, Color colour) {
        const auto* decision = trace_.events[event].as<Decision>();
        add_sphere(overlay_, sphere_at(event, decision != nullptr ? decision->sphere : 0), {colour.faded(0.7f), 0, 1});
    }

    /// The normal stands where the sphere touches it.
    void add_met(const Element& element, EventIndex event, Color colour) {
        if (!element || element.kind == ElementKind::Cell) {
            return;
        }
        add_element(overlay_, view_, trace_.objects, element, {colour, 0.45f, 4});
        const auto* decision = trace_.events[event].as<Decision>();
        const Sphere sphere = sphere_at(event, decision != nullptr ? decision->sphere : 0);
        const auto normal = normalize_check_small(
            decision != nullptr ? decision->normal : trace_.state_at(event).collisions.sliding_normal.value);
        const Vec3 touch = sphere.center - normal.value_or(zero_vector) * sphere.radius;
        // It runs through the sphere and out of the far side, where its label hides neither the mover nor the hit.
        const Vec3 tip = touch + normal.value_or(unit_z) * (2 * sphere.radius + normal_length);
        add_dot(overlay_, touch, colors::normal, 9);
        add_arrow(overlay_, touch, normal ? tip : touch, {colors::normal, 3.5f});
        // The Why panel has the full name.
        const std::string name = trace_.describe(element);
        overlay_.labels.push_back({tip, name.substr(0, name.find(" of ")), colour, touch});
    }

    void add_contacts(EventIndex event) {
        const CollisionInfo& info = trace_.state_at(event).collisions;
        const Sphere foot = sphere_at(event, 0);
        if (info.contact_plane.valid) {
            // Quirk: on a scaled object the plane's d is wrong. It is drawn where the engine has it.
            Plane plane = info.contact_plane.value.plane;
            const CellId cell = info.contact_plane.value.cell ? info.contact_plane.value.cell : sweep_.from().cell;
            plane.d -= dot(plane.normal, block_offset(overlay_.landblock, cell.landblock()));
            add_plane_patch(overlay_, plane, foot.center, 1.3f * foot.radius, {colors::contact_plane, 0.2f, 2});
            const Vec3 under = foot.center - plane.normal * plane.distance(foot.center);
            add_arrow(overlay_, under, under + plane.normal * (normal_length / 2), {colors::contact_plane, 2});
        }
        if (info.sliding_normal.valid) {
            add_arrow(overlay_, foot.center, foot.center + info.sliding_normal.value * normal_length,
                      {colors::slid, 2});
        }
    }

    /// The polygon or shape that is being tested at this very event.
    void add_subject(EventIndex event) {
        const Element subject = element_at(trace_, event);
        if (subject.kind != ElementKind::Cell) {
            add_element(overlay_, view_, trace_.objects, subject, {colors::normal, 0.1f, 2, true});
        }
    }

private:
    Vec3 foot_at(const Position& position) const {
        return block_offset(overlay_.landblock, position.cell.landblock()) +
               position.frame.localtoglobal(trace_.state_at(sweep_.events.begin).path.local_sphere[0].center);
    }

    /// Placed by check_pos itself, since the engine's own copies are stale until the trial is first set.
    Sphere sphere_at(EventIndex event, std::uint32_t index) const {
        const SpherePath& path = trace_.state_at(event).path;
        const Position& at = path.check_pos.cell ? path.check_pos : path.curr_pos;
        return {block_offset(overlay_.landblock, at.cell.landblock()) +
                    at.frame.localtoglobal(path.local_sphere[index].center),
                path.local_sphere[index].radius};
    }

    const Trace& trace_;
    WorldView& view_;
    const TracedSweep& sweep_;
    Overlay overlay_;
};

/// `event` begins a call that tests the very object, or part of one, that turns out to be in the way.
bool is_about_to_meet(const Trace& trace, EventIndex event, const explain::Explanation& told) {
    const Element subject = element_at(trace, event);
    return subject.object && subject.contains(told.cause) && told.event < trace.extent(event).end;
}

/// What the sub-step at `event` has met so far, told in the colour of how it will end.
explain::Explanation met_so_far(const Trace& trace, EventIndex event) {
    const std::size_t number = sub_step_number(trace, event);
    if (number == 0) {
        return {};
    }
    const EventIndex entry = trace.sweep_at(event).sub_steps[number - 1];
    explain::Explanation told = explain::explain_sub_step(trace, entry);
    const auto* decision = trace.events[event].as<Decision>();
    if (decision != nullptr && traits_of(decision->reason).hit) {
        told.event = event;
        told.cause = decision->element;
    } else if (told.event != no_event && told.event > event && !is_about_to_meet(trace, event, told)) {
        const EventIndex hit = last_hit(trace, event);
        told.event = hit != no_event && hit > entry ? hit : no_event;
        told.cause = told.event == no_event ? Element{} : trace.decision(hit).element;
    }
    return told;
}

} // namespace

Overlay sweep_overlay(const Trace& trace, WorldView& view, EventIndex event) {
    if (trace.events.empty()) {
        return {};
    }
    const bool whole_tick = event == no_event;
    const explain::Explanation told = whole_tick ? explain::explain_trace(trace) : met_so_far(trace, event);
    const EventIndex shown = shown_event(trace, event);
    const EventIndex met_at = told.event == no_event ? shown : told.event;
    const Color colour = color_of(told.result());

    SweepPainter painter(trace, view, whole_tick ? met_at : shown);
    // A placement that ends well is OK, but what drove it from the spot asked for is not.
    painter.add_met(told.cause, met_at, told.outcome == explain::Happening::Placed ? colors::collided : colour);
    painter.add_paths(shown);
    painter.add_contacts(shown);
    if (!whole_tick) {
        painter.add_spheres(shown, told.cause ? colour : colors::ok);
        if (!told.cause || !element_at(trace, shown).contains(told.cause)) {
            painter.add_subject(shown);
        }
    } else if (told.result() != TransitionState::OK) {
        painter.add_sphere_that_met(met_at, colour);
    }
    return painter.take();
}

Overlay other_sweep_overlay(const Trace& trace, WorldView& view, EventIndex event, Color colour) {
    if (trace.events.empty()) {
        return {};
    }
    const explain::Explanation told = event == no_event ? explain::explain_trace(trace) : met_so_far(trace, event);
    const EventIndex shown = shown_event(trace, event);
    SweepPainter painter(trace, view, shown);
    painter.add_met(told.cause, told.event == no_event ? shown : told.event, colour);
    if (event != no_event) {
        painter.add_spheres(shown, colour);
    }
    return painter.take();
}

} // namespace sweepscope::draw
