#include "core/engine/dat/codec.h"
#include "core/engine/dat/records_cell.h"

namespace sweepscope::dat {

void layout(auto& io, LandBlock& block) {
    fields(io, block.id, block.lbi_exists, block.terrain, block.height);
    io.align();
}

void layout(auto& io, Stab& stab) {
    fields(io, stab.model, stab.frame);
}

void layout(auto& io, CBldPortal& portal) {
    flag_field<std::uint16_t>(io, portal.flags);
    fields(io, portal.other_cell, portal.other_portal);
    items(io, portal.stab_list, number<std::uint16_t>(io, portal.stab_list.size(), "visible cells"), "visible cells");
    io.align();
}

void layout(auto& io, BuildInfo& building) {
    fields(io, building.model, building.frame, building.num_leaves);
    list(io, building.portals, "portals");
}

void layout(auto& io, Restriction& restriction) {
    fields(io, restriction.cell, restriction.object);
}

void layout(auto& io, LandBlockInfo& info) {
    fields(io, info.id, info.num_cells);
    list(io, info.objects, "objects");
    const std::size_t buildings = number<std::uint16_t>(io, info.buildings.size(), "buildings");
    fields(io, info.pack_mask);
    items(io, info.buildings, buildings, "buildings");
    if ((info.pack_mask & LandBlockInfo::has_restrictions) != 0) {
        const std::size_t restrictions = number<std::uint16_t>(io, info.restrictions.size(), "restrictions");
        fields(io, info.buckets);
        items(io, info.restrictions, restrictions, "restrictions");
    }
}

void layout(auto& io, CCellPortal& portal) {
    flag_field<std::uint16_t>(io, portal.flags);
    fields(io, portal.polygon, portal.other_cell, portal.other_portal);
}

void layout(auto& io, EnvCell& cell) {
    fields(io, cell.id);
    flag_field<std::uint32_t>(io, cell.flags);
    fields(io, cell.id);
    const std::size_t surfaces = number<std::uint8_t>(io, cell.surfaces.size(), "surfaces");
    const std::size_t portals = number<std::uint8_t>(io, cell.portals.size(), "portals");
    const std::size_t visible = number<std::uint16_t>(io, cell.stab_list.size(), "visible cells");
    items(io, cell.surfaces, surfaces, "surfaces", ShortId{0x08000000});
    layout(io, cell.environment, ShortId{0x0D000000});
    fields(io, cell.cell_struct, cell.frame);
    items(io, cell.portals, portals, "portals");
    items(io, cell.stab_list, visible, "visible cells");
    if (cell.flags.has(EnvCellFlag::HasStatics)) {
        list(io, cell.statics, "statics");
    }
    if (cell.flags.has(EnvCellFlag::HasRestriction)) {
        fields(io, cell.restriction_obj);
    }
}

SWEEPSCOPE_DAT_CODEC(LandBlock);
SWEEPSCOPE_DAT_CODEC(LandBlockInfo);
SWEEPSCOPE_DAT_CODEC(EnvCell);

} // namespace sweepscope::dat
