#include "core/formats/content/ace_log.h"

#include "core/base/error.h"
#include "core/formats/location/location.h"
#include "core/formats/location/pasted_text.h"

#include <algorithm>
#include <array>
#include <utility>

namespace sweepscope::formats {
namespace {

constexpr auto nowhere = std::string_view::npos;

/// A line that gives two positions: `marker`, the first, `between`, and the second.
struct MoveLayout {
    AceEvent event;
    std::string_view marker;
    std::string_view between;
    bool always_a_player = false;
};

// In lower case.
constexpr auto move_layouts = std::to_array<MoveLayout>({
    {AceEvent::MoveFailed, "failed transition from ", " to "},
    {AceEvent::MoveLeftCells, "avoided curcell=null from ", " to "},
    {AceEvent::TooFast, " trying to move from ", " to ", true},
    {AceEvent::BadCrossing, "movement pre-validation failed from ", " to ", true},
    {AceEvent::TooHigh, "lastgroundpos: ", " - requestpos: ", true},
    {AceEvent::SpawnDiscarded, "addphysicsobj() - ", " resulted in "},
});

constexpr std::string_view spawn_marker = "addworldobjectinternal: couldn't spawn ";
constexpr std::string_view generator_marker = ".spawn(): failed to spawn ";
constexpr std::string_view generated_marker = "obj loc: ";
constexpr std::string_view too_far_marker = "warning: failed transition for ";
constexpr std::string_view location_marker = "location: 0x";
constexpr std::string_view gps_marker = "position: [cell: 0x";

bool holds(std::string_view text, std::string_view marker) {
    return text.find(marker) != nowhere;
}

// A name can hold any words, but the positions come after it. So the last marker is the real one.
std::string_view after_last(std::string_view text, std::string_view marker) {
    const std::size_t at = text.rfind(marker);
    if (at == nowhere) {
        fail("it lacks the words {}", excerpt(trim(marker)));
    }
    return text.substr(at + marker.size());
}

std::string_view before_first(std::string_view text, std::string_view marker) {
    return text.substr(0, text.find(marker));
}

// The error does not quote the line, which may hold a player's name.
Position logged_position(std::string_view text) {
    const auto position = holds(text, "]") ? find_position(text) : std::nullopt;
    if (!position) {
        fail("a position in it is not a cell and three finite numbers in brackets");
    }
    return *position;
}

Wcid logged_wcid(std::string_view text) {
    const auto number = parse_integer(text);
    if (!number || *number <= 0 || *number > UINT32_MAX) {
        fail("its weenie's class id is not a number");
    }
    return static_cast<Wcid>(*number);
}

ObjectId instance_guid(std::string_view text) {
    const ObjectId guid{parse_hex(text).value_or(0)};
    return landblock_of_guid(guid) ? guid : ObjectId{};
}

AceIncident incident_at(AceEvent event, const Position& position, Wcid wcid = 0, ObjectId guid = {}) {
    return {event, position, position, wcid, guid};
}

// "0xID:NAME [WCID - TYPE] at LOC", and perhaps the generator.
AceIncident read_failed_spawn(std::string_view line) {
    std::string_view text = after_last(line, spawn_marker);
    text.remove_prefix(text.starts_with("generator ") ? text.find(' ') + 1 : 0);
    const Position at = logged_position(before_first(after_last(text, "] at "), " from generator "));
    const Wcid wcid = logged_wcid(before_first(after_last(text.substr(0, text.rfind("] at ")), "["), " - "));
    return incident_at(AceEvent::SpawnFailed, at, wcid, instance_guid(before_first(text, ":")));
}

AceIncident read_move(std::string_view line, const MoveLayout& layout) {
    const std::string_view rest = after_last(line, layout.marker);
    AceIncident incident{layout.event, logged_position(before_first(rest, layout.between)),
                         logged_position(before_first(after_last(rest, layout.between), ", speed"))};
    // Where there is an id, it is in the last brackets before the function's name.
    const std::string_view head =
        line.substr(0, std::min(line.rfind(".updateobjectinternal"), line.rfind(" addphysicsobj")));
    const std::string_view id = head.ends_with(')') && holds(head, "(") ? before_first(after_last(head, "("), ")") : "";
    incident.by_player =
        layout.always_a_player || holds(line, ".updateobjectinternalserver(") || parse_hex(id).value_or(0) >> 28 == 5;
    incident.guid = instance_guid(id);
    return incident;
}

// "Position: [Cell: 0xXXYY | Offset: x, y, z | Facing: x, y, z, w]"
Position read_gps(std::string_view line) {
    const std::string_view rest = after_last(line, gps_marker);
    const auto landblock = parse_hex(before_first(rest, " "));
    if (!landblock || *landblock > 0xFFFF) {
        fail("its landblock is not four hex digits");
    }
    const std::string_view facing = before_first(after_last(rest, "facing: "), "]");
    const std::size_t last_comma = std::min(facing.rfind(", "), facing.size());
    Position position = logged_position(fmt::format("0x{:04X}0100 [{}] {} {}", *landblock,
                                                    before_first(after_last(rest, "offset: "), "|"),
                                                    facing.substr(last_comma), facing.substr(0, last_comma)));
    position.cell = CellId::in(position.cell.landblock(), 0xFFFF);
    return position;
}

// Only a time may come before it, or a comment in any other kind of file could make that a log.
bool is_location_line(std::string_view line) {
    const std::string_view text = trim(line);
    const bool timed = text.find_first_of("[0123456789") == 0;
    return std::ranges::any_of(std::array{location_marker, gps_marker}, [&](std::string_view marker) {
        return timed ? holds(text, marker) : text.starts_with(marker);
    });
}

Position read_location(std::string_view line) {
    return holds(line, gps_marker) ? read_gps(line) : logged_position(after_last(line, "location: "));
}

std::optional<AceIncident> read_lone_line(std::string_view line) {
    if (holds(line, spawn_marker)) {
        return read_failed_spawn(line);
    }
    if (holds(line, too_far_marker)) {
        return read_move(line, {AceEvent::TooFar, " from ", " to "});
    }
    for (const MoveLayout& layout : move_layouts) {
        if (holds(line, layout.marker)) {
            return read_move(line, layout);
        }
    }
    return is_location_line(line) ? std::optional(incident_at(AceEvent::Location, read_location(line))) : std::nullopt;
}

bool is_cell_word(std::string_view word) {
    word = before_first(word, "[");
    return word.size() == (word.starts_with("0x") ? 10 : 8) && parse_hex(word);
}

// Each position runs from its cell id to the next.
void add_positions(std::string_view line, std::vector<Position>& positions) {
    std::vector<std::string> pieces{""};
    for (const std::string_view word : split(line, ' ')) {
        if (is_cell_word(word)) {
            pieces.emplace_back();
        }
        (pieces.back() += word) += ' ';
    }
    for (const std::string& piece : pieces) {
        if (const auto position = find_position(piece)) {
            positions.push_back(*position);
        }
    }
}

} // namespace

bool is_ace_log_line(std::string_view line) {
    const auto is_in_line = [line](std::string_view marker) { return holds(line, marker); };
    return is_location_line(line) ||
           std::ranges::any_of(std::array{spawn_marker, generator_marker, too_far_marker}, is_in_line) ||
           std::ranges::any_of(move_layouts, is_in_line, &MoveLayout::marker);
}

std::optional<AceIncident> AceLogReader::read(std::string_view line) {
    const bool is_plain =
        line.size() > location_length_limit || line.find_first_of("\x1B\xC2\xE2") == std::string::npos;
    const std::string lower = to_lower(is_plain ? line : plain_pasted_text(line));
    if (generated_ && holds(lower, generated_marker)) {
        const Wcid wcid = *std::exchange(generated_, std::nullopt);
        return incident_at(AceEvent::SpawnFailed, logged_position(after_last(lower, generated_marker)), wcid);
    }
    if (!holds(lower, generator_marker)) {
        return read_lone_line(lower);
    }
    // "... NAME (0xID:WCID) from profile N at WHERE"
    const std::string_view head = std::string_view(lower).substr(0, lower.rfind(") from profile "));
    if (std::exchange(generated_, logged_wcid(after_last(head, ":")))) {
        fail("the generator's failure before it has no Obj LOC line");
    }
    return std::nullopt;
}

std::vector<Position> pasted_locations(std::string_view text) {
    std::vector<Position> positions;
    const std::string lower = text.size() > location_length_limit ? "" : to_lower(text);
    for (const std::string_view line : split(lower, '\n')) {
        if (is_location_line(line)) {
            positions.push_back(read_location(line));
        } else if (is_ace_log_line(line)) {
            return {};
        } else if (!holds(line, "physics : ")) { // @myloc gives its place a second time
            add_positions(line, positions);
        }
    }
    return positions;
}

} // namespace sweepscope::formats
