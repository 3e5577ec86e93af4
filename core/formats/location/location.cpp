#include "core/formats/location/location.h"

#include "core/base/error.h"
#include "core/formats/location/pasted_text.h"

#include <algorithm>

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

bool is_id_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// How surely a word of a log line is an id; 0 if it is not one. Eight plain digits may as well be a date.
int id_likelihood(std::string_view word, std::string_view previous) {
    const bool is_announced = previous == "landblock" || previous == "cell";
    if (word.starts_with("0x")) {
        return word.size() == 10 || word.size() == 6 || is_announced ? 3 : 0;
    }
    if (is_announced) {
        return 3;
    }
    if (word.size() != 8 || std::ranges::all_of(word, is_id_letter)) {
        return 0;
    }
    return std::ranges::any_of(word, is_id_letter) ? 2 : 1;
}

/// The first of the likeliest ids in lower-case text.
std::optional<Location> find_id_in_line(std::string lower) {
    std::ranges::replace_if(lower, [](char c) { return !is_id_letter(c) && (c < '0' || c > '9'); }, ' ');
    std::optional<Location> best;
    int most = 0;
    std::string_view previous;
    for (const std::string_view word : split(lower, ' ')) {
        const int likelihood = id_likelihood(word, previous);
        if (auto id = likelihood > most ? parse_id(word) : std::nullopt) {
            best = std::move(id);
            most = likelihood;
        }
        previous = word.empty() ? previous : word;
    }
    return best;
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
    if (const auto place = find_map_place(whole)) {
        return *place;
    }
    // No name looks like this, so say what is wrong with it as a position.
    const std::string lower = to_lower(whole);
    const std::string_view after_id = trim(whole.substr(std::min(whole.find(' '), whole.size())));
    if (lower.find("teleloc") != std::string::npos ||
        (lower.starts_with("0x") && (after_id.empty() || !is_id_letter(after_id.front())))) {
        return parse_position(whole);
    }
    if (auto id = find_id_in_line(lower)) {
        return *id;
    }
    return SpawnName{std::string(whole)};
}

} // namespace sweepscope::formats
