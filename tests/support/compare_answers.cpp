#include "tests/support/compare_answers.h"

#include "core/formats/json/recorded_answer.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace sweepscope::test {
namespace {

using formats::answer_tolerance;
using formats::Json;
using formats::to_line;
using Numbers = std::vector<double>;
using Found = std::optional<AnswerDifference>;

// The tolerance on a plane's distance grows by this share for each metre of its d.
constexpr double plane_slack = 0.01;

// Empty unless the value is an array of numbers.
Numbers numbers_of(const Json& json) {
    const bool numeric =
        json.is_array() && std::ranges::all_of(json, [](const Json& item) { return item.is_number(); });
    return numeric ? json.get<Numbers>() : Numbers();
}

const Json& member_or_null(const Json& object, const std::string& key) {
    static const Json null;
    const auto found = object.find(key);
    return found == object.end() ? null : *found;
}

bool all_close(std::span<const double> a, std::span<const double> b, double sign = 1) {
    return std::ranges::equal(a, b, [sign](double x, double y) { return std::abs(sign * x - y) <= answer_tolerance; });
}

// Far from the landblock's corner a slight tilt changes d a lot, so the planes are compared where the mover is.
bool same_plane(std::span<const double> expected, std::span<const double> actual, const Numbers& origin) {
    if (expected.size() != 4 || actual.size() != 4 || !all_close(expected.first(3), actual.first(3))) {
        return false;
    }
    double gap = expected[3] - actual[3];
    for (std::size_t i = 0; i < std::min<std::size_t>(origin.size(), 3); ++i) {
        gap += (expected[i] - actual[i]) * origin[i];
    }
    return std::abs(gap) <= answer_tolerance * (1 + plane_slack * std::abs(expected[3]));
}

std::optional<std::uint32_t> id_value(const Json& json) {
    const std::string text = json.is_string() ? to_lower(json.get_ref<const std::string&>()) : "";
    return text.starts_with("0x") ? parse_hex(text) : std::nullopt;
}

bool same_value(std::string_view path, const Json& expected, const Json& actual, const Numbers& origin) {
    if (const Numbers wanted = numbers_of(expected); !wanted.empty()) {
        const Numbers got = numbers_of(actual);
        return path.ends_with(".plane")
                   ? same_plane(wanted, got, origin)
                   : all_close(wanted, got) || (path.ends_with(".rotation") && all_close(wanted, got, -1));
    }
    if (expected.is_number()) {
        return actual.is_number() && std::abs(expected.get<double>() - actual.get<double>()) <= answer_tolerance;
    }
    return id_value(expected) ? id_value(expected) == id_value(actual) : expected == actual;
}

Found difference(const std::string& path, const Json& expected, const Json& actual, const Numbers& origin);

Found member_difference(const std::string& path, const Json& expected, const Json& actual, const Numbers& origin) {
    const Numbers own = numbers_of(member_or_null(member_or_null(expected, "position"), "origin"));
    for (const auto& [key, value] : expected.items()) {
        const std::string inner = path.empty() ? key : fmt::format("{}.{}", path, key);
        if (Found found = difference(inner, value, member_or_null(actual, key), own.empty() ? origin : own)) {
            return found;
        }
    }
    return std::nullopt;
}

Found item_difference(const std::string& path, const Json& expected, const Json& actual, const Numbers& origin) {
    for (std::size_t i = 0; i < std::min(expected.size(), actual.size()); ++i) {
        if (Found found = difference(fmt::format("{}[{}]", path, i), expected[i], actual[i], origin)) {
            return found;
        }
    }
    if (expected.size() == actual.size()) {
        return std::nullopt;
    }
    return AnswerDifference{"length of " + path, std::to_string(expected.size()), std::to_string(actual.size())};
}

Found difference(const std::string& path, const Json& expected, const Json& actual, const Numbers& origin) {
    if (expected.is_object() && actual.is_object()) {
        return member_difference(path, expected, actual, origin);
    }
    if (expected.is_array() && actual.is_array() && numbers_of(expected).empty()) {
        return item_difference(path, expected, actual, origin);
    }
    return same_value(path, expected, actual, origin) ? Found()
                                                      : AnswerDifference{path, to_line(expected), to_line(actual)};
}

} // namespace

std::optional<AnswerDifference> first_difference(const Json& expected, const Json& actual) {
    return difference("", expected, actual, {});
}

} // namespace sweepscope::test
