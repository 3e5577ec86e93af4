#include "core/tools/explain/motion_text.h"
#include "core/tools/explain/phrases.h"
#include "core/tools/explain/why.h"

#include <algorithm>

namespace sweepscope::explain {
namespace {

/// It is the tick's main news, and goes before what its sweeps did.
bool leads(const MotionEvent& event) {
    const auto* remote = std::get_if<RemoteChanged>(&event);
    return std::holds_alternative<Jumped>(event) ||
           (remote != nullptr && (remote->change == RemoteChange::Blipped || remote->change == RemoteChange::Snapped ||
                                  remote->change == RemoteChange::Teleported));
}

/// What a remote was trying to do, which matters once something is in its way.
Sentence errand_text(const Trace& trace) {
    Sentence errand;
    for (const MotionEvent& event : trace.motion) {
        const auto* remote = std::get_if<RemoteChanged>(&event);
        if (remote && remote->change == RemoteChange::CatchingUp) {
            errand = say("It is held back {} from the server's position.", metres(remote->value));
        } else if (remote && remote->change == RemoteChange::Sticking) {
            errand = say("It is held back {} from where it would stick to {}.", metres(std::abs(remote->value)),
                         link(trace, Element::of(remote->other)));
        }
    }
    return errand;
}

/// A placement that succeeds without sliding can still be refused for ending too far from the spot.
bool placement_overruled(const Trace& trace, const Explanation& told) {
    const auto refused = [](const MotionEvent& event) {
        const auto* placed = std::get_if<Placed>(&event);
        return placed != nullptr && !placed->forced && placed->result != SetPositionResult::OK;
    };
    return told.outcome == Happening::Placed && std::ranges::any_of(trace.motion, refused);
}

Explanation explain_sweeps(const Trace& trace) {
    Explanation told;
    for (const TracedSweep& sweep : trace.sweeps) {
        Explanation next = explain_sweep(trace, sweep);
        // A placement has the last word on where the body is.
        if (next.outcome >= told.outcome || sweep.is_placement()) {
            told = std::move(next);
        }
    }
    if (placement_overruled(trace, told)) {
        told.outcome = Happening::NotPlaced;
        told.sentence =
            Sentence("Not placed: sliding is off, and the mover would have had to shift.").then(told.sentence);
    }
    return told;
}

/// The first event at which the engine met `element`; `otherwise` if it never did.
EventIndex event_about(const Trace& trace, const Element& element, EventIndex otherwise) {
    const auto found = std::ranges::find_if(trace.events, [&](const TraceEvent& event) {
        return event.as<Decision>() && event.as<Decision>()->element == element;
    });
    return found == trace.events.end() ? otherwise : static_cast<EventIndex>(found - trace.events.begin());
}

/// What the sweeps met is then beside the point: a mover that is too tall is stopped by the floor as well.
Explanation explain_misfit(const Trace& trace, const Explanation& swept) {
    const Misfit& misfit = *trace.misfit;
    const MisfitWording wording = wording_of(misfit);
    std::vector<Sentence> links;
    for (const Element& element : wording.elements) {
        links.push_back(link(trace, element));
    }
    const bool is_stuck = !trace.sweeps.empty() && !trace.sweeps.back().is_placement();
    Explanation told{
        is_stuck ? Happening::Stopped : Happening::NotPlaced,
        say("{}: {}.", is_stuck ? "Stuck, since it does not fit" : "Does not fit", fill(wording.pattern, links)),
        misfit.blocker, event_about(trace, misfit.blocker, swept.event)};
    if (misfit.kind != MisfitKind::Squeezed) {
        told.sentence.then("The game looks for the cell that holds the centre first, and gives up when it finds none.");
    }
    if (swept.outcome == Happening::Placed) {
        told.sentence.then("A probe skips that step, so this one ends at the nearest fit.");
    }
    return told;
}

} // namespace

Explanation explain_trace(const Trace& trace) {
    Explanation told = explain_sweeps(trace);
    if (trace.misfit) {
        told = explain_misfit(trace, told);
    }
    Sentence before;
    for (const MotionEvent& event : trace.motion) {
        const bool is_told = trace.misfit && std::holds_alternative<BodyLost>(event);
        const Sentence text = is_told ? Sentence() : motion_text(trace, event);
        if (!text.empty()) {
            (leads(event) ? before : told.sentence).then(text);
            told.outcome = std::max(told.outcome, Happening::Rested);
        }
    }
    if (told.outcome == Happening::Stopped) {
        told.sentence.then(errand_text(trace));
    }
    told.sentence = before.then(told.sentence);
    if (told.sentence.empty()) {
        told.sentence =
            trace.error.empty() ? "Nothing happened to it in this tick." : say("No answer: {}.", trace.error);
    }
    return told;
}

} // namespace sweepscope::explain
