#include "core/base/error.h"
#include "core/formats/location/location.h"
#include "core/formats/location/pasted_text.h"
#include "core/formats/location/place.h"

#include <algorithm>
#include <cmath>

namespace sweepscope::formats {
namespace {

constexpr double map_unit = 240;
constexpr double map_centre = 101.95; // in map units from the world's south-west corner
constexpr double highest_map_z = 20;
constexpr int centre_cell = 1019;
constexpr double world_length = double{landblock_length} * landblocks_per_side;

struct MapAxis {
    double value = 0; // positive to the north and east
    bool northing = false;
};

bool is_map_digit(char c) {
    return c >= '0' && c <= '9';
}

bool starts_with_letter(std::string_view lower_text) {
    return !lower_text.empty() && lower_text.front() >= 'a' && lower_text.front() <= 'z';
}

void skip_any_of(std::string_view& text, std::string_view characters) {
    constexpr std::size_t longest_run = 16; // keeps the search linear
    const std::string_view head = text.substr(0, longest_run);
    text.remove_prefix(std::min(head.find_first_not_of(characters), head.size()));
}

/// Takes "42.1n" or "42,1 north" from the front of lower-case text.
std::optional<MapAxis> take_axis(std::string_view& text) {
    const std::string_view start = text;
    skip_any_of(text, "0123456789.,");
    std::string digits(start.substr(0, start.size() - text.size()));
    std::ranges::replace(digits, ',', '.');
    const auto value = parse_double(digits);
    skip_any_of(text, " ");
    for (const std::string_view direction : {"north", "south", "east", "west"}) {
        if (value && text.starts_with(direction.front())) {
            text.remove_prefix(text.starts_with(direction) ? direction.size() : 1);
            const bool negative = direction == "south" || direction == "west";
            const MapAxis axis{negative ? -*value : *value, direction == "north" || direction == "south"};
            return starts_with_letter(text) ? std::nullopt : std::optional(axis);
        }
    }
    return std::nullopt;
}

/// The "0.379z" or "-0.025z" that plugins print after the two axes, in map units.
std::optional<double> height_in(std::string_view rest) {
    skip_any_of(rest, " \t,;/");
    const std::string_view start = rest;
    skip_any_of(rest, "+-0123456789.,");
    std::string digits(start.substr(0, start.size() - rest.size()));
    std::ranges::replace(digits, ',', '.');
    skip_any_of(rest, " ");
    return rest.starts_with('z') && !starts_with_letter(rest.substr(1)) ? parse_double(digits) : std::nullopt;
}

Position map_place(double east, double north, std::optional<double> height) {
    const double x = map_unit * (east + map_centre);
    const double y = map_unit * (north + map_centre);
    // The rooms of a dungeon at the map's edge reach past it.
    const double margin = height ? 3 * landblock_length : 0;
    if (std::min(x, y) < -margin || std::max(x, y) >= world_length + margin) {
        fail("these coordinates are off the map, which runs from 101.9S, 101.9W to 102.0N, 102.0E");
    }
    if (height && std::abs(*height) > highest_map_z) {
        fail("the height {}Z is outside the world: one unit of Z is {} m", format_number(*height), map_unit);
    }
    const auto block = [](double metres) {
        return std::clamp(static_cast<int>(metres / landblock_length), 0, landblocks_per_side - 1);
    };
    const LandblockId id = LandblockId::at(block(x), block(y));
    return {CellId{id.terrain_record().value},
            Frame(Vec3(x - double{landblock_length} * id.x(), y - double{landblock_length} * id.y(),
                       height ? *height * map_unit : on_the_terrain))};
}

} // namespace

std::optional<Position> find_map_place(std::string_view text) {
    const std::string lower = to_lower(plain_pasted_text(text));
    for (std::size_t at = 0; at < lower.size(); ++at) {
        const bool inside_word = at > 0 && (is_map_digit(lower[at - 1]) || lower[at - 1] == '.');
        if (inside_word || (!is_map_digit(lower[at]) && lower[at] != '.')) {
            continue;
        }
        std::string_view rest = std::string_view(lower).substr(at);
        const auto first = take_axis(rest);
        skip_any_of(rest, " \t,;/");
        const auto second = take_axis(rest);
        if (first && second && first->northing != second->northing) {
            const auto [north, east] = first->northing ? std::pair(*first, *second) : std::pair(*second, *first);
            return map_place(east.value, north.value, height_in(rest));
        }
    }
    return std::nullopt;
}

std::string map_coordinates(LandCoord cell) {
    const auto axis = [](int coordinate, char positive, char negative) {
        const int tenths = coordinate - centre_cell;
        return fmt::format("{}.{}{}", std::abs(tenths) / 10, std::abs(tenths) % 10, tenths < 0 ? negative : positive);
    };
    return axis(cell.y, 'N', 'S') + ", " + axis(cell.x, 'E', 'W');
}

} // namespace sweepscope::formats
