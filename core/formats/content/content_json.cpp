#include "core/formats/content/content_json.h"

#include "core/base/text.h"
#include "core/formats/json/json_field.h"
#include "core/formats/json/json_values.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace sweepscope::formats {
namespace {

/// Finds the lines of values, which the parser does not keep. They must be asked for in the order of the text.
class LineFinder {
public:
    explicit LineFinder(std::string_view text) : lower_(to_lower(text)) {}

    /// The line of the next `key` that has this number. After one that is not found, 0.
    RowSource next(std::string_view key, std::uint32_t number) {
        const std::string quoted = fmt::format("\"{}\"", key);
        while (seek(quoted)) {
            const std::size_t start = std::min(lower_.find_first_not_of(": \t\r\n\"", at_), lower_.size());
            const std::size_t end = lower_.find_first_not_of("-0123456789xabcdef", start);
            const auto found = parse_integer(std::string_view(lower_).substr(start, end - start));
            if (found && static_cast<std::uint32_t>(*found) == number) {
                return {.line = line_};
            }
        }
        return {};
    }

    /// Starts again from this key.
    void restart_at(std::string_view key) {
        at_ = 0;
        line_ = 1;
        seek(fmt::format("\"{}\"", key));
    }

private:
    bool seek(std::string_view text) {
        const std::size_t found = lower_.find(text, at_);
        const std::size_t end = found == std::string::npos ? lower_.size() : found + text.size();
        line_ += static_cast<std::uint32_t>(std::ranges::count(std::string_view(lower_).substr(at_, end - at_), '\n'));
        at_ = end;
        return found != std::string::npos;
    }

    std::string lower_;
    std::size_t at_ = 0;
    std::uint32_t line_ = 1;
};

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

/// As in SQL, a number may be quoted, and an id may then be hex.
double json_number(const JsonField& field) {
    const auto quoted = field.is_string() ? parse_double(field.as_string()) : std::nullopt;
    return quoted ? *quoted : field.as_double();
}

std::uint32_t json_bits(const JsonField& field) {
    const auto quoted = field.is_string() ? parse_integer(field.as_string()) : std::nullopt;
    const bool fits = quoted && *quoted >= INT32_MIN && *quoted <= UINT32_MAX;
    return static_cast<std::uint32_t>(fits ? *quoted : field.as_integer(INT32_MIN, UINT32_MAX));
}

float json_coordinate(const JsonField& vector, std::string_view axis) {
    const JsonField field = need_key(vector, axis);
    const double number = json_number(field);
    if (std::abs(number) > coordinate_limit) {
        field.fail("expected a number within ten million of zero");
    }
    return static_cast<float>(number);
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

void apply_landblock(const JsonField& field, LineFinder& lines, WorldTables& tables) {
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
        rows.instances.back().source = lines.next("id", guid.value);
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
    each("floatStats", [&](std::uint32_t key, Field value) { weenie.floats[key] = json_number(value); });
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

Weenie with_lines(Weenie weenie, LineFinder& lines) {
    if (weenie.destination) {
        lines.restart_at("posstats");
        weenie.destination->source = lines.next("objcell_id", weenie.destination->cell.value);
    }
    lines.restart_at("generatortable");
    for (GeneratorRow& row : weenie.generated) {
        row.place.source = lines.next("type", row.child);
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
    LineFinder lines(text);
    if (find_key(root, "wcid") || find_key(root, "weenieType")) {
        tables.put_weenie(with_lines(json_weenie(root), lines));
    } else if (is_json_landblock(root)) {
        apply_landblock(root, lines, tables);
    } else {
        for (const JsonField& landblock : items_at(root, "landblocks")) {
            apply_landblock(landblock, lines, tables);
        }
    }
}

} // namespace sweepscope::formats
