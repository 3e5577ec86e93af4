#include "core/formats/json/recorded_answer_json.h"

#include "core/formats/json/json_array.h"
#include "core/formats/json/json_values.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <ranges>

namespace sweepscope::formats {
namespace {

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
constexpr float endless = std::numeric_limits<float>::infinity();

template <class Read>
auto nullable_member(const JsonField& owner, std::string_view name, Read read) -> Nullable<decltype(read(owner))> {
    if (!owner.is_object()) {
        owner.fail("expected an object");
    }
    Nullable<decltype(read(owner))> member;
    for (const auto& [key, value] : owner.json().get_ref<const Json::object_t&>()) {
        if (is_same_key(key, name)) {
            member.emplace(value.is_null() ? std::nullopt : std::optional(read(owner[key])));
        }
    }
    return member;
}

// For a key that cannot be "none", null says that nothing was logged.
template <class Read>
auto logged_member(const JsonField& owner, std::string_view name, Read read) {
    return nullable_member(owner, name, read).value_or(std::nullopt);
}

// Several JSON libraries write NaN as null.
std::optional<float> logged_number(const Json& json) {
    if (json.is_number()) {
        const auto value = json.get<double>();
        if (std::abs(value) > std::numeric_limits<float>::max()) {
            return value < 0 ? -endless : endless;
        }
        return static_cast<float>(value);
    }
    if (json.is_string()) {
        return parse_non_number(json.get_ref<const std::string&>());
    }
    return json.is_null() ? std::optional(not_a_number) : std::nullopt;
}

template <std::size_t Count>
std::array<float, Count> logged_numbers(const JsonField& field) {
    std::array<float, Count> numbers{};
    const bool fits = field.is_array() && field.json().size() == Count;
    for (std::size_t i = 0; i < Count; ++i) {
        const auto number = fits ? logged_number(field.json()[i]) : std::nullopt;
        if (!number) {
            field.fail(fmt::format("expected an array of {} numbers", Count));
        }
        numbers[i] = *number;
    }
    return numbers;
}

Plane logged_plane(const JsonField& field) {
    const auto [x, y, z, d] = logged_numbers<4>(field);
    return {{x, y, z}, d};
}

bool logged_bool(const JsonField& field) {
    return field.json().is_number() ? field.as_integer(0, 1) == 1 : field.as_bool();
}

int logged_count(const JsonField& field) {
    return static_cast<int>(field.as_integer(INT32_MIN, INT32_MAX));
}

TransitionState logged_state(const JsonField& field) {
    return field.is_string() ? field.as_enum<TransitionState>() : static_cast<TransitionState>(field.as_integer(1, 4));
}

// A mover in no cell has null, which engines also write as 0.
std::optional<CellId> logged_cell(const JsonField& owner) {
    const auto cell = nullable_member(owner, "cell", [](const JsonField& id) { return id.as_id<CellId>(); });
    return cell ? std::optional(cell->value_or(CellId{})) : std::nullopt;
}

RecordedContact logged_contact(const JsonField& field) {
    return {logged_member(field, "plane", logged_plane), logged_cell(field),
            logged_member(field, "water", logged_bool)};
}

std::vector<ObjectId> logged_hits(const JsonField& field) {
    std::vector<ObjectId> ids;
    for (const JsonField& item : field.items()) {
        ids.push_back(item.as_id<ObjectId>());
    }
    std::erase(ids, ObjectId{}); // statics, which have no id
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    return ids;
}

std::vector<RecordedStep> logged_steps(const JsonField& field) {
    std::vector<RecordedStep> steps;
    for (const JsonField& step : field.items()) {
        steps.push_back({logged_member(step, "insert", logged_state), logged_member(step, "state", logged_state),
                         logged_cell(step), logged_member(step, "origin", read_logged_vector)});
    }
    return steps;
}

std::vector<CallRecord> logged_calls(const JsonField& field) {
    std::vector<CallRecord> calls;
    for (const JsonField& item : field.items()) {
        const std::vector<JsonField> parts = item.items();
        if (parts.size() != 4) {
            item.fail("expected [depth, function, result, origin]");
        }
        CallRecord& call = calls.emplace_back(
            CallRecord{logged_count(parts[0]), parts[1].as_enum<Call>(), false, read_logged_vector(parts[3])});
        if (parts[2].json().is_boolean()) {
            call.result = parts[2].as_bool();
        } else {
            call.result = logged_state(parts[2]);
        }
    }
    return calls;
}

Json spelled(std::initializer_list<float> numbers) {
    return json_array(numbers, [](float number) {
        return std::isfinite(number) ? to_json(number) : Json(fmt::format("{}", number));
    });
}

Json spelled(const Vec3& v) {
    return spelled({v.x, v.y, v.z});
}

Json spelled(const Plane& plane) {
    return spelled({plane.normal.x, plane.normal.y, plane.normal.z, plane.d});
}

Json spelled(CellId id) {
    return id ? Json(to_string(id)) : Json();
}

Json spelled(ObjectId id) {
    return to_string(id);
}

Json spelled(TransitionState state) {
    return name_of(state);
}

Json spelled(const Json& plain) {
    return plain;
}

Json spelled(const CallRecord& call) {
    const Json result = std::visit([](auto value) { return spelled(value); }, call.result);
    return Json::array({call.depth, name_of(call.call), result, spelled(call.origin)});
}

Json spelled(const RecordedContact& contact);
Json spelled(const RecordedStep& step);

template <class T>
Json spelled(const std::optional<T>& value) {
    return value ? spelled(*value) : Json();
}

template <class T>
Json spelled(const std::vector<T>& items) {
    return json_array(items, [](const T& item) { return spelled(item); });
}

template <class T>
void put_logged(Json& object, const char* key, const std::optional<T>& value) {
    if (value) {
        object[key] = spelled(*value);
    }
}

Json spelled(const RecordedContact& contact) {
    Json json = Json::object();
    put_logged(json, "plane", contact.plane);
    if (contact.cell) {
        json["cell"] = to_string(*contact.cell); // a contact's cell really can be 0
    }
    put_logged(json, "water", contact.water);
    return json;
}

Json spelled(const RecordedStep& step) {
    Json json = Json::object();
    put_logged(json, "insert", step.insert);
    put_logged(json, "state", step.state);
    put_logged(json, "cell", step.cell);
    put_logged(json, "origin", step.origin);
    return json;
}

// The length of the string, the bare word or the punctuation mark that `text` begins with.
std::size_t json_token_length(std::string_view text) {
    if (!text.starts_with('"')) {
        return std::clamp<std::size_t>(text.find_first_of("\"{}[]:, \t\r\n"), 1, text.size());
    }
    std::size_t last = 1;
    while (last < text.size() && text[last] != '"') {
        last += text[last] == '\\' ? 2 : 1;
    }
    return std::min(last + 1, text.size());
}

} // namespace

Vec3 read_logged_vector(const JsonField& field) {
    const auto [x, y, z] = logged_numbers<3>(field);
    return {x, y, z};
}

RecordedAnswer read_recorded_answer(const JsonField& field) {
    const auto text = [](const JsonField& error) {
        return error.is_string() ? error.as_string() : to_line(error.json());
    };
    RecordedAnswer answer{.error = logged_member(field, "error", text),
                          .ok = logged_member(field, "ok", logged_bool),
                          .contact = nullable_member(field, "contact", logged_contact),
                          .sliding = nullable_member(field, "sliding", read_logged_vector),
                          .collision_normal = nullable_member(field, "collisionNormal", read_logged_vector),
                          .hit_environment = logged_member(field, "hitEnvironment", logged_bool),
                          .hit_objects = logged_member(field, "hitObjects", logged_hits),
                          .stationary_fall = logged_member(field, "stationaryFall", logged_count),
                          .steps = logged_member(field, "steps", logged_steps),
                          .calls = logged_member(field, "calls", logged_calls)};
    const auto position = logged_member(field, "position", [](const JsonField& member) { return member; });
    if (position) {
        answer.cell = logged_cell(*position);
        answer.origin = logged_member(*position, "origin", read_logged_vector);
    } else if (answer.keys() == AnswerKeys{}) {
        field.fail(R"(has none of the keys of an answer, such as "position")");
    }
    if (answer.cell && *answer.cell) {
        answer.landblock = answer.cell->landblock();
    }
    return answer;
}

Json to_json(const RecordedAnswer& answer) {
    Json json = Json::object();
    put_logged(json, "error", answer.error);
    put_logged(json, "ok", answer.ok);
    if (answer.cell || answer.origin) {
        put_logged(json["position"], "cell", answer.cell);
        put_logged(json["position"], "origin", answer.origin);
    }
    put_logged(json, "contact", answer.contact);
    put_logged(json, "sliding", answer.sliding);
    put_logged(json, "collisionNormal", answer.collision_normal);
    put_logged(json, "hitEnvironment", answer.hit_environment);
    put_logged(json, "hitObjects", answer.hit_objects);
    put_logged(json, "stationaryFall", answer.stationary_fall);
    put_logged(json, "steps", answer.steps);
    put_logged(json, "calls", answer.calls);
    return json;
}

bool is_same_key(std::string_view a, std::string_view b) {
    const auto folded = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    const auto letters = std::views::filter([](char c) { return c != '_'; });
    return std::ranges::equal(a | letters, b | letters, {}, folded, folded);
}

std::string with_non_numbers_quoted(std::string_view text) {
    std::string quoted;
    while (!text.empty()) {
        const std::string_view token = text.substr(0, json_token_length(text));
        quoted += parse_non_number(token) ? fmt::format("\"{}\"", token) : token;
        text.remove_prefix(token.size());
    }
    return quoted;
}

std::optional<float> parse_non_number(std::string_view word) {
    const float infinity = word.starts_with('-') ? -endless : endless;
    const std::string bare = to_lower(word.substr(word.starts_with('-') || word.starts_with('+') ? 1 : 0));
    if (bare == "inf" || bare == "infinity" || bare == "∞" || bare.starts_with("1.#inf")) {
        return infinity;
    }
    if (bare == "nan" || bare.starts_with("nan(") || bare.starts_with("1.#")) {
        return not_a_number;
    }
    double value = 0;
    const auto [end, error] = std::from_chars(bare.data(), bare.data() + bare.size(), value);
    const bool overflows = error == std::errc::result_out_of_range && end == bare.data() + bare.size() &&
                           bare.find("e-") == std::string::npos;
    return overflows ? std::optional(infinity) : std::nullopt;
}

} // namespace sweepscope::formats
