// Small text operations, none of which depends on the locale.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sweepscope {

std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);

/// Only ASCII letters change case.
std::string to_lower(std::string_view text);
bool equals_ignoring_case(std::string_view a, std::string_view b);

/// The parsers take the whole of `text`, spaces round it aside, or nothing.
/// Hex digits, with or without "0x".
std::optional<std::uint32_t> parse_hex(std::string_view text);
/// Decimal with an optional sign, or hex after "0x".
std::optional<std::int64_t> parse_integer(std::string_view text);
/// A finite number with a decimal point and an optional exponent.
std::optional<double> parse_double(std::string_view text);
std::optional<float> parse_float(std::string_view text);

/// A number for people: at most `decimals` places, no trailing zeros and no negative zero.
std::string format_number(double value, int decimals = 3);

/// "1 cell", "3 cells".
std::string counted(std::size_t count, std::string_view noun);

/// With its first letter in upper case, if that is ASCII.
std::string capitalised(std::string text);

/// With a space for each control character, which a terminal would act on.
std::string printable(std::string_view text);
/// Users' text made fit for a one-line message: printable, and cut short.
std::string abridged(std::string_view text);
/// The same, in quotes.
std::string excerpt(std::string_view text);

/// Up to `count` of the candidates, those most like `word` first.
std::vector<std::string_view> nearest_names(std::string_view word, std::span<const std::string_view> candidates,
                                            std::size_t count = 3);

/// A file's bytes as UTF-8: a byte-order mark is dropped, and UTF-16 (as PowerShell and Notepad save) is converted.
std::string decode_text(std::string bytes);

} // namespace sweepscope
