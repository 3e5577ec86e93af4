// The layouts of the cell dat's records.
#pragma once

#include "core/engine/dat/layout.h"
#include "core/engine/dat/records_cell.h"

namespace sweepscope::dat {

void layout(auto& io, LandBlock& block) {
    layout(io, block.id);
    FIELDS(io, block.lbi_exists, terrain_words(block.terrain), block.height);
    io.align();
}

void layout(auto& io, Stab& stab) {
    FIELDS(io, stab.model, stab.frame);
}

void layout(auto& io, CBldPortal& portal) {
    flag_field<std::uint16_t>(io, NAMED(portal.flags));
    FIELDS(io, cell_number(portal.other_cell), portal.other_portal);
    items(io, NAMED(cell_number(portal.stab_list)), number<std::uint16_t>(io, portal.stab_list.size(), "visible cells"),
          "visible cells");
    io.align();
}

void layout(auto& io, BuildInfo& building) {
    FIELDS(io, building.model, building.frame, building.num_leaves);
    list(io, NAMED(building.portals), "portals");
}

void layout(auto& io, Restriction& restriction) {
    FIELDS(io, restriction.cell, hex(restriction.object));
}

void layout(auto& io, LandBlockInfo& info) {
    layout(io, info.id);
    FIELDS(io, info.num_cells);
    list(io, NAMED(info.objects), "objects");
    const std::size_t buildings = number<std::uint16_t>(io, info.buildings.size(), "buildings");
    FIELDS(io, info.pack_mask);
    items(io, NAMED(info.buildings), buildings, "buildings");
    if ((info.pack_mask & LandBlockInfo::has_restrictions) != 0) {
        const std::size_t restrictions = number<std::uint16_t>(io, info.restrictions.size(), "restrictions");
        FIELDS(io, info.buckets);
        items(io, NAMED(info.restrictions), restrictions, "restrictions");
    }
}

void layout(auto& io, CCellPortal& portal) {
    flag_field<std::uint16_t>(io, NAMED(portal.flags));
    FIELDS(io, portal.polygon, cell_number(portal.other_cell), portal.other_portal);
}

void layout(auto& io, EnvCell& cell) {
    layout(io, cell.id);
    flag_field<std::uint32_t>(io, NAMED(cell.flags));
    layout(io, cell.id);
    const std::size_t surfaces = number<std::uint8_t>(io, cell.surfaces.size(), "surfaces");
    const std::size_t portals = number<std::uint8_t>(io, cell.portals.size(), "portals");
    const std::size_t visible = number<std::uint16_t>(io, cell.stab_list.size(), "visible cells");
    items(io, NAMED(cell.surfaces), surfaces, "surfaces", ShortId{0x08000000});
    field(io, NAMED(cell.environment), ShortId{0x0D000000});
    FIELDS(io, cell.cell_struct, cell.frame);
    items(io, NAMED(cell.portals), portals, "portals");
    items(io, NAMED(cell_number(cell.stab_list)), visible, "visible cells");
    if (cell.flags.has(EnvCellFlag::HasStatics)) {
        list(io, NAMED(cell.statics), "statics");
    }
    if (cell.flags.has(EnvCellFlag::HasRestriction)) {
        FIELDS(io, hex(cell.restriction_obj));
    }
}

} // namespace sweepscope::dat
