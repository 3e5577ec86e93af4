#include "core/tools/explain/why_not.h"

#include "core/model/trace/trace_queries.h"
#include "core/model/trace/trace_recorder.h"
#include "core/tools/explain/encounters.h"
#include "core/tools/explain/phrases.h"
#include "core/tools/explain/why_not_evidence.h"

#include <algorithm>

namespace sweepscope::explain {
namespace {

std::vector<CellId> cells_searched(const Trace& trace, EventRange range) {
    std::vector<CellId> cells;
    for (EventIndex index = range.begin; index < range.end; ++index) {
        const auto* entered = trace.events[index].as<CallEntered>();
        if (entered && entered->call == Call::CellFindCollisions &&
            std::ranges::count(cells, entered->subject.cell) == 0) {
            cells.push_back(entered->subject.cell);
        }
    }
    return cells;
}

bool joined_array(const Trace& trace, EventRange range, std::span<const CellId> cells) {
    for (EventIndex index = range.begin; index < range.end; ++index) {
        const auto* joined = trace.events[index].as<CellJoined>();
        if (joined && std::ranges::count(cells, joined->cell) > 0) {
            return true;
        }
    }
    return false;
}

/// The sphere is in the obstacle's landblock.
bool touches(const Obstacle& obstacle, const Sphere& sphere) {
    const Object& object = obstacle.object;
    const auto from = [&](const Vec3& local) {
        return sphere.center - object.position.frame.localtoglobal(local * object.scale);
    };
    const auto touches_sphere = [&](const Sphere& shape) {
        return length(from(shape.center)) < sphere.radius + shape.radius * object.scale;
    };
    const auto touches_cylinder = [&](const CylSphere& shape) {
        const Vec3 offset = from(shape.low_point);
        return length(horizontal(offset)) < sphere.radius + shape.radius * object.scale && offset.z > -sphere.radius &&
               offset.z < shape.height * object.scale + sphere.radius;
    };
    const auto touches_part = [&](const SolidPart& part) {
        const Sphere local{part.position.frame.globaltolocal(sphere.center) / part.scale, sphere.radius / part.scale};
        return std::ranges::any_of(part.tree->polygons,
                                   [&](const Polygon& polygon) { return polygon.hits_sphere(local); });
    };
    return std::ranges::any_of(obstacle.shapes.spheres, touches_sphere) ||
           std::ranges::any_of(obstacle.shapes.cylspheres, touches_cylinder) ||
           std::ranges::any_of(obstacle.shapes.parts, touches_part);
}

/// Of a thing that the sweep never came to, its events cannot say this.
bool mover_overlaps(const Trace& trace, EventRange range, const Obstacle& obstacle) {
    for (EventIndex index = range.begin; index < range.end; ++index) {
        const auto* entered = trace.events[index].as<CallEntered>();
        if (!entered || entered->call != Call::InsertIntoCell || is_probing(trace, index)) {
            continue;
        }
        const SpherePath& path = trace.state_at(index).path;
        const Vec3 offset = block_offset(obstacle.object.position.cell, path.check_pos.cell);
        for (const Sphere& sphere : std::span(path.global_sphere).first(path.num_sphere)) {
            if (obstacle.bounds.overlaps(Box::around(sphere.center + offset, sphere.radius)) &&
                touches(obstacle, {sphere.center + offset, sphere.radius})) {
                return true;
            }
        }
    }
    return false;
}

Sentence not_in_cells_text(const Trace& trace, const WhyNotTarget& target, const WhyNot& answer) {
    if (!target.obstacle) {
        return say("Out of reach: the mover's spheres did not reach {}. The sweep searched {}.",
                   link(trace, Element::of(target.element.cell)), link(answer.searched));
    }
    const ObjectRef& ref = target.obstacle->object.ref;
    const bool building = ref.source == ObjectSource::Building;
    return say(building ? "{}: {} is not in any cell searched. A building is tested only through its land cell, {}, "
                          "and the sweep searched {}."
                        : "{}: {} is not in any cell searched. It is registered in {}, and the sweep searched {}.",
               answer.touched ? "Overlapped but never tested" : "Out of reach", link(trace, Element::of(ref)),
               link(answer.registered), link(answer.searched));
}

/// The sweep never came to the target, or to anything that it belongs to.
GateFinding never_asked(const Trace& trace, EventRange range, const WhyNotTarget& target, const WhyNot& answer) {
    const bool listed = std::ranges::find_first_of(answer.searched, target.cells) != answer.searched.end();
    if (!listed && !joined_array(trace, range, target.cells)) {
        return {Gate::NotInCellsSearched, not_in_cells_text(trace, target, answer)};
    }
    if (const EventIndex hit = last_hit(trace, range.end - 1); range.contains(hit)) {
        return answered_first(trace, hit, target);
    }
    return {Gate::AnsweredFirst,
            say("Not reached: the sweep ended before it came to {}.", link(trace, target.element))};
}

GateFinding nothing_tested(const Trace& trace, EventRange range) {
    const EventIndex cancelled = last_decision(trace, range, {Reason::CancelledByWall});
    if (cancelled == no_event) {
        return {Gate::NotSwept, "Nothing was tested: the mover made no move to test."};
    }
    const EarlierHit hit = trace.earlier_hit.value_or(EarlierHit{});
    return {Gate::NotSwept,
            say("Nothing was tested: the move is cancelled by the sliding normal of {}.",
                hit.element ? say("the hit on {} in tick {}", link(trace, hit.element), std::to_string(hit.tick))
                            : "an earlier hit"),
            cancelled};
}

GateFinding judge(const Trace& trace, EventRange range, const WhyNotTarget& target, const WhyNot& answer) {
    if (answer.searched.empty()) {
        return nothing_tested(trace, range);
    }
    const ObjectId mover = trace.state_at(range.begin).mover.id;
    if (mover && target.element.object == ObjectRef::spawn(mover)) {
        return {Gate::IsMover, say("Ignored: {} is the mover itself.", link(trace, Element::of(mover)))};
    }
    const std::optional<GateFinding> found = furthest_evidence(trace, range, target);
    return found ? *found : never_asked(trace, range, target, answer);
}

} // namespace

std::span<const Named<Gate>> names_of(Gate /*tag*/) {
    static constexpr auto names = std::to_array<Named<Gate>>({
        {Gate::NoSuchThing, "no-such-thing"},
        {Gate::NotSwept, "not-swept"},
        {Gate::IsMover, "is-mover"},
        {Gate::NotInCellsSearched, "not-in-cells-searched"},
        {Gate::SkippedByRules, "skipped-by-rules"},
        {Gate::AnsweredFirst, "answered-first"},
        {Gate::IgnoredByFlags, "ignored-by-flags"},
        {Gate::NoShapes, "no-shapes"},
        {Gate::UnusedShape, "unused-shape"},
        {Gate::OutsideBounds, "outside-bounds"},
        {Gate::Pruned, "pruned"},
        {Gate::Missed, "missed"},
        {Gate::Ground, "ground"},
        {Gate::FacingAway, "facing-away"},
        {Gate::Ethereal, "ethereal"},
        {Gate::Hit, "hit"},
    });
    return names;
}

WhyNot why_not(const Trace& trace, WorldView& view, const Element& target, std::optional<EventRange> range) {
    const EventRange events = range.value_or(EventRange{0, trace.size()});
    WhyNot answer;
    answer.searched = cells_searched(trace, events);
    const std::optional<WhyNotTarget> found = find_target(trace, view, target);
    if (!found) {
        answer.sentence = say("Nothing to test: the level has no {} that could collide.", trace.describe(target));
        return answer;
    }
    answer.registered = found->cells;
    answer.touched = found->obstacle != nullptr && mover_overlaps(trace, events, *found->obstacle);
    // The trace has no label for a static that it never came to.
    std::optional<Trace> labelled;
    if (target.object && !target.object->id() && !trace.labels.contains(*target.object)) {
        label_static(labelled.emplace(trace), view, target.object);
    }
    static_cast<GateFinding&>(answer) = judge(labelled ? *labelled : trace, events, *found, answer);
    return answer;
}

} // namespace sweepscope::explain
