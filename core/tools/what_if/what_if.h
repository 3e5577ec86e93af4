// A WhatIf is one way to differ from retail: a change at one lever of the sweep, and the moments at which it applies.
#pragma once

#include "core/tools/what_if/traits.h"

namespace sweepscope::what_if {

enum class Operation : std::uint8_t {
    // On a test or a step.
    Never,
    Always,
    Invert,
    // On a call. One that is skipped does nothing, and returns OK, false or no hit unless this says otherwise.
    Skip,
    SkipAsTrue,
    SkipAsCollided,
    Replace, // the result `from` becomes `to`
    // On a number, by `amount`. A vector can be scaled or levelled, and an object scaled or moved by `offset`.
    Set,
    Add,
    Scale,
    Level,
    Move,
};

struct Change {
    Operation operation = Operation::Never;
    float amount = 0;
    std::array<float, 3> offset{};
    TransitionState from = TransitionState::OK;
    TransitionState to = TransitionState::OK;

    bool has_amount() const { return operation >= Operation::Set && operation <= Operation::Scale; }
    auto operator<=>(const Change&) const = default;
};

struct TraitCondition {
    Trait trait;
    bool holds = true;

    bool is_met(const Traits& traits) const { return traits[bit_of(trait)] == holds; }
    auto operator<=>(const TraitCondition&) const = default;
};

struct WhatIf {
    Lever lever = Lever::MakesCall;
    /// The innermost call. With none, it applies in whichever function has the lever.
    std::optional<Call> function;
    Change change;
    /// In ascending order.
    std::vector<TraitCondition> conditions;
    /// It applies only to this and to what belongs to it. With none, it applies to anything.
    Element element;
    /// It applies only once: at this one, from 0, of the moments at which it otherwise would.
    std::optional<std::uint32_t> occurrence;

    WhatIf with(const TraitCondition& condition) const;
    WhatIf with_amount(float amount) const;
    WhatIf once(std::uint32_t at) const;

    auto operator<=>(const WhatIf&) const = default;
};

/// It could make the mover meet an object whose bounds it would not otherwise reach.
bool extends_reach(const WhatIf& what_if);

/// The lever's number is a whole one.
bool is_count(Lever lever);

/// An engine keeps it in one place, so that a slip there shows in every function that uses it.
bool is_one_thing_everywhere(Lever lever);

/// The value after the change. An obstacle is given back as it is, since a changed one needs an owner.
LeverValue changed_value(const Change& change, const LeverValue& retail);

/// The changes that are worth trying on a lever that has this value, without looking for any number.
std::vector<Change> plain_changes(Lever lever, Call function, const LeverValue& retail);

} // namespace sweepscope::what_if
