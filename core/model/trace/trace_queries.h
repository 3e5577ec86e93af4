// What a trace says about one of its events: the cells being searched, the tree being walked, and who set each field.
#pragma once

#include "core/model/trace/trace.h"

namespace sweepscope {

struct ArrayCell {
    CellJoined joined;
    bool pruned = false;
};

/// The cell array, in order, as the latest build_cell_array left it or will leave it. The mover's own cell is searched
/// before a sub-step builds one, so until then this looks ahead to that sub-step's first.
std::vector<ArrayCell> cell_array_at(const Trace& trace, EventIndex event);

/// The cell whose geometry or shadow list is being searched; 0 outside such a search.
CellId searched_cell_at(const Trace& trace, EventIndex event);

/// What an event is about: a call's subject, a decision's element, a node, a polygon or a cell. None if nothing.
Element element_at(const Trace& trace, EventIndex event);

struct TestedPolygon {
    PolygonTested test;
    EventIndex event = no_event;
};

struct VisitedNode {
    NodeVisited visit;
    EventIndex event = no_event;
    std::vector<TestedPolygon> polygons;
};

/// One walk of a physics tree. `call.subject` is the cell or the part that owns the tree.
struct Traversal {
    CallEntered call;
    EventIndex entry = no_event;
    /// All of them, in order. Those whose `event` is past the cursor are still to come.
    std::vector<VisitedNode> nodes;
};

bool is_traversal(Call call);

/// The traversal that is running at an event. Between traversals, the last one made of the tree being asked.
std::optional<Traversal> traversal_at(const Trace& trace, EventIndex event);

/// Every traversal of the tree of `owner`, a cell or a part, that begins within `range`.
std::vector<Traversal> traversals_of(const Trace& trace, const Element& owner, EventRange range);

/// The FieldSet that gave a field the value that it has at an event; no_event if this sweep has not set it.
EventIndex last_set(const Trace& trace, EventIndex event, SweepField field);
/// What that value came from. None if the sweep was started with it, or has not set it.
Element source_of(const Trace& trace, EventIndex event, SweepField field);

/// The event is part of a probe for ground, which tests another position than the one that the mover tried.
bool is_probing(const Trace& trace, EventIndex event);

/// The latest hit at or before an event, within its sweep; no_event if there is none.
EventIndex last_hit(const Trace& trace, EventIndex event);

} // namespace sweepscope
