// A Hypothesis is a guess at how another engine moves its bodies: some switches, and some numbers that it has wrong.
#pragma once

#include "core/engine/motion/body.h"
#include "core/engine/rules/deviations.h"
#include "core/tools/diagnose/diagnosis.h"

namespace sweepscope::history {

enum class Quantity : std::uint8_t {
    Delay, // in ticks: not the engine's fault, but its recording's
    Gravity,
    Friction,
    Elasticity,
    RunRate,
    GroundSpeed, // as a share of retail's
    JumpHeight,  // the same
    StepUp,
};

struct QuantityRow {
    Quantity quantity;
    std::string_view name;
    /// With its leading space.
    std::string_view unit;
    /// The retail function to look in.
    std::string_view function;
    float least = 0;
    float most = 0;
    /// For one that changes a path only in jumps: the values between `least` and `most` that are tried are this far
    /// apart. 0 for one that changes it smoothly.
    float spacing = 0;
};

std::span<const QuantityRow> quantities();

struct WrongNumber {
    Quantity quantity = Quantity::Gravity;
    float value = 0;
    float retail = 0;
    /// If a whole range does equally well, it runs from `value` up to this.
    std::optional<float> up_to;

    auto operator<=>(const WrongNumber&) const = default;
};

struct Hypothesis {
    Rules rules;
    /// At most one for each quantity.
    std::vector<WrongNumber> numbers;

    std::optional<float> value_of(Quantity quantity) const;
    /// In place of any other number for that quantity.
    Hypothesis with(const WrongNumber& number) const;
    Hypothesis without(Quantity quantity) const;

    bool operator==(const Hypothesis&) const = default;
};

/// It is a switch of the tick, locomotion or remotes.
bool is_of_motion(const Deviation& deviation);
/// It has no numbers, and adds no such switch to `base`.
bool changes_only_sweeps(const Hypothesis& hypothesis, const Rules& base);

/// None if the body has no such number.
std::optional<float> retail_value(Quantity quantity, const Body& body, const Rules& rules);

/// Gives a body that has just entered the world the numbers that it keeps.
void impose_numbers(const Hypothesis& hypothesis, Body& body);
/// The engine sets the acceleration anew whenever a body moves, so this is needed before each tick.
void impose_gravity(const Hypothesis& hypothesis, Body& body);

/// The function, the switches and the finding. The hypothesis must differ from `base`, the rules that count as right.
diagnose::Cause cause_for(const Hypothesis& hypothesis, const Rules& base);

} // namespace sweepscope::history
