#include "core/model/trace/trace_queries.h"

#include "core/base/overloaded.h"

namespace sweepscope {
namespace {

template <class Kind, class Predicate>
EventIndex find_backwards(const Trace& trace, EventIndex from, EventIndex earliest, Predicate matches) {
    for (EventIndex index = from + 1; index-- > earliest;) {
        if (const auto* event = trace.events[index].as<Kind>(); event && matches(*event)) {
            return index;
        }
    }
    return no_event;
}

bool builds_cell_array(const CallEntered& entered) {
    return entered.call == Call::BuildCellArray;
}

EventIndex cell_array_build_at(const Trace& trace, EventIndex event) {
    const EventRange sweep = trace.sweep_at(event).events;
    const EventIndex sub_step = trace.enclosing(event, Call::SubStep);
    const EventRange scope = sub_step == no_event ? sweep : trace.extent(sub_step);
    if (const EventIndex built = find_backwards<CallEntered>(trace, event, scope.begin, builds_cell_array);
        built != no_event) {
        return built;
    }
    for (EventIndex index = event; index < scope.end; ++index) {
        if (const auto* entered = trace.events[index].as<CallEntered>(); entered && builds_cell_array(*entered)) {
            return index;
        }
    }
    return find_backwards<CallEntered>(trace, event, sweep.begin, builds_cell_array);
}

Traversal read_traversal(const Trace& trace, EventIndex entry) {
    Traversal traversal{*trace.events[entry].as<CallEntered>(), entry, {}};
    for (const EventIndex index : trace.children(entry)) {
        if (const auto* visit = trace.events[index].as<NodeVisited>()) {
            traversal.nodes.push_back({*visit, index, {}});
        } else if (const auto* test = trace.events[index].as<PolygonTested>(); test && !traversal.nodes.empty()) {
            traversal.nodes.back().polygons.push_back({*test, index});
        }
    }
    return traversal;
}

} // namespace

std::vector<ArrayCell> cell_array_at(const Trace& trace, EventIndex event) {
    std::vector<ArrayCell> cells;
    const EventIndex build = cell_array_build_at(trace, event);
    if (build == no_event) {
        return cells;
    }
    for (const EventIndex index : trace.children(build)) {
        if (const auto* joined = trace.events[index].as<CellJoined>()) {
            cells.push_back({*joined});
        } else if (const auto* pruned = trace.events[index].as<CellPruned>()) {
            for (ArrayCell& cell : cells) {
                cell.pruned = cell.pruned || cell.joined.cell == pruned->cell;
            }
        }
    }
    return cells;
}

CellId searched_cell_at(const Trace& trace, EventIndex event) {
    const EventIndex entry = trace.call_at(event);
    return entry == no_event ? CellId{} : trace.events[entry].as<CallEntered>()->cell;
}

Element element_at(const Trace& trace, EventIndex event) {
    const EventIndex entry = trace.call_at(event);
    const Element subject = entry == no_event ? Element{} : trace.events[entry].as<CallEntered>()->subject;
    return std::visit(
        Overloaded{
            [&](const CallEntered&) { return subject; },
            [&](const CallReturned&) { return subject; },
            [](const Decision& decision) { return decision.element; },
            [](const FieldSet& set) { return set.source; },
            [](const CellJoined& joined) { return Element::of(joined.cell); },
            [](const CellPruned& pruned) { return Element::of(pruned.cell); },
            [&](const NodeVisited& visit) {
                return subject.member(ElementKind::PhysicsNode, static_cast<std::uint32_t>(visit.node));
            },
            [&](const PolygonTested& test) { return subject.member(ElementKind::PhysicsPolygon, test.polygon); },
        },
        trace.events[event].what);
}

bool is_traversal(Call call) {
    return call == Call::SphereIntersectsPoly || call == Call::HitsWalkable || call == Call::FindWalkable ||
           call == Call::SphereIntersectsSolid || call == Call::SphereIntersectsSolidPoly;
}

std::optional<Traversal> traversal_at(const Trace& trace, EventIndex event) {
    for (EventIndex entry = trace.call_at(event); entry != no_event; entry = trace.events[entry].parent) {
        const CallEntered& entered = *trace.events[entry].as<CallEntered>();
        if (is_traversal(entered.call)) {
            return read_traversal(trace, entry);
        }
        if (entered.call != Call::BspFindCollisions && entered.call != Call::BspPlacementInsert) {
            continue;
        }
        EventIndex chosen = no_event;
        for (const EventIndex child : trace.children(entry)) {
            const auto* inner = trace.events[child].as<CallEntered>();
            if (inner && is_traversal(inner->call) && (child <= event || chosen == no_event)) {
                chosen = child;
            }
        }
        return chosen == no_event ? std::nullopt : std::optional(read_traversal(trace, chosen));
    }
    return std::nullopt;
}

std::vector<Traversal> traversals_of(const Trace& trace, const Element& owner, EventRange range) {
    std::vector<Traversal> found;
    for (EventIndex index = range.begin; index < range.end; ++index) {
        const auto* entered = trace.events[index].as<CallEntered>();
        if (entered && is_traversal(entered->call) && entered->subject == owner) {
            found.push_back(read_traversal(trace, index));
        }
    }
    return found;
}

EventIndex last_set(const Trace& trace, EventIndex event, SweepField field) {
    return find_backwards<FieldSet>(trace, event, trace.sweep_at(event).events.begin,
                                    [field](const FieldSet& set) { return set.field == field; });
}

Element source_of(const Trace& trace, EventIndex event, SweepField field) {
    const EventIndex set = last_set(trace, event, field);
    return set == no_event ? Element{} : element_at(trace, set);
}

bool is_probing(const Trace& trace, EventIndex event) {
    return trace.enclosing(event, Call::StepDown) != no_event ||
           trace.enclosing(event, Call::CheckWalkable) != no_event;
}

EventIndex last_hit(const Trace& trace, EventIndex event) {
    return find_backwards<Decision>(trace, event, trace.sweep_at(event).events.begin,
                                    [](const Decision& decision) { return traits_of(decision.reason).hit; });
}

} // namespace sweepscope
