#include "core/tools/history/hypothesis.h"

#include "core/tools/diagnose/switch_search.h"

#include <algorithm>

namespace sweepscope::history {
namespace {

// In the order of Quantity.
constexpr auto quantity_rows = std::to_array<QuantityRow>({
    {Quantity::Delay, "delay", "", "", -3, 3, 1},
    {Quantity::Gravity, "gravity", " m/s²", "calc_acceleration", 0.1f, 100},
    {Quantity::Friction, "friction", "", "calc_friction", 0, 1},
    {Quantity::Elasticity, "elasticity", "", "handle_all_collisions", 0, 1},
    {Quantity::RunRate, "the run rate", "", "GetRunRate", 0.1f, 12},
    {Quantity::GroundSpeed, "the speed on the ground", "", "UpdatePositionInternal", 0.1f, 10},
    {Quantity::JumpHeight, "a jump's height", "", "GetJumpHeight", 0.05f, 20},
    {Quantity::StepUp, "the step-up height", " m", "step_up", 0, 2, 0.05f},
});

const QuantityRow& row_of(Quantity quantity) {
    return quantity_rows.at(static_cast<std::size_t>(quantity));
}

/// Root motion is multiplied by the scale, and so are the spheres, which must stay as they are.
void scale_root_motion(Mover& mover, float factor) {
    mover.scale *= factor;
    for (Sphere& sphere : mover.spheres) {
        sphere = {sphere.center / factor, sphere.radius / factor};
    }
}

std::string number_finding(const WrongNumber& number) {
    const QuantityRow& row = row_of(number.quantity);
    const std::string value = format_number(number.value, 4);
    if (number.quantity == Quantity::Delay) {
        return fmt::format("The recording runs {} {} the scenario. Check its clock, and when your engine applies an "
                           "input: here the positions at time 0 are those from before the first tick.",
                           counted(static_cast<std::size_t>(std::abs(number.value)), "tick"),
                           number.value > 0 ? "behind" : "ahead of");
    }
    if (number.quantity == Quantity::GroundSpeed || number.quantity == Quantity::JumpHeight) {
        return fmt::format("Your engine moves as if {} were {} times retail's.", row.name, value);
    }
    return fmt::format("Your engine moves as if {} were {}{}, not {}.", row.name,
                       number.up_to ? fmt::format("between {} and {}", value, format_number(*number.up_to)) : value,
                       row.unit, format_number(number.retail));
}

} // namespace

std::span<const QuantityRow> quantities() {
    return quantity_rows;
}

std::optional<float> Hypothesis::value_of(Quantity quantity) const {
    const auto found = std::ranges::find(numbers, quantity, &WrongNumber::quantity);
    return found == numbers.end() ? std::nullopt : std::optional(found->value);
}

Hypothesis Hypothesis::with(const WrongNumber& number) const {
    Hypothesis changed = without(number.quantity);
    changed.numbers.push_back(number);
    return changed;
}

Hypothesis Hypothesis::without(Quantity quantity) const {
    Hypothesis fewer = *this;
    std::erase_if(fewer.numbers, [quantity](const WrongNumber& number) { return number.quantity == quantity; });
    return fewer;
}

bool is_of_motion(const Deviation& deviation) {
    return deviation.seam == Seam::ObjectTick || deviation.seam == Seam::Locomotion || deviation.seam == Seam::Remotes;
}

bool changes_only_sweeps(const Hypothesis& hypothesis, const Rules& base) {
    return hypothesis.numbers.empty() && std::ranges::none_of(deviations(), [&](const Deviation& deviation) {
               return is_of_motion(deviation) && hypothesis.rules.*deviation.field != base.*deviation.field;
           });
}

std::optional<float> retail_value(Quantity quantity, const Body& body, const Rules& rules) {
    const bool is_driven = body.locomotion && body.locomotion->skills;
    switch (quantity) {
    case Quantity::Gravity:
        return -gravity;
    case Quantity::Friction:
        return body.friction;
    case Quantity::Elasticity:
        return body.elasticity;
    case Quantity::RunRate:
        return is_driven ? std::optional(run_rate(*body.locomotion, rules)) : std::nullopt;
    case Quantity::GroundSpeed:
    case Quantity::JumpHeight:
        return body.locomotion ? std::optional(1.0f) : std::nullopt;
    case Quantity::StepUp:
        return body.mover.step_up;
    case Quantity::Delay:
        break;
    }
    return std::nullopt;
}

void impose_numbers(const Hypothesis& hypothesis, Body& body) {
    body.friction = hypothesis.value_of(Quantity::Friction).value_or(body.friction);
    body.elasticity = hypothesis.value_of(Quantity::Elasticity).value_or(body.elasticity);
    body.mover.step_up = hypothesis.value_of(Quantity::StepUp).value_or(body.mover.step_up);
    if (const auto factor = hypothesis.value_of(Quantity::GroundSpeed); factor && body.locomotion) {
        scale_root_motion(body.mover, *factor);
    }
    // Only a body without skills has a rate of its own.
    if (const auto rate = hypothesis.value_of(Quantity::RunRate); rate && body.locomotion && body.locomotion->skills) {
        body.locomotion->skills.reset();
        body.locomotion->my_run_rate = *rate;
    }
}

void impose_gravity(const Hypothesis& hypothesis, Body& body) {
    if (const auto pull = hypothesis.value_of(Quantity::Gravity); pull && body.acceleration.z != 0) {
        body.acceleration.z = -*pull;
    }
}

diagnose::Cause cause_for(const Hypothesis& hypothesis, const Rules& base) {
    diagnose::Cause cause{.switches = diagnose::added_switches(base, hypothesis.rules)};
    const auto add = [&cause](std::string_view function, const std::string& finding) {
        cause.function = cause.function.empty() ? std::string(function) : cause.function;
        cause.finding.then(finding);
    };
    for (const std::string& name : cause.switches) {
        const Deviation& row = diagnose::switch_named(name);
        add(row.function, cause.switches.size() + hypothesis.numbers.size() == 1
                              ? fmt::format("{} It has been seen in {}.", row.summary, row.seen_in)
                              : fmt::format("Under {}, in {}: {}", name, row.function, row.summary));
    }
    for (const WrongNumber& number : hypothesis.numbers) {
        add(row_of(number.quantity).function, number_finding(number));
    }
    return cause;
}

} // namespace sweepscope::history
