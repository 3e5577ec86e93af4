// The records of the cell dat: terrain, what stands on it, and indoor cells.
// Every Frame is local to the landblock, and a 16-bit cell number belongs to the record's own landblock.
#pragma once

#include "core/engine/dat/record_type.h"
#include "core/engine/geometry/frame.h"

#include <array>
#include <vector>

namespace sweepscope::dat {

struct LandBlock {
    static constexpr RecordType record_type = RecordType::LandBlock;

    DatId id;
    std::uint32_t lbi_exists = 0;            ///< The game reads the LandBlockInfo only when this is set.
    std::array<std::uint16_t, 81> terrain{}; ///< By 9x + y. Bits 0-1 road, 2-6 terrain type, 11-15 scene slot.
    std::array<std::uint8_t, 81> height{};   ///< By 9x + y. Indexes the Region's land_height_table.
};

/// A static object.
struct Stab {
    DatId model; ///< A GfxObj or a Setup.
    Frame frame;
};

enum class PortalFlag : std::uint8_t {
    ExactMatch = 1,
    OwnerInFront = 2, ///< The inverse of retail's portal_side: the owner is on the polygon's positive side.
    Outdoors = 4,
};

struct CBldPortal {
    Flags<PortalFlag> flags;
    std::uint16_t other_cell = 0;
    std::int16_t other_portal = -1;
    std::vector<std::uint16_t> stab_list;
};

struct BuildInfo {
    DatId model;
    Frame frame;
    std::uint32_t num_leaves = 0;
    std::vector<CBldPortal> portals;
};

struct Restriction {
    CellId cell;
    ObjectId object;
};

struct LandBlockInfo {
    static constexpr RecordType record_type = RecordType::LandBlockInfo;
    static constexpr std::uint16_t has_restrictions = 1;

    DatId id;
    std::uint32_t num_cells = 0; ///< Too low in some retail landblocks: find EnvCells through Source::ids.
    std::vector<Stab> objects;
    std::uint16_t pack_mask = 0;
    std::vector<BuildInfo> buildings;
    std::uint16_t buckets = 0;
    std::vector<Restriction> restrictions;
};

struct CCellPortal {
    static constexpr std::uint16_t outdoors = 0xFFFF;

    Flags<PortalFlag> flags;
    std::uint16_t polygon = 0; ///< The id of one of the CellStruct's drawing polygons.
    std::uint16_t other_cell = outdoors;
    std::int16_t other_portal = -1; ///< May be out of range, or name a portal that leads elsewhere.

    /// Tools can omit the flag, so either sign counts.
    bool leads_outdoors() const { return other_cell == outdoors || flags.has(PortalFlag::Outdoors); }
};

enum class EnvCellFlag : std::uint8_t { SeenOutside = 1, HasStatics = 2, HasRestriction = 8 };

struct EnvCell {
    static constexpr RecordType record_type = RecordType::EnvCell;

    DatId id;
    Flags<EnvCellFlag> flags;
    std::vector<DatId> surfaces; ///< Whole ids, 0x0800XXXX.
    DatId environment;           ///< A whole id, 0x0D00XXXX.
    std::uint16_t cell_struct = 0;
    Frame frame;
    std::vector<CCellPortal> portals;
    std::vector<std::uint16_t> stab_list;
    std::vector<Stab> statics;
    ObjectId restriction_obj;
};

std::span<const Named<PortalFlag>> names_of(PortalFlag);
std::span<const Named<EnvCellFlag>> names_of(EnvCellFlag);

} // namespace sweepscope::dat
