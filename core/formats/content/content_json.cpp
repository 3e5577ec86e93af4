#include "core/formats/content/content_json.h"

#include "core/base/text.h"
#include "core/formats/json/json_field.h"

#include <nlohmann/json.hpp>

namespace sweepscope::formats {
namespace {

/// The tools that write these files do not agree on the letter case of keys.
std::optional<JsonField> find_key(const JsonField& object, std::string_view key) {
    for (auto member = object.json().begin(); object.is_object() && member != object.json().end(); ++member) {
        if (equals_ignoring_case(member.key(), key)) {
            return object.find(member.key());
        }
    }
    return std::nullopt;
}

JsonField need_key(const JsonField& object, std::string_view key) {
    const auto found = find_key(object, key);
    return found ? *found : object[key];
}

std::vector<JsonField> items_at(const JsonField& object, std::string_view key) {
    const auto list = find_key(object, key);
    return list ? list->items() : std::vector<JsonField>();
}

std::uint32_t json_bits(const JsonField& field) {
    return static_cast<std::uint32_t>(field.as_integer(INT32_MIN, UINT32_MAX));
}

float json_coordinate(const JsonField& vector, std::string_view axis) {
    constexpr float limit = 1e7f;
    const JsonField field = need_key(vector, axis);
    if (std::abs(field.as_float()) > limit) {
        field.fail("expected a number within ten million of zero");
    }
    return field.as_float();
}

StatedPlace json_place(const JsonField& field) {
    StatedPlace place{{json_bits(need_key(field, "objcell_id"))}};
    const JsonField frame = need_key(field, "frame");
    const JsonField origin = need_key(frame, "origin");
    const JsonField angles = need_key(frame, "angles");
    place.origin = {json_coordinate(origin, "x"), json_coordinate(origin, "y"), json_coordinate(origin, "z")};
    place.rotation = {json_coordinate(angles, "w"), json_coordinate(angles, "x"), json_coordinate(angles, "y"),
                      json_coordinate(angles, "z")};
    return place;
}

void apply_landblock(const JsonField& field, WorldTables& tables) {
    const JsonField value = need_key(field, "value");
    InstanceRows rows;
    std::set<ObjectId> children;
    for (const JsonField& link : items_at(value, "links")) {
        rows.links.push_back({{json_bits(need_key(link, "target"))}, {json_bits(need_key(link, "source"))}});
        children.insert(rows.links.back().child);
    }
    for (const JsonField& item : items_at(value, "weenies")) {
        const ObjectId guid{json_bits(need_key(item, "id"))};
        const StatedPlace place = json_place(need_key(item, "pos"));
        rows.instances.push_back({guid, json_bits(need_key(item, "wcid")), place.cell, place.origin, place.rotation,
                                  children.contains(guid)});
    }
    tables.put_landblock(CellId{json_bits(need_key(field, "key"))}.landblock(), std::move(rows));
}

Weenie json_weenie(const JsonField& root) {
    Weenie weenie{.wcid = json_bits(need_key(root, "wcid")), .type = json_bits(need_key(root, "weenieType"))};
    weenie.class_name = fmt::format("ace{}", weenie.wcid);
    const auto each = [&root](std::string_view table, const auto& take) {
        for (const JsonField& item : items_at(root, table)) {
            if (const auto value = find_key(item, "value")) {
                take(json_bits(need_key(item, "key")), *value);
            }
        }
    };
    using Field = const JsonField&;
    each("intStats",
         [&](std::uint32_t key, Field value) { weenie.ints[key] = static_cast<std::int32_t>(json_bits(value)); });
    each("boolStats", [&](std::uint32_t key, Field value) {
        weenie.bools[key] = value.json().is_boolean() ? value.as_bool() : json_bits(value) != 0;
    });
    each("floatStats", [&](std::uint32_t key, Field value) { weenie.floats[key] = value.as_double(); });
    each("didStats", [&](std::uint32_t key, Field value) { weenie.data_ids[key] = {json_bits(value)}; });
    each("stringStats",
         [&](std::uint32_t key, Field value) { weenie.name = key == name_property ? value.as_string() : weenie.name; });
    each("posStats", [&](std::uint32_t key, Field value) {
        weenie.destination = key == destination_property ? json_place(value) : weenie.destination;
    });
    for (const JsonField& row : items_at(root, "generatorTable")) {
        const auto where = find_key(row, "whereCreate");
        weenie.generated.push_back({json_bits(need_key(row, "type")), where ? json_bits(*where) : 0,
                                    find_key(row, "frame") ? json_place(row) : StatedPlace{}});
    }
    return weenie;
}

bool is_json_landblock(const JsonField& field) {
    const auto value = find_key(field, "value");
    return value && (find_key(*value, "weenies") || find_key(*value, "links"));
}

bool mentions_content(std::string_view text) {
    constexpr std::size_t searched = 1 << 20;
    const std::string head = to_lower(text.substr(0, searched));
    const auto has = [&head](std::string_view key) { return head.find(key) != std::string::npos; };
    return has("\"wcid\"") || has("\"intstats\"") || has("\"objcell_id\"") || (has("\"weenies\"") && has("\"value\""));
}

} // namespace

bool looks_like_json_content(std::string_view text) {
    return trim(text).starts_with('{') && mentions_content(text);
}

void apply_json_content(std::string_view text, std::string_view origin, WorldTables& tables) {
    if (!mentions_content(text)) {
        return;
    }
    const Json json = parse_json(text, origin);
    const JsonField root(json, origin);
    if (find_key(root, "wcid") || find_key(root, "weenieType")) {
        tables.put_weenie(json_weenie(root));
    } else if (is_json_landblock(root)) {
        apply_landblock(root, tables);
    } else {
        for (const JsonField& landblock : items_at(root, "landblocks")) {
            apply_landblock(landblock, tables);
        }
    }
}

} // namespace sweepscope::formats
