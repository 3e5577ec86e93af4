// The lines that OpenAC's probes print: "[tag] key=value key=value". Their positions are rounded, and are in the client
// frame.
#pragma once

#include "core/base/ids.h"
#include "core/engine/geometry/vector.h"

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace sweepscope::formats {

/// [resolve]: one sweep, of a mover whose size is not given.
struct LoggedResolve {
    ObjectId entity;
    CellId cell;
    Vec3 start = zero_vector;
    Vec3 target = zero_vector;
    bool grounded = true;
    /// It is in the air with no contact plane, as the camera's sweeps always are.
    bool may_be_camera = false;
    /// Each is empty if the line does not give it. The numbers may be NaN or infinite.
    std::optional<Vec3> end;
    std::optional<CellId> end_cell;
    std::optional<bool> hit;
    std::optional<Vec3> normal;

    bool operator==(const LoggedResolve&) const = default;
};

/// [flap-cam]: where the chase camera's eye was.
struct LoggedCamera {
    CellId root;
    Vec3 eye = zero_vector;
    Vec3 player = zero_vector;

    bool operator==(const LoggedCamera&) const = default;
};

struct ShapeCounts {
    std::uint32_t cylinders = 0;
    std::uint32_t spheres = 0;
    std::uint32_t parts = 0;

    bool operator==(const ShapeCounts&) const = default;
};

/// [entity-source] or [entity-phantom]: what was registered for an object.
struct LoggedShapes {
    ObjectId entity;
    DatId model;
    ShapeCounts shapes;
    /// It counts all the object's shapes, with spheres among the parts. Otherwise it is about one shape.
    bool whole = false;
    bool is_static = false;
    std::string note;

    bool operator==(const LoggedShapes&) const = default;
};

/// [cell-swept] or [fcl]: the cell that was picked for a human's feet.
struct LoggedCell {
    CellId cell;
    Vec3 position = zero_vector;
    /// The cell from which the search began, or else `cell`.
    CellId seed;

    bool operator==(const LoggedCell&) const = default;
};

/// [poly-dump]: a physics polygon of a cell, in the cell's frame.
struct LoggedPolygon {
    CellId cell;
    std::uint32_t id = 0;
    std::vector<Vec3> corners;

    bool operator==(const LoggedPolygon&) const = default;
};

using LogLine = std::variant<LoggedResolve, LoggedCamera, LoggedShapes, LoggedCell, LoggedPolygon>;

inline constexpr std::size_t log_line_limit = 65'536;

/// A known tag is somewhere in the text.
bool has_log_tag(std::string_view text);

/// None if the line has no known tag. Throws an Error that names the key if one that is needed is absent or unreadable.
std::optional<LogLine> parse_log_line(std::string_view line);

} // namespace sweepscope::formats
