#include "core/tools/explain/why_not_evidence.h"

#include "core/model/trace/trace_queries.h"
#include "core/tools/explain/decision_text.h"
#include "core/tools/explain/encounters.h"
#include "core/tools/explain/phrases.h"

#include <algorithm>

namespace sweepscope::explain {
namespace {

/// One event's bearing on the target. Only the one that wins is put into words.
struct Clue {
    Gate gate = Gate::NoSuchThing;
    EventIndex event = no_event;
    std::optional<float> gap;
    bool probing = false;
};

bool outranks(const Clue& a, const Clue& b) {
    const auto rank = [](const Clue& clue) {
        const bool counts = !clue.probing || clue.gate >= Gate::Ground;
        return std::tuple(counts, clue.gate, -clue.gap.value_or(0));
    };
    return rank(a) > rank(b);
}

std::optional<Gate> gate_of(Reason reason) {
    switch (reason) {
    case Reason::SkippedByRules:
        return Gate::SkippedByRules;
    case Reason::ViewerPassesCreature:
    case Reason::PlayersPass:
    case Reason::MissileExempt:
    case Reason::HeadIgnored:
    case Reason::NotStandable:
    case Reason::ViewerUnderTerrain:
        return Gate::IgnoredByFlags;
    case Reason::EtherealAndIgnored:
    case Reason::EtherealInProbe:
        return Gate::Ethereal;
    case Reason::NoShapes:
        return Gate::NoShapes;
    case Reason::OutsideBounds:
    case Reason::NotOverCell:
        return Gate::OutsideBounds;
    case Reason::Missed:
    case Reason::AboveTerrain:
        return Gate::Missed;
    case Reason::OnTerrain:
    case Reason::LiftedOntoTerrain:
    case Reason::Settled:
    case Reason::Supports:
        return Gate::Ground;
    case Reason::TouchedBack:
        return Gate::FacingAway;
    case Reason::AnswersBackTouch:
    case Reason::TerrainTooSteep:
    case Reason::GroundTooSteep:
        return Gate::Hit;
    default:
        return traits_of(reason).hit ? std::optional(Gate::Hit) : std::nullopt;
    }
}

/// The Decision with which the object under test at `event` was forgiven; no_event if it was not.
EventIndex forgiveness_of(const Trace& trace, EventIndex event) {
    const EventIndex call = trace.enclosing(event, Call::FindObjCollisions);
    if (call == no_event) {
        return no_event;
    }
    return last_decision(trace, trace.children(call), {Reason::ForgivenEthereal, Reason::ForgivenCreature});
}

class ClueFinder {
public:
    ClueFinder(const Trace& trace, const WhyNotTarget& target) : trace_(trace), target_(target) {
        if (target.tree) {
            leads_to_target_ = nodes_leading_to(target);
        }
    }

    std::optional<Clue> clue_at(EventIndex index) const {
        std::optional<Clue> clue = raw_clue_at(index);
        if (!clue) {
            return clue;
        }
        const SpherePath& path = trace_.state_at(index).path;
        clue->probing = is_probing(trace_, index);
        const EventIndex forgiven = clue->gate == Gate::Hit ? forgiveness_of(trace_, index) : no_event;
        if (forgiven != no_event && !path.obstruction_ethereal) {
            return Clue{Gate::IgnoredByFlags, forgiven, std::nullopt, clue->probing};
        }
        if (path.obstruction_ethereal && (clue->gate != Gate::Hit || forgiven != no_event)) {
            // A touch, whose gap is 0, says more than a miss.
            return Clue{Gate::Ethereal, index, forgiven == no_event ? 1.f : 0.f, clue->probing};
        }
        return clue;
    }

private:
    /// The element is the target, belongs to it, or is the object or part that it belongs to.
    bool concerns(const Element& element) const {
        return target_.element.contains(element) || element.contains(target_.element);
    }

    std::optional<Clue> raw_clue_at(EventIndex index) const {
        const TraceEvent& event = trace_.events[index];
        if (const auto* decision = event.as<Decision>()) {
            return decision_clue(index, *decision);
        }
        if (event.as<CallEntered>() || event.as<CallReturned>()) {
            const bool asked =
                trace_.events[trace_.call_at(index)].as<CallEntered>()->subject.contains(target_.element);
            return asked && !target_.unused.empty() ? std::optional(Clue{Gate::UnusedShape, index}) : std::nullopt;
        }
        const auto* walk = event.parent == no_event ? nullptr : trace_.events[event.parent].as<CallEntered>();
        if (!walk || !target_.unused.empty() || !concerns(walk->subject)) {
            return std::nullopt;
        }
        if (const auto* visit = event.as<NodeVisited>(); visit && cuts_off_target(*visit)) {
            return Clue{Gate::Pruned, index, std::abs(visit->distance) * walk->scale};
        }
        const auto* test = event.as<PolygonTested>();
        if (!test || (target_.tree && test->polygon != target_.element.index)) {
            return std::nullopt;
        }
        if (test->outcome == PolygonOutcome::Missed) {
            return Clue{Gate::Missed, index, std::max(test->value, 0.f) * walk->scale};
        }
        return test->outcome == PolygonOutcome::FacingAway ? std::optional(Clue{Gate::FacingAway, index})
                                                           : std::nullopt;
    }

    std::optional<Clue> decision_clue(EventIndex index, const Decision& decision) const {
        const bool list_skipped = decision.reason == Reason::SkippedByRules && target_.obstacle != nullptr &&
                                  decision.element.kind == ElementKind::Cell &&
                                  std::ranges::count(target_.cells, decision.element.cell) > 0;
        const bool cell_skipped = decision.reason == Reason::SkippedByRules && target_.obstacle == nullptr;
        const std::optional<Gate> gate = gate_of(decision.reason);
        if (!gate || cell_skipped || !(list_skipped || (decision.element && concerns(decision.element)))) {
            return std::nullopt;
        }
        const bool about_a_shape = *gate >= Gate::OutsideBounds && *gate != Gate::Ethereal;
        if (about_a_shape && !target_.unused.empty()) {
            return std::nullopt;
        }
        if (*gate == Gate::Hit && !target_.element.contains(decision.element)) {
            return Clue{Gate::AnsweredFirst, index};
        }
        const bool has_gap = *gate == Gate::Missed || decision.reason == Reason::OutsideBounds;
        return Clue{*gate, index, has_gap ? std::optional(decision.value) : std::nullopt};
    }

    bool cuts_off_target(const NodeVisited& visit) const {
        if (!target_.tree) {
            return visit.outcome == NodeOutcome::Pruned || visit.outcome == NodeOutcome::Empty;
        }
        const auto leads = [this](std::int32_t node) {
            return node != no_node && leads_to_target_[static_cast<std::size_t>(node)];
        };
        if (!leads(visit.node)) {
            return false;
        }
        const PhysicsNode& node = target_.tree->nodes[static_cast<std::size_t>(visit.node)];
        return visit.outcome == NodeOutcome::Pruned || (visit.outcome == NodeOutcome::Front && !leads(node.positive)) ||
               (visit.outcome == NodeOutcome::Back && !leads(node.negative));
    }

    const Trace& trace_;
    const WhyNotTarget& target_;
    std::vector<bool> leads_to_target_;
};

Sentence pruned_text(const Trace& trace, const Clue& clue, const WhyNotTarget& target) {
    const Element node = element_at(trace, clue.event);
    const Sentence name(fmt::format("node {}", node.index), node);
    const Sentence subject = link(trace, target.element);
    const std::string gap = metres(*clue.gap);
    switch (trace.events[clue.event].as<NodeVisited>()->outcome) {
    case NodeOutcome::Pruned:
        return say("Out of reach: {} was pruned at BSP {}, whose bounds the mover misses by {}.", subject, name, gap);
    case NodeOutcome::Front:
        return say(
            "Out of reach: {} was pruned at BSP {}. It lies behind that node's plane, and the sphere's centre is "
            "{} in front.",
            subject, name, gap);
    case NodeOutcome::Back:
        return say("Out of reach: {} was pruned at BSP {}. It lies in front of that node's plane, and the sphere's "
                   "centre is {} behind.",
                   subject, name, gap);
    default:
        return say("Out of reach: in the BSP of {} the mover reaches only empty space, at {}.", subject, name);
    }
}

Sentence ethereal_text(const Trace& trace, const Clue& clue, const WhyNotTarget& target) {
    const Object& object = target.obstacle->object;
    const Sentence name = link(trace, Element::of(object.ref));
    Sentence text = object.state.has(PhysicsFlag::Ethereal)
                        ? say("Passable: {} is ethereal, so it does not block.", name)
                        : say("Passable: the mover is ethereal, so {} does not block it.", name);
    const auto* decision = trace.events[clue.event].as<Decision>();
    if (decision && decision->reason == Reason::EtherealAndIgnored) {
        text.then("It also has IgnoreCollisions, so it is not even tested.");
    } else if (decision && traits_of(decision->reason).hit) {
        text.then("The mover overlaps it.");
    }
    return text;
}

Sentence clue_text(const Trace& trace, const Clue& clue, const WhyNotTarget& target) {
    const bool decided = trace.events[clue.event].as<Decision>() != nullptr;
    const Sentence decision = decided ? decision_text(trace, clue.event) : Sentence();
    const Sentence element = link(trace, element_at(trace, clue.event));
    switch (clue.gate) {
    case Gate::SkippedByRules:
        return say("Skipped: under {}, the sweep leaves out {}{}.", rules_name(trace.rules),
                   element_at(trace, clue.event).object ? "" : "the building and the shadow list of ", element);
    case Gate::IgnoredByFlags:
        return say("Ignored: {}.", decision);
    case Gate::NoShapes:
        return say("No shapes: {}.", decision);
    case Gate::UnusedShape:
        return say("Not used: {}.", target.unused);
    case Gate::OutsideBounds:
        return say("Out of reach: {}.", decision);
    case Gate::Pruned:
        return pruned_text(trace, clue, target);
    case Gate::Missed:
        return say(element_at(trace, clue.event) == target.element
                       ? "Missed by {}: {} was tested, and the mover is clear of it."
                       : "Missed by {}: the nearest of its pieces that was tested is {}.",
                   metres(*clue.gap), element);
    case Gate::Ground:
        return say("Ground: {} carries the mover instead of blocking it.", element);
    case Gate::FacingAway:
        return say("Facing away: the mover touches {}, but moves along it or away from its front.", element);
    case Gate::Ethereal:
        return ethereal_text(trace, clue, target);
    default:
        return say("Hit: {}.", decision);
    }
}

} // namespace

std::optional<GateFinding> furthest_evidence(const Trace& trace, EventRange range, const WhyNotTarget& target) {
    const ClueFinder inquiry(trace, target);
    std::optional<Clue> best;
    for (EventIndex index = range.begin; index < range.end; ++index) {
        if (const std::optional<Clue> clue = inquiry.clue_at(index); clue && (!best || outranks(*clue, *best))) {
            best = clue;
        }
    }
    // If only a probe came to it, something else kept the mover's own trial from doing so.
    const bool only_probed = best && best->probing && best->gate < Gate::Ground;
    if (!best || (only_probed && range.contains(last_hit(trace, range.end - 1)))) {
        return std::nullopt;
    }
    if (best->gate == Gate::AnsweredFirst) {
        return answered_first(trace, best->event, target);
    }
    return GateFinding{best->gate, clue_text(trace, *best, target), best->event,
                       best->gate == Gate::Ethereal ? std::nullopt : best->gap};
}

GateFinding answered_first(const Trace& trace, EventIndex hit, const WhyNotTarget& target) {
    // A failed step-up finds the same obstacle again, but it is the mover's own hit that is to be told.
    for (EventIndex earlier = hit; earlier != no_event && is_probing(trace, hit);
         earlier = last_hit(trace, earlier - 1)) {
        hit = is_probing(trace, earlier) ? hit : earlier;
    }
    return {Gate::AnsweredFirst,
            say("Something else answered first: {}. The search ended there, before it came to {}.",
                decision_text(trace, hit), link(trace, target.element)),
            hit};
}

} // namespace sweepscope::explain
