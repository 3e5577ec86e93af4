#include "core/tools/explain/event_text.h"

#include "core/base/overloaded.h"
#include "core/model/trace/cursor.h"
#include "core/model/trace/trace_queries.h"
#include "core/tools/explain/decision_text.h"
#include "core/tools/explain/phrases.h"
#include "core/tools/explain/why.h"

namespace sweepscope::explain {
namespace {

std::string result_text(const CallReturned* returned) {
    if (!returned) {
        return "error";
    }
    if (returned->state) {
        return std::string(name_of(*returned->state));
    }
    return returned->answer ? fmt::format("{}", *returned->answer) : "";
}

EventText call_text(const Trace& trace, EventIndex entry) {
    const CallEntered& entered = *trace.events[entry].as<CallEntered>();
    EventText text{std::string(name_of(entered.call)), result_text(trace.returned(entry)), {}};
    if (entered.call == Call::SubStep || entered.call == Call::PlacementTry) {
        text.name += fmt::format(" {}", sub_step_number(trace, entry));
        text.detail = explain_sub_step(trace, entry).sentence;
    } else if (is_traversal(entered.call)) {
        text.detail = sphere_name(trace.state_at(entry).mover, entered.sphere);
    } else if (entered.subject) {
        text.detail = link(trace, entered.subject);
    }
    return text;
}

Sentence node_detail(const NodeVisited& visit, float scale) {
    const std::string distance = metres(std::abs(visit.distance) * scale);
    switch (visit.outcome) {
    case NodeOutcome::Pruned:
        return say("the sphere is {} outside its bounds", distance);
    case NodeOutcome::Front:
        return say("the centre is {} in front of its plane", distance);
    case NodeOutcome::Back:
        return say("the centre is {} behind its plane", distance);
    case NodeOutcome::Both:
        return "the sphere straddles its plane";
    case NodeOutcome::Empty:
        return "a leaf with no polygons";
    case NodeOutcome::Solid:
        return "the centre is in this solid leaf";
    case NodeOutcome::Searched:
        break;
    }
    return "a leaf whose polygons are tested";
}

Sentence polygon_detail(const PolygonTested& test, float scale) {
    switch (test.outcome) {
    case PolygonOutcome::Missed:
        return say("missed by {}", metres(std::max(test.value, 0.f) * scale));
    case PolygonOutcome::Hit:
        return "the sphere touches it";
    case PolygonOutcome::FacingAway:
        return "touched, but the mover is going along it or away from its front";
    case PolygonOutcome::TooSteep:
        return test.value < -z_for_landing ? "it faces down, so it is no ground"
                                           : say("at {} it is no ground", slope(test.value));
    case PolygonOutcome::NoSupport:
        return "touched, but not under the middle of the foot";
    case PolygonOutcome::Settled:
        return "the foot is backed up to rest on it";
    case PolygonOutcome::OutOfReach:
        break;
    }
    return "resting on it would take more lift than the probe has";
}

bool is_news(const TraceEvent& event) {
    if (const auto* test = event.as<PolygonTested>()) {
        return test->outcome == PolygonOutcome::Hit || test->outcome == PolygonOutcome::FacingAway;
    }
    const auto* decision = event.as<Decision>();
    return decision != nullptr && !traits_of(decision->reason).routine;
}

} // namespace

EventText event_text(const Trace& trace, EventIndex event) {
    const EventIndex entry = trace.call_at(event);
    const float scale = entry == no_event ? 1 : trace.events[entry].as<CallEntered>()->scale;
    return std::visit(Overloaded{
                          [&](const CallEntered&) { return call_text(trace, entry); },
                          [&](const CallReturned&) { return call_text(trace, entry); },
                          [&](const Decision& decision) {
                              return EventText{std::string(name_of(decision.reason)), {}, decision_text(trace, event)};
                          },
                          [&](const FieldSet& set) {
                              return EventText{fmt::format("set {}", name_of(set.field)),
                                               {},
                                               set.source ? say("from {}", link(trace, set.source))
                                                          : "as the mover brought it, or by default"};
                          },
                          [](const CellJoined& joined) {
                              return EventText{fmt::format("cell {}", joined.cell), "joined", join_text(joined)};
                          },
                          [](const CellPruned& pruned) {
                              return EventText{fmt::format("cell {}", pruned.cell), "pruned",
                                               "not in the start cell's stab list"};
                          },
                          [&](const NodeVisited& visit) {
                              return EventText{fmt::format("node {}", visit.node), std::string(name_of(visit.outcome)),
                                               node_detail(visit, scale)};
                          },
                          [&](const PolygonTested& test) {
                              return EventText{fmt::format("polygon {}", test.polygon),
                                               std::string(name_of(test.outcome)), polygon_detail(test, scale)};
                          },
                      },
                      trace.events[event].what);
}

Sentence join_text(const CellJoined& joined) {
    const std::string portal = std::to_string(joined.portal);
    switch (joined.reason) {
    case JoinReason::OwnCell:
        return "own cell";
    case JoinReason::Portal:
        return say("through portal {} of {}", portal, link(joined.from));
    case JoinReason::Outdoors:
        return joined.from.is_indoors() ? say("outdoors, through portal {} of {}", portal, link(joined.from))
                                        : "the land cell underneath";
    case JoinReason::OutdoorNeighbour:
        return "outdoor neighbour";
    case JoinReason::Building:
        return say("through portal {} of the building of {}", portal, link(joined.from));
    case JoinReason::Grid:
        break;
    }
    return "by the grid rule";
}

std::vector<bool> eventful(const Trace& trace) {
    std::vector<bool> marks(trace.size());
    for (EventIndex index = 0; index < trace.size(); ++index) {
        if (!is_news(trace.events[index])) {
            continue;
        }
        for (EventIndex marked = index; marked != no_event && !marks[marked]; marked = trace.events[marked].parent) {
            marks[marked] = true;
        }
    }
    return marks;
}

} // namespace sweepscope::explain
