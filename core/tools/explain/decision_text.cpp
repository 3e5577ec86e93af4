#include "core/tools/explain/decision_text.h"

#include "core/tools/explain/phrases.h"

namespace sweepscope::explain {
namespace {

/// What a name in braces stands for in the pattern of a Reason.
Sentence decision_field(const Trace& trace, EventIndex event, std::string_view name) {
    const Decision& decision = trace.decision(event);
    if (name == "obstacle") {
        return obstacle_at(trace, event);
    }
    if (name == "element") {
        return decision.element ? link(trace, decision.element) : "the ground";
    }
    if (name == "sphere") {
        return sphere_name(trace.state_at(event).mover, decision.sphere);
    }
    if (name == "normal") {
        return normal_text(decision.normal);
    }
    if (name == "vector") {
        return format_vector(decision.normal, 2);
    }
    if (name == "slope") {
        return slope(decision.normal.z);
    }
    if (name == "count") {
        return format_number(decision.value);
    }
    const float number = name.starts_with("value") ? decision.value : decision.limit;
    return name.ends_with("slope") ? slope(number) : metres(number);
}

} // namespace

Sentence decision_text(const Trace& trace, EventIndex event) {
    const Reason reason = trace.decision(event).reason;
    std::string_view pattern = pattern_of(reason);
    // The budget also runs out when the lift would be negative, or there is none left, and those numbers explain
    // nothing.
    if (const Decision& lift = trace.decision(event);
        reason == Reason::OutOfReach && (lift.limit <= 0 || lift.value <= lift.limit)) {
        pattern = "the foot cannot be brought to rest on {element} from where it is";
    } else if (reason == Reason::MissileExempt && trace.state_at(event).mover.state.has(PhysicsFlag::Missile)) {
        pattern =
            "a missile passes {element}, as it does all that is ethereal, a missile, or a creature but not its target";
    }
    Sentence text;
    for (std::size_t open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
        const std::size_t close = pattern.find('}');
        text += std::string(pattern.substr(0, open));
        text += decision_field(trace, event, pattern.substr(open + 1, close - open - 1));
        pattern.remove_prefix(close + 1);
    }
    return text += std::string(pattern);
}

} // namespace sweepscope::explain
