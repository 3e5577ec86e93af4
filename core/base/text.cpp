#include "core/base/text.h"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>
#include <utility>

namespace sweepscope {
namespace {

constexpr std::size_t excerpt_length = 60;

char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool has_hex_prefix(std::string_view text) {
    return text.starts_with("0x") || text.starts_with("0X");
}

template <class Number, class... Base>
std::optional<Number> parse_whole(std::string_view text, Base... base) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

std::string_view without_plus(std::string_view text) {
    text = trim(text);
    return text.starts_with('+') && !text.starts_with("+-") ? text.substr(1) : text;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (lower(letter) == lower(b[j - 1]) ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    std::u16string units(bytes.size() / 2, u'\0');
    for (std::size_t i = 0; i < units.size(); ++i) {
        units[i] = static_cast<char16_t>(static_cast<unsigned char>(bytes[2 * i + (big_endian ? 0 : 1)]) << 8 |
                                         static_cast<unsigned char>(bytes[2 * i + (big_endian ? 1 : 0)]));
    }
    if (!units.empty() && (units.back() & 0xFC00) == 0xD800) {
        units.pop_back(); // the head of a file may end in the middle of a character
    }
    return utf8::utf16to8(units);
}

} // namespace

std::string_view trim(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n\f\v";
    const auto first = text.find_first_not_of(spaces);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::string to_lower(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

bool equals_ignoring_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower, lower);
}

std::optional<std::uint32_t> parse_hex(std::string_view text) {
    text = trim(text);
    return parse_whole<std::uint32_t>(has_hex_prefix(text) ? text.substr(2) : text, 16);
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    text = without_plus(text);
    if (has_hex_prefix(text)) {
        return parse_hex(text);
    }
    return parse_whole<std::int64_t>(text);
}

std::optional<double> parse_double(std::string_view text) {
    const auto value = parse_whole<double>(without_plus(text));
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<float> parse_float(std::string_view text) {
    if (const auto value = parse_whole<float>(without_plus(text))) {
        return std::isfinite(*value) ? value : std::nullopt;
    }
    // from_chars refuses a number too small for a float, which is just zero.
    const auto wide = parse_double(text);
    return wide && std::abs(*wide) < 1 ? std::optional(0.0f) : std::nullopt;
}

std::string format_number(double value, int decimals) {
    std::string text = fmt::format("{:.{}f}", value, decimals);
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.ends_with('.')) {
            text.pop_back();
        }
    }
    return text == "-0" ? "0" : text;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string capitalised(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text;
}

std::string printable(std::string_view text) {
    std::string shown(text);
    std::ranges::replace_if(shown, [](unsigned char c) { return c < 0x20 || c == 0x7F; }, ' ');
    return shown;
}

std::string abridged(std::string_view text) {
    std::size_t length = std::min(text.size(), excerpt_length);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) {
        --length; // never cut a UTF-8 sequence in two
    }
    return printable(text.substr(0, length)) + (length < text.size() ? "..." : "");
}

std::string excerpt(std::string_view text) {
    return fmt::format("\"{}\"", abridged(text));
}

std::vector<std::string_view> nearest_names(std::string_view word, std::span<const std::string_view> candidates,
                                            std::size_t count) {
    const std::string sought = to_lower(word.substr(0, excerpt_length));
    std::vector<std::pair<std::size_t, std::string_view>> ranked;
    for (const std::string_view name : candidates) {
        const bool holds_word = sought.size() > 2 && to_lower(name).find(sought) != std::string::npos;
        ranked.emplace_back(holds_word ? 1 : edit_distance(sought, name), name);
    }
    std::ranges::sort(ranked);
    std::vector<std::string_view> names;
    for (std::size_t i = 0; i < std::min(count, ranked.size()); ++i) {
        names.push_back(ranked[i].second);
    }
    return names;
}

std::string decode_text(std::string bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        try {
            return from_utf16(std::string_view(bytes).substr(2), bytes.starts_with("\xFE"));
        } catch (const utf8::invalid_utf16&) {
            return bytes; // which why_not_text will explain
        }
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.erase(0, 3);
    }
    return bytes;
}

} // namespace sweepscope
