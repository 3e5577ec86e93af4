#include "core/formats/openac/log_line.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/json/json_values.h"
#include "core/formats/json/recorded_answer_json.h"

#include <algorithm>
#include <array>

namespace sweepscope::formats {
namespace {

constexpr std::string_view blanks = " \t\r\n";

std::optional<float> parse_coordinate(std::string_view word) {
    const auto value = parse_float(word);
    return value && std::abs(*value) <= coordinate_limit ? value : std::nullopt;
}

// What an engine answers may be any float at all.
std::optional<float> parse_answered(std::string_view word) {
    const auto value = parse_float(word);
    return value ? value : parse_non_number(trim(word));
}

using NumberParser = std::optional<float> (*)(std::string_view);

// "(x,y,z)". Under a German locale .NET prints "(1,50,2,00,3,25)", in which every other comma is a decimal point.
std::optional<Vec3> parse_triple(std::string_view text, NumberParser parse = parse_coordinate) {
    if (!text.starts_with('(') || text.find(')') == std::string_view::npos) {
        return std::nullopt;
    }
    const auto words = split(text.substr(1, text.find(')') - 1), ',');
    if (words.size() != 3 && words.size() != 6) {
        return std::nullopt;
    }
    Vec3 v = zero_vector;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto value =
            words.size() == 3 ? parse(words[axis]) : parse(fmt::format("{}.{}", words[2 * axis], words[2 * axis + 1]));
        if (!value) {
            return std::nullopt;
        }
        v[static_cast<int>(axis)] = *value;
    }
    return v;
}

// The keys and values after a tag. A word with no "=" is more of the value before it.
class LogFields {
public:
    LogFields(std::string_view tag, std::string_view text) : tag_(tag) {
        for (std::size_t start = text.find_first_not_of(blanks); start != std::string_view::npos;) {
            const std::size_t end = std::min(text.find_first_of(blanks, start), text.size());
            const std::string_view word = text.substr(start, end - start);
            if (const auto equals = word.find('='); equals != std::string_view::npos) {
                fields_.emplace_back(word.substr(0, equals), word.substr(equals + 1));
            } else if (!fields_.empty()) {
                (fields_.back().second += ' ') += word;
            }
            start = text.find_first_not_of(blanks, end);
        }
    }

    // `skip` passes over earlier fields with the same key.
    std::optional<std::string_view> find(std::string_view key, int skip = 0) const {
        for (const auto& [name, value] : fields_) {
            if (equals_ignoring_case(name, key) && skip-- == 0) {
                return trim(value);
            }
        }
        return std::nullopt;
    }

    std::string_view text(std::string_view key, int skip = 0) const {
        const auto value = find(key, skip);
        if (!value) {
            fail("{} has no {}=", tag_, key);
        }
        return *value;
    }

    std::string_view word(std::string_view key, int skip = 0) const {
        const std::string_view value = text(key, skip);
        return value.substr(0, value.find_first_of(" \"',;"));
    }

    std::uint32_t number(std::string_view key, int skip = 0) const {
        const auto value = parse_integer(word(key, skip));
        if (!value || *value < 0 || *value > UINT32_MAX) {
            refuse(key, "an id");
        }
        return static_cast<std::uint32_t>(*value);
    }

    std::uint32_t number_or_zero(std::string_view key, int skip = 0) const {
        return find(key, skip) ? number(key, skip) : 0;
    }

    float coordinate(std::string_view key) const {
        std::string spelled(text(key).substr(0, text(key).find_first_of(" \"';")));
        std::ranges::replace(spelled, ',', '.');
        const auto value = parse_coordinate(spelled);
        if (!value) {
            refuse(key, "a number");
        }
        return *value;
    }

    Vec3 triple(std::string_view key, NumberParser parse = parse_coordinate) const {
        const auto value = parse_triple(text(key), parse);
        if (!value) {
            refuse(key, "(x,y,z)");
        }
        return *value;
    }

    bool flag(std::string_view key, bool absent) const {
        if (!find(key)) {
            return absent;
        }
        const std::string value = to_lower(word(key));
        return value == "true" || value == "y" || value == "yes";
    }

    [[noreturn]] void refuse(std::string_view key, std::string_view kind) const {
        fail("{} {}: expected {}, found {}", tag_, key, kind, excerpt(text(key)));
    }

private:
    std::string_view tag_;
    std::vector<std::pair<std::string_view, std::string>> fields_;
};

LogLine read_logged_resolve(const LogFields& fields) {
    LoggedResolve line{{fields.number_or_zero("ent")},
                       {fields.number("cell")},
                       fields.triple("in"),
                       fields.triple("tgt"),
                       fields.flag("groundedIn", true)};
    line.may_be_camera = !line.grounded && (!fields.find("cp") || equals_ignoring_case(fields.word("cp"), "none"));
    if (fields.find("out")) {
        line.end = fields.triple("out", parse_answered);
    }
    if (fields.find("cell", 1)) {
        line.end_cell = CellId{fields.number("cell", 1)};
    }
    if (fields.find("hit")) {
        line.hit = fields.flag("hit", false);
    }
    if (line.hit == true) {
        line.normal = fields.triple("n", parse_answered);
    }
    return line;
}

LogLine read_logged_camera(const LogFields& fields) {
    return LoggedCamera{{fields.number("root")}, fields.triple("eye"), fields.triple("player")};
}

// "cyl1+bsp2"
ShapeCounts read_shape_summary(const LogFields& fields) {
    const std::string text = to_lower(fields.word("shapes"));
    const auto plus = text.find("+bsp");
    if (text.starts_with("cyl") && plus != std::string::npos) {
        const auto cylinders = parse_integer(text.substr(3, plus - 3)).value_or(-1);
        const auto others = parse_integer(text.substr(plus + 4)).value_or(-1);
        if (std::min(cylinders, others) >= 0 && std::max(cylinders, others) <= UINT16_MAX) {
            return {static_cast<std::uint32_t>(cylinders), 0, static_cast<std::uint32_t>(others)};
        }
    }
    fields.refuse("shapes", "cylN+bspM");
}

ShapeCounts read_shape_type(const LogFields& fields) {
    const std::string type = to_lower(fields.word("type"));
    const ShapeCounts counts{type == "cylinder" ? 1U : 0U, type == "sphere" ? 1U : 0U, type == "bsp" ? 1U : 0U};
    if (counts == ShapeCounts{}) {
        fields.refuse("type", "BSP, Cylinder or Sphere");
    }
    return counts;
}

LogLine read_logged_source(const LogFields& fields) {
    LoggedShapes line{{fields.number_or_zero(fields.find("entityId") ? "entityId" : "id")}, {fields.number("src")}};
    line.whole = fields.find("shapes").has_value();
    line.shapes = line.whole ? read_shape_summary(fields) : read_shape_type(fields);
    line.note = fields.find("note") ? to_lower(fields.word("note")) : "";
    line.is_static = !line.note.starts_with("server-spawn") && fields.number_or_zero("state") == 0;
    return line;
}

LogLine read_logged_phantom(const LogFields& fields) {
    return LoggedShapes{{fields.number_or_zero("id")}, {fields.number("setup")}, {}, true};
}

LogLine read_logged_cell(const LogFields& fields) {
    const CellId cell{fields.number("curCell")};
    return LoggedCell{cell, fields.triple("curPos"), cell};
}

LogLine read_logged_pick(const LogFields& fields) {
    return LoggedCell{{fields.number("picked")},
                      {fields.coordinate("px"), fields.coordinate("py"), fields.coordinate("pz")},
                      {fields.number("seed")}};
}

LogLine read_logged_polygon(const LogFields& fields) {
    LoggedPolygon line{{fields.number("cell")}, fields.number("polyId")};
    std::string_view rest = fields.text("verts");
    while (rest.find('(') != std::string_view::npos) {
        rest.remove_prefix(rest.find('('));
        const auto corner = parse_triple(rest);
        if (!corner) {
            fields.refuse("verts", "a list of (x,y,z)");
        }
        line.corners.push_back(*corner);
        rest.remove_prefix(1);
    }
    return line;
}

struct LogTag {
    std::string_view text;
    LogLine (*read)(const LogFields&);
};

constexpr std::array log_tags{
    LogTag{"[resolve]", read_logged_resolve},
    LogTag{"[flap-cam]", read_logged_camera},
    LogTag{"[entity-source]", read_logged_source},
    LogTag{"[entity-phantom]", read_logged_phantom},
    LogTag{"[cell-swept]", read_logged_cell},
    LogTag{"[poly-dump]", read_logged_polygon},
    LogTag{"[fcl]", read_logged_pick},
};

} // namespace

bool has_log_tag(std::string_view text) {
    const std::string lower = to_lower(text);
    return std::ranges::any_of(log_tags, [&](const LogTag& tag) { return lower.find(tag.text) != std::string::npos; });
}

std::optional<LogLine> parse_log_line(std::string_view line) {
    const std::string lower = to_lower(line);
    for (const LogTag& tag : log_tags) {
        if (const auto start = lower.find(tag.text); start != std::string::npos) {
            if (line.size() > log_line_limit) {
                fail("{} is longer than the limit of {} bytes", tag.text, log_line_limit);
            }
            return tag.read(LogFields(tag.text, line.substr(start + tag.text.size())));
        }
    }
    return std::nullopt;
}

} // namespace sweepscope::formats
