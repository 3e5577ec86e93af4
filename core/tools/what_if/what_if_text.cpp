#include "core/tools/what_if/what_if_text.h"

#include "core/tools/explain/phrases.h"
#include "core/tools/what_if/lever_words.h"

namespace sweepscope::what_if {
namespace {

using explain::say;
using explain::Sentence;

std::string with_unit(Unit unit, float value) {
    if (unit == Unit::NormalZ) {
        return fmt::format("{} ({})", format_number(value), explain::slope(value));
    }
    return unit == Unit::Metres ? explain::metres(value) : format_number(value, 5);
}

std::string call_clause(const WhatIf& what_if) {
    const std::string_view name = what_if.function ? name_of(*what_if.function) : "a call";
    const Change& change = what_if.change;
    switch (change.operation) {
    case Operation::Skip:
        return fmt::format("{} were skipped", name);
    case Operation::SkipAsTrue:
        return fmt::format("{} returned true without doing anything", name);
    case Operation::SkipAsCollided:
        return fmt::format("{} returned Collided without doing anything", name);
    case Operation::Replace:
        return fmt::format("{} returned {} instead of {}", name, name_of(change.to), name_of(change.from));
    case Operation::Invert:
        return fmt::format("{} returned the opposite", name);
    default:
        return fmt::format("{} returned {} whatever it finds", name, change.operation == Operation::Always);
    }
}

std::string flag_clause(const WhatIf& what_if) {
    const std::string_view flag = name_of(static_cast<MoverFlag>(1U << static_cast<unsigned>(what_if.lever)));
    if (what_if.change.operation == Operation::Invert) {
        return fmt::format("the test of the flag {} were the wrong way round", flag);
    }
    return fmt::format("{} mover had the flag {}", what_if.change.operation == Operation::Never ? "no" : "every", flag);
}

std::string scaled_clause(std::string_view name, float factor) {
    if (factor == 0 || factor == -1) {
        return fmt::format("{} were {}", name, factor == 0 ? "zero" : "reversed");
    }
    return fmt::format("{} were {} times as large", name, format_number(factor));
}

std::string value_clause(const LeverWords& lever, const Change& change, std::optional<float> retail) {
    switch (change.operation) {
    case Operation::Never:
        return std::string(lever.words);
    case Operation::Always:
        return std::string(lever.always);
    case Operation::Invert:
        return fmt::format("a test were the wrong way round, so that {} and {}", lever.words, lever.always);
    case Operation::Level:
        return fmt::format("{} had no z", lever.words);
    case Operation::Set:
        return fmt::format("{} were {}{}", lever.words, with_unit(lever.unit, change.amount),
                           retail ? ", not " + with_unit(lever.unit, *retail) : "");
    default:
        break;
    }
    const Unit unit = lever.unit == Unit::NormalZ ? Unit::None : lever.unit;
    std::string clause = change.operation == Operation::Scale
                             ? scaled_clause(lever.words, change.amount)
                             : fmt::format("{} were {} {}", lever.words, with_unit(unit, std::abs(change.amount)),
                                           change.amount < 0 ? "less" : "more");
    if (retail && lever.lever != Lever::ContactPlaneHeight && lever.lever != Lever::Clearance) {
        const float changed = std::get<float>(changed_value(change, *retail));
        clause += fmt::format(" ({}, not {})", with_unit(unit, changed), with_unit(unit, *retail));
    }
    return clause;
}

Sentence object_clause(const WhatIf& what_if, const Trace& names) {
    const Sentence object = what_if.element ? explain::link(names, what_if.element) : "each object";
    const Change& change = what_if.change;
    if (change.operation == Operation::Move) {
        return say("{} were moved by ({}) m", object,
                   format_vector({change.offset[0], change.offset[1], change.offset[2]}));
    }
    return change.operation == Operation::Set ? say("{} had scale {}", object, format_number(change.amount))
                                              : say("{} were {} times its size", object, format_number(change.amount));
}

Sentence change_clause(const WhatIf& what_if, std::optional<float> retail) {
    if (what_if.lever == Lever::MakesCall || what_if.lever == Lever::CallResult) {
        return call_clause(what_if);
    }
    const LeverWords* words = words_for(what_if.lever);
    std::string clause = words ? value_clause(*words, what_if.change, retail) : flag_clause(what_if);
    if (what_if.function && (words == nullptr || words->is_shared)) {
        clause += fmt::format("{} in {}", clause.find(',') == std::string::npos ? "" : ",", name_of(*what_if.function));
    }
    return clause;
}

} // namespace

Sentence as_if(const WhatIf& what_if, const Trace& names, std::optional<float> retail) {
    const bool is_of_object = what_if.lever == Lever::ObjectPlace;
    Sentence text = is_of_object ? object_clause(what_if, names) : change_clause(what_if, retail);
    if (what_if.element && !is_of_object) {
        text += say(", for {}", explain::link(names, what_if.element));
    }
    std::vector<Sentence> limits;
    for (const TraitCondition& condition : what_if.conditions) {
        limits.emplace_back(words_for(condition));
    }
    if (!limits.empty()) {
        text += say(", {}", explain::listed(limits));
    }
    return text += what_if.occurrence ? ", this once" : "";
}

std::string amount_text(const WhatIf& what_if, float amount) {
    const LeverWords* words = words_for(what_if.lever);
    const bool is_length = words && words->unit == Unit::Metres && what_if.change.operation != Operation::Scale;
    return with_unit(is_length ? Unit::Metres : Unit::None, amount);
}

} // namespace sweepscope::what_if
