// The lines of an ACE server's log that bear on physics, and the places that its commands print. No name is kept, and
// no player's id, so that nothing made from a log can hold one.
#pragma once

#include "core/formats/content/rows.h"

#include <string_view>

namespace sweepscope::formats {

enum class AceEvent : std::uint8_t {
    SpawnFailed,
    SpawnDiscarded, // it was placed at `to`, in another landblock
    MoveFailed,
    MoveLeftCells,
    // The server refused these four by a rule of its own, with no sweep.
    TooFast,
    BadCrossing,
    TooHigh,
    TooFar,
    Location, // of @myloc, @targetloc or @gps. The last names no cell, so its cell number is 0xFFFF
};

struct AceIncident {
    AceEvent event = AceEvent::Location;
    Position from;
    /// The same as `from` for a spawn that failed, and for a location.
    Position to;
    /// 0 if the line does not say.
    Wcid wcid = 0;
    /// Only an instance of the world database has one here.
    ObjectId guid;
    bool by_player = false;

    bool is_spawn() const { return event <= AceEvent::SpawnDiscarded; }
    bool operator==(const AceIncident&) const = default;
};

/// `line` is in lower case.
bool is_ace_log_line(std::string_view line);

/// Takes the lines in order, since a generator's failure has three.
class AceLogReader {
public:
    /// None for a line that is not ours, or that is not the last of its incident. Throws Error for one that is ours and
    /// cannot be read.
    std::optional<AceIncident> read(std::string_view line);

    /// A generator's failure has begun, and its position has not come yet.
    bool awaits_position() const { return generated_.has_value(); }

private:
    std::optional<Wcid> generated_;
};

/// Each place in text that was pasted, in order. Empty if any line is about something that went wrong.
std::vector<Position> pasted_locations(std::string_view text);

} // namespace sweepscope::formats
