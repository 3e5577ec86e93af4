#include "core/model/trace/trace.h"

#include <algorithm>

namespace sweepscope {

const TracedSweep& Trace::sweep_at(EventIndex index) const {
    const auto found = std::ranges::find_if(sweeps, [&](const auto& sweep) { return sweep.events.contains(index); });
    return found == sweeps.end() ? sweeps.back() : *found;
}

EventRange Trace::extent(EventIndex index) const {
    const TraceEvent& event = events[index];
    if (event.partner != no_event) {
        return {std::min(index, event.partner), std::max(index, event.partner) + 1};
    }
    return {index, event.as<CallEntered>() ? sweep_at(index).events.end : index + 1};
}

std::vector<EventIndex> Trace::children(EventIndex entry) const {
    const EventRange inside = entry == no_event ? EventRange{0, size()} : EventRange{entry + 1, extent(entry).end};
    std::vector<EventIndex> found;
    for (EventIndex index = inside.begin; index < inside.end && events[index].parent == entry;
         index = extent(index).end) {
        found.push_back(index);
    }
    return found;
}

const CallReturned* Trace::returned(EventIndex entry) const {
    const EventIndex partner = events[entry].partner;
    return partner == no_event ? nullptr : events[partner].as<CallReturned>();
}

EventIndex Trace::call_at(EventIndex index) const {
    const TraceEvent& event = events[index];
    if (event.as<CallEntered>()) {
        return index;
    }
    return event.as<CallReturned>() ? event.partner : event.parent;
}

EventIndex Trace::enclosing(EventIndex index, Call call) const {
    EventIndex entry = call_at(index);
    while (entry != no_event && events[entry].as<CallEntered>()->call != call) {
        entry = events[entry].parent;
    }
    return entry;
}

std::string Trace::describe(const Element& element) const {
    const auto label = element.object ? labels.find(*element.object) : labels.end();
    return sweepscope::describe(element, label == labels.end() ? std::string_view() : label->second);
}

} // namespace sweepscope
