#include "core/tools/explain/result_note.h"

#include "core/model/trace/cursor.h"
#include "core/tools/explain/encounters.h"

namespace sweepscope::explain {

Sentence result_note(const Trace& trace, const Explanation& told, TransitionState result) {
    if (told.result() == result) {
        return {};
    }
    const std::string name(name_of(result));
    if (told.result() == TransitionState::Collided) {
        return say("Even so, retail's result is {}, since no sub-step was refused.", name);
    }
    const EventIndex refusal =
        last_decision(trace, EventRange{0, trace.size()}, {Reason::Refused, Reason::CancelledByWall});
    if (result == TransitionState::Collided && refusal != no_event && trace.sweep_at(refusal).sub_steps.size() > 1) {
        return say("The tick counts as {}: sub-step {} was refused, though others were not.", name,
                   std::to_string(sub_step_number(trace, refusal)));
    }
    return say("The tick counts as {}: that is the strongest response on the way.", name);
}

} // namespace sweepscope::explain
