// Names of enumerators. An enumeration takes part by declaring `std::span<const Named<E>> names_of(E)` beside itself.
#pragma once

#include "core/base/flags.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sweepscope {

template <class Enum>
struct Named {
    Enum value;
    std::string_view name;
};

template <class Enum>
std::string_view name_of(Enum value) {
    for (const Named<Enum>& entry : names_of(Enum{})) {
        if (entry.value == value) {
            return entry.name;
        }
    }
    return "?";
}

/// Letter case is ignored.
template <class Enum>
std::optional<Enum> from_name(std::string_view name) {
    for (const Named<Enum>& entry : names_of(Enum{})) {
        if (equals_ignoring_case(entry.name, name)) {
            return entry.value;
        }
    }
    return std::nullopt;
}

/// "Contact | OnWalkable", with bits that have no name in hex, or "none".
template <class Enum>
std::string to_string(Flags<Enum> flags) {
    std::string text;
    const auto append = [&text](std::string_view word) { (text += text.empty() ? "" : " | ") += word; };
    for (const Named<Enum>& entry : names_of(Enum{})) {
        if (flags.has(entry.value)) {
            append(entry.name);
            flags.clear(entry.value);
        }
    }
    if (flags.bits() != 0) {
        append(fmt::format("0x{:X}", flags.bits()));
    }
    return text.empty() ? "none" : text;
}

} // namespace sweepscope
