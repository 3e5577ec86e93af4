#include "core/formats/location/location.h"

#include "core/base/error.h"
#include "core/formats/location/pasted_text.h"

namespace sweepscope::formats {
namespace {

std::string_view without_quotes(std::string_view text) {
    constexpr std::string_view quotes = "\"'`";
    const bool quoted =
        text.size() >= 2 && text.front() == text.back() && quotes.find(text.front()) != std::string_view::npos;
    return quoted ? trim(text.substr(1, text.size() - 2)) : text;
}

std::optional<Location> parse_id(std::string_view word) {
    const bool prefixed = word.starts_with("0x") || word.starts_with("0X");
    const std::size_t digits = word.size() - (prefixed ? 2 : 0);
    if (!prefixed && digits > 8) {
        const auto decimal = parse_integer(word);
        const bool fits = decimal && *decimal > 0 && *decimal <= UINT32_MAX;
        return fits ? std::optional<Location>(BareId{static_cast<std::uint32_t>(*decimal)}) : std::nullopt;
    }
    const auto value = parse_hex(word);
    if (value && (digits == 4 || (prefixed && digits < 4))) {
        return LandblockId{static_cast<std::uint16_t>(*value)};
    }
    return value && (prefixed || digits == 8) ? std::optional<Location>(BareId{*value}) : std::nullopt;
}

} // namespace

Location parse_location(std::string_view text) {
    const std::string plain = plain_pasted_text(text);
    const std::string_view whole = without_quotes(trim(plain));
    if (whole.empty()) {
        fail("give a @teleloc string, map coordinates such as 42.1N 33.6E, an id, or a spawn's name");
    }
    if (const auto position = find_position(whole)) {
        return *position;
    }
    if (const auto id = parse_id(whole)) {
        return *id;
    }
    if (const auto element = parse_element(whole); element && *element) {
        return *element;
    }
    if (const auto point = find_map_point(whole)) {
        return *point;
    }
    // No name looks like this, so say what is wrong with it as a position.
    const std::string lower = to_lower(whole);
    if (lower.starts_with("0x") || lower.find("teleloc") != std::string::npos) {
        return parse_position(whole);
    }
    return SpawnName{std::string(whole)};
}

} // namespace sweepscope::formats
