// The words for each lever and each trait.
#pragma once

#include "core/tools/what_if/what_if.h"

namespace sweepscope::what_if {

enum class Unit : std::uint8_t { None, Metres, NormalZ };

struct LeverWords {
    Lever lever;
    /// For a test or a step, the clause for "it is never so". For a number or a vector, its name.
    std::string_view words;
    /// For a test, the clause for "it is always so".
    std::string_view always;
    Unit unit = Unit::None;
    /// Several functions have it, so a sentence must say which one it means.
    bool is_shared = false;
};

/// Null for the mover's flags and for calls, whose words are made from their names.
const LeverWords* words_for(Lever lever);

/// "while on the ground".
std::string words_for(const TraitCondition& condition);

} // namespace sweepscope::what_if
