#include "core/formats/json/json_field.h"

#include "core/base/error.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace sweepscope::formats {

JsonField::JsonField(const Json& root, std::string_view origin)
    : value_(&root), place_(origin.empty() ? "$" : fmt::format("{}: $", origin)) {}

void JsonField::fail(std::string_view cause) const {
    sweepscope::fail("{}: {}", place_, cause);
}

void JsonField::expect(bool holds, std::string_view kind) const {
    if (holds) {
        return;
    }
    if (value_->is_structured()) {
        fail(fmt::format("expected {}, found an {}", kind, value_->type_name()));
    }
    fail(fmt::format("expected {}, found {}", kind, is_string() ? excerpt(as_string()) : to_line(*value_)));
}

void JsonField::fail_unknown(std::string_view what, std::string_view word,
                             std::span<const std::string_view> known) const {
    fail(fmt::format("unknown {} {}; the nearest known are {}", what, excerpt(word),
                     fmt::join(nearest_names(word, known), ", ")));
}

JsonField JsonField::operator[](std::string_view key) const {
    expect(is_object(), "an object");
    const auto found = value_->find(std::string(key));
    if (found == value_->end()) {
        fail(fmt::format("the key \"{}\" is missing", key));
    }
    return {&*found, fmt::format("{}.{}", place_, key), lenient_};
}

std::optional<JsonField> JsonField::find(std::string_view key) const {
    expect(is_object(), "an object");
    const auto found = value_->find(std::string(key));
    if (found == value_->end() || found->is_null()) {
        return std::nullopt;
    }
    return JsonField(&*found, fmt::format("{}.{}", place_, key), lenient_);
}

void JsonField::allow_only(std::initializer_list<std::string_view> keys) const {
    if (lenient_) {
        return;
    }
    for (const auto& [key, member] : members()) {
        if (std::ranges::find(keys, key) == keys.end()) {
            member.fail_unknown("key", key, keys);
        }
    }
}

std::vector<std::pair<std::string, JsonField>> JsonField::members() const {
    expect(is_object(), "an object");
    std::vector<std::pair<std::string, JsonField>> fields;
    for (const auto& [key, member] : value_->items()) {
        fields.emplace_back(key, JsonField(&member, fmt::format("{}.{}", place_, abridged(key)), lenient_));
    }
    return fields;
}

std::vector<JsonField> JsonField::items(std::size_t most) const {
    expect(is_array(), "an array");
    if (value_->size() > most) {
        fail(fmt::format("has {} items; the limit is {}", value_->size(), most));
    }
    std::vector<JsonField> fields;
    fields.reserve(value_->size());
    for (const Json& item : *value_) {
        fields.push_back({&item, fmt::format("{}[{}]", place_, fields.size()), lenient_});
    }
    return fields;
}

bool JsonField::is_string() const {
    return value_->is_string();
}

bool JsonField::is_array() const {
    return value_->is_array();
}

bool JsonField::is_object() const {
    return value_->is_object();
}

bool JsonField::is_bits() const {
    return value_->is_number() || (is_string() && as_string().starts_with('0'));
}

bool JsonField::as_bool() const {
    expect(value_->is_boolean(), "true or false");
    return value_->get<bool>();
}

const std::string& JsonField::as_string() const {
    expect(is_string(), "a string");
    return value_->get_ref<const std::string&>();
}

double JsonField::as_double() const {
    expect(value_->is_number(), "a number");
    return value_->get<double>();
}

float JsonField::as_float() const {
    const double value = as_double();
    expect(std::abs(value) <= std::numeric_limits<float>::max(), "a number that fits a float");
    return static_cast<float>(value);
}

float JsonField::as_positive() const {
    const float value = as_float();
    expect(value > 0, "a number above 0");
    return value;
}

std::int64_t JsonField::as_integer(std::int64_t least, std::int64_t most) const {
    const double value = as_double();
    if (value != std::floor(value) || std::abs(value) >= 0x1p63 || static_cast<std::int64_t>(value) < least ||
        static_cast<std::int64_t>(value) > most) {
        expect(false, fmt::format("a whole number from {} to {}", least, most));
    }
    return static_cast<std::int64_t>(value);
}

std::uint32_t JsonField::as_bits() const {
    if (value_->is_number()) {
        return static_cast<std::uint32_t>(as_integer(0, UINT32_MAX));
    }
    // Without "0x", only eight digits are plainly hex.
    const std::string text = is_string() ? to_lower(trim(as_string())) : "";
    const auto bits = text.starts_with("0x") || text.size() == 8 ? parse_hex(text) : std::nullopt;
    expect(bits.has_value(), "a hex string such as \"0x40400101\"");
    return *bits;
}

void check_format(const JsonField& root, std::string_view format, int newest_version, std::string_view noun) {
    const auto stated = root.find("format");
    if (!stated || !stated->is_string() || stated->as_string() != format) {
        root.fail(fmt::format(R"(this is not {}: it lacks "format": "{}")", noun, format));
    }
    if (const std::int64_t version = root["version"].as_integer(1, INT32_MAX); version > newest_version) {
        root["version"].fail(fmt::format("this file is version {}, and this Sweepscope reads up to version {}; "
                                         "open it with a newer Sweepscope",
                                         version, newest_version));
    }
}

} // namespace sweepscope::formats
