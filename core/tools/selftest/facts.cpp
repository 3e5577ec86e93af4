#include "core/tools/selftest/facts.h"

#include "core/base/files.h"
#include "core/base/resources.h"

#include <algorithm>

namespace sweepscope::selftest {
namespace {

Fact read_fact(const formats::JsonField& field) {
    field.allow_only({"name", "basis", "source", "varies", "check", "expect", "tolerance"});
    const auto varies = field.find("varies");
    const auto tolerance = field.find("tolerance");
    if (field["expect"].members().empty()) {
        field["expect"].fail("a fact must expect something");
    }
    return {.name = field["name"].as_string(),
            .basis = field["basis"].as_enum<Basis>(),
            .source = field["source"].as_string(),
            .varies = varies && varies->as_bool(),
            .check = field["check"].json(),
            .expected = field["expect"].json(),
            .tolerance = tolerance ? tolerance->as_double() : 0};
}

bool meets(const Json& actual, const Json& expected, double tolerance);

bool holds_in_order(const Json& list, const Json& wanted, double tolerance) {
    auto next = wanted.begin();
    for (const Json& item : list) {
        if (next != wanted.end() && meets(item, *next, tolerance)) {
            ++next;
        }
    }
    return next == wanted.end();
}

bool meets(const Json& actual, const Json& expected, double tolerance) {
    const auto meets_item = [tolerance](const Json& a, const Json& b) { return meets(a, b, tolerance); };
    if (expected.contains("has")) {
        return actual.is_array() && holds_in_order(actual, expected["has"], tolerance);
    }
    if (expected.is_object()) {
        return actual.is_number() && actual >= expected.value("least", actual) &&
               actual <= expected.value("most", actual);
    }
    if (expected.is_array()) {
        return actual.is_array() &&
               std::equal(actual.begin(), actual.end(), expected.begin(), expected.end(), meets_item);
    }
    if (expected.is_number() && actual.is_number()) {
        return std::abs(actual.get<double>() - expected.get<double>()) <= tolerance;
    }
    return actual == expected;
}

} // namespace

std::span<const Named<Basis>> names_of(Basis /*tag*/) {
    static constexpr auto names = std::to_array<Named<Basis>>(
        {{Basis::Dats, "dats"}, {Basis::RetailClient, "retail client"}, {Basis::OtherEngine, "other engine"}});
    return names;
}

FactTable retail_facts() {
    const std::filesystem::path path = examples_directory().parent_path() / "selftest" / "retail-facts.json";
    const Json json = formats::parse_json(read_file(path), to_utf8(path));
    const formats::JsonField root(json, to_utf8(path));
    formats::check_format(root, "sweepscope-facts", 1, "a table of facts");
    FactTable table{.last_date = static_cast<std::uint32_t>(root["lastDate"].as_integer(0, UINT32_MAX))};
    for (const formats::JsonField& field : root["dats"].items()) {
        Edition& edition = table.editions[field["dat"].as_enum<dat::Role>()];
        edition.iteration = static_cast<std::int32_t>(field["iteration"].as_integer(0, INT32_MAX));
        if (const auto bytes = field.find("bytes")) {
            edition.bytes = bytes->as_integer(0, UINT32_MAX);
        }
    }
    std::ranges::transform(root["facts"].items(), std::back_inserter(table.facts), read_fact);
    return table;
}

Json values_for(const Fact& fact, const Json& measured) {
    Json actual = Json::object();
    for (const auto& entry : fact.expected.items()) {
        const Json::json_pointer path("/" + entry.key());
        actual[entry.key()] = measured.contains(path) ? measured.at(path) : Json();
    }
    return actual;
}

std::vector<std::string> broken_keys(const Fact& fact, const Json& actual) {
    std::vector<std::string> keys;
    for (const auto& entry : fact.expected.items()) {
        if (!meets(actual.at(entry.key()), entry.value(), fact.tolerance)) {
            keys.push_back(entry.key());
        }
    }
    return keys;
}

} // namespace sweepscope::selftest
