// A dump is one cell or one GfxObj as OpenAC writes it: polygons and portals, with no BSP tree.
#pragma once

#include "core/engine/dat/records_cell.h"
#include "core/engine/geometry/polygon.h"

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace sweepscope {
class World;
}

namespace sweepscope::formats {

inline constexpr std::uintmax_t dump_size_limit = 64U << 20;
inline constexpr std::size_t dump_polygon_limit = 20'000; // in one list
inline constexpr std::size_t dump_portal_limit = 255;

struct DumpPolygon {
    std::uint16_t id = 0;
    std::uint32_t sides_type = 0;
    /// Anticlockwise seen from the front.
    std::vector<Vec3> corners;

    bool operator==(const DumpPolygon&) const = default;
};

struct CellDump {
    CellId id;
    /// In the client frame, which is the landblock's own only if the client had that one as its centre.
    Frame frame;
    std::vector<DumpPolygon> physics;
    /// The portals are among them.
    std::vector<DumpPolygon> drawn;
    /// A dump does not give `other_portal`.
    std::vector<dat::CCellPortal> portals;
    std::vector<CellId> visible_cells;
};

struct GfxObjDump {
    DatId id;
    Sphere bounds;
    std::vector<DumpPolygon> physics;
};

struct Dumps {
    std::map<CellId, CellDump> cells;
    std::map<DatId, GfxObjDump> models;
    /// What was left out of a file, or which file was passed over, and why.
    std::vector<std::string> warnings;
};

/// About the mean of all the corners.
Sphere covering_sphere(std::span<const DumpPolygon> polygons);

/// Judges by the start of a file, in any encoding.
bool looks_like_dump(std::string_view head);

/// The folder has a file that is named like a dump.
bool holds_dumps(const std::filesystem::path& folder);

/// Adds the cell or GfxObj that `text` holds. Throws an Error that names `origin` and the JSON path.
void parse_dump(std::string_view text, std::string_view origin, Dumps& dumps);

/// Reads every dump of a folder, known by its content, or one dump. Throws Error if one is damaged.
Dumps read_dumps(const std::filesystem::path& path);

/// Each throws Error if the world lacks the record.
CellDump dump_cell(const World& world, CellId id);
GfxObjDump dump_gfx_obj(const World& world, DatId id);

/// The text of the file, with OpenAC's keys in OpenAC's order.
std::string write_dump(const CellDump& cell);
std::string write_dump(const GfxObjDump& model);

/// "0x01020100.json" and "0x01000123.gfxobj.json".
std::string dump_file_name(CellId id);
std::string dump_file_name(DatId gfx_obj);

} // namespace sweepscope::formats
