// A Field is one row of any tree of facts: a name, a value, what it refers to, and the rows under it.
#pragma once

#include "core/engine/world/element.h"
#include "core/engine/world/position.h"

#include <functional>
#include <vector>

namespace sweepscope::inspect {

struct Field;
using Fields = std::vector<Field>;

enum class Emphasis : std::uint8_t { None, Notable, Good };

struct Field {
    std::string name;
    std::string value;
    Element link;
    /// What is copied, if not the value.
    std::string copy;
    /// What it means, for a tooltip.
    std::string help;
    /// For a value that leads to something other than an element, such as "event:12".
    std::string other_link;
    /// Colours the value, such as one that has just changed.
    Emphasis mark = Emphasis::None;
    /// Something is wrong with it.
    bool warning = false;
    /// Its children are shown from the start.
    bool open = false;
    Fields children;
    /// Makes the children, when there are too many to make unasked. Any thread may call it, and it may throw Error.
    std::function<Fields()> more;
};

Field warning_field(std::string name, std::string message);

/// The id, linked to its cell, landblock, spawn or record unless it is 0.
template <GameId Id>
Field id_field(std::string name, Id id) {
    return id.value == 0 ? Field{std::move(name), "none"} : Field{std::move(name), to_string(id), Element::of(id)};
}

/// Its value is how many children it has.
Field group_field(std::string name, Fields children, bool open = false);

/// The origin, with the cell and rotation under it. It copies as a @teleloc string.
Field position_field(std::string name, const Position& position);

/// "0, 0, 1; d -94"
std::string plane_text(const Vec3& normal, float d);

} // namespace sweepscope::inspect
