// An SqlScript is what one file of world SQL would do to the tables that bear on physics. It is parsed, never executed.
#pragma once

#include "core/formats/content/rows.h"

#include <string_view>
#include <variant>

namespace sweepscope::formats {

inline constexpr std::size_t sql_column_limit = 4096;
/// Rows and deletions of the tables that are read, in one file.
inline constexpr std::size_t sql_row_limit = 5'000'000;
/// In one file. Further ones are only counted.
inline constexpr std::size_t sql_warning_limit = 100;

struct DeleteLandblock {
    LandblockId landblock;
};

struct DeleteInstance {
    ObjectId guid;
};

struct DeleteLinksFrom {
    ObjectId parent;
};

struct DeleteWeenie {};

struct WeenieRow {
    std::string class_name;
    std::uint32_t type = 0;
};

struct WeenieProperty {
    std::uint32_t number = 0;
    std::variant<std::int32_t, bool, double, DatId> value;
};

struct WeenieName {
    std::string name;
};

struct AnimPartRow {
    std::uint32_t part = 0;
    DatId gfx_obj;
};

struct GeneratorRow {};

using InstanceChange = std::variant<Instance, InstanceLink, DeleteLandblock, DeleteInstance, DeleteLinksFrom>;

/// A new one is a deletion.
struct WeenieChange {
    Wcid wcid = 0;
    std::variant<DeleteWeenie, WeenieRow, WeenieProperty, WeenieName, AnimPartRow, GeneratorRow> what;
};

struct SqlScript {
    // Each in file order.
    std::vector<InstanceChange> instance_changes;
    std::vector<WeenieChange> weenie_changes;
    std::vector<std::string> warnings;

    bool empty() const { return instance_changes.empty() && weenie_changes.empty(); }
};

/// `text` is UTF-8, and `origin` names it in messages. Throws an Error with the line if it is cut short, or if a row of
/// a table that is read is malformed. A statement that is well formed but not understood gives a warning.
SqlScript parse_world_sql(std::string_view text, std::string_view origin);

/// Whether the start of a file, which may end anywhere, is SQL.
bool looks_like_sql(std::string_view head);

} // namespace sweepscope::formats
