#include "tests/fuzz/driver/mutations.h"

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace sweepscope::test {
namespace {

const auto& any_of(const auto& values, std::minstd_rand& random) {
    return values.at(random() % values.size());
}

/// Empty, at the end of the text, if no digit follows the place that was picked.
std::string_view any_number(std::string_view text, std::minstd_rand& random) {
    constexpr std::string_view number_characters = "0123456789ABCDEFx.-e";
    const std::size_t digit = text.find_first_of("0123456789", random() % (text.size() + 1));
    if (digit == std::string_view::npos) {
        return text.substr(text.size());
    }
    const std::size_t start = text.find_last_not_of(number_characters, digit) + 1;
    return text.substr(start, text.find_first_not_of(number_characters, digit) - start);
}

} // namespace

void spoil_a_written_number(std::string& text, std::minstd_rand& random) {
    static constexpr auto extremes = std::to_array<std::string_view>(
        {"0",          "1",     "-1",     "0.0002",   "1e-7",       "1e-45",       "24",         "192",
         "9999",       "65535", "999999", "-9999999", "2147483647", "-2147483648", "4294967295", "9223372036854775807",
         "1e19",       "3e38",  "-3e38",  "1e308",    "0xFFFFFFFF", "0x00000000",  "0xFEFE0040", "0x00000001",
         "0x4040FFFF", "NaN",   "null"});
    const std::string replacement(random() % 3 == 0 ? any_number(text, random) : any_of(extremes, random));
    const std::string_view replaced = any_number(text, random);
    text.replace(replaced.data() - text.data(), replaced.size(), replacement);
}

void spoil_a_stored_number(std::string& bytes, std::minstd_rand& random) {
    static constexpr auto floats = std::to_array<float>(
        {NAN, INFINITY, -INFINITY, 3e38f, -3e38f, 1e19f, 3e9f, 1e6f, -1e4f, 200, 1, -1, 1e-4f, 1e-20f, 1e-38f, 0});
    static constexpr auto integers = std::to_array<std::uint32_t>({1, 2, 0xFF, 0x100, 0xFFFF, 0x7FFFFFFF, 0xFFFFFFFF});
    const std::uint32_t bits =
        random() % 4 == 0 ? any_of(integers, random) : std::bit_cast<std::uint32_t>(any_of(floats, random));
    if (bytes.size() >= sizeof bits) {
        // Most fields are aligned, but those after a polygon or a packed count need not be.
        const std::size_t at = random() % (bytes.size() - sizeof bits + 1);
        std::memcpy(&bytes[random() % 2 == 0 ? at : at - at % sizeof bits], &bits, sizeof bits);
    }
}

} // namespace sweepscope::test
