#include "core/engine/world/terrain.h"
#include "core/tools/inspect/record_lister.h"

namespace sweepscope::inspect {
namespace {

Field terrain_word_field(std::string name, std::uint16_t word) {
    const TerrainVertex vertex{word};
    return {std::move(name),
            fmt::format("type {}, road {}, scene {}", vertex.type(), vertex.road(), vertex.scene_slot()),
            {},
            fmt::format("0x{:04X}", word)};
}

} // namespace

void list_members(RecordLister& out, const dat::LandBlock& value) {
    out.add("lbi_exists", value.lbi_exists);
    out.add_each("terrain", value.terrain, terrain_word_field);
    out.add("height", value.height);
}

void list_members(RecordLister& out, const dat::Stab& value) {
    out.add("model", value.model);
    out.add("frame", value.frame);
}

void list_members(RecordLister& out, const dat::CBldPortal& value) {
    out.add("flags", value.flags);
    out.add_cell("other_cell", value.other_cell);
    out.add("other_portal", value.other_portal);
    out.add_cells("stab_list", value.stab_list);
}

void list_members(RecordLister& out, const dat::BuildInfo& value) {
    out.add("model", value.model);
    out.add("frame", value.frame);
    out.add("num_leaves", value.num_leaves);
    out.add("portals", value.portals);
}

void list_members(RecordLister& out, const dat::Restriction& value) {
    out.add("cell", value.cell);
    out.add_hex("object", value.object.value);
}

void list_members(RecordLister& out, const dat::LandBlockInfo& value) {
    out.add("num_cells", value.num_cells);
    out.add("objects", value.objects);
    out.add("pack_mask", value.pack_mask);
    out.add("buildings", value.buildings);
    out.add("buckets", value.buckets);
    out.add("restrictions", value.restrictions);
}

void list_members(RecordLister& out, const dat::CCellPortal& value) {
    out.add("flags", value.flags);
    out.add("polygon", value.polygon);
    out.add_cell("other_cell", value.other_cell);
    out.add("other_portal", value.other_portal);
}

void list_members(RecordLister& out, const dat::EnvCell& value) {
    out.add("flags", value.flags);
    out.add("surfaces", value.surfaces);
    out.add("environment", value.environment);
    out.add("cell_struct", value.cell_struct);
    out.add("frame", value.frame);
    out.add("portals", value.portals);
    out.add_cells("stab_list", value.stab_list);
    out.add("statics", value.statics);
    out.add_hex("restriction_obj", value.restriction_obj.value);
}

} // namespace sweepscope::inspect
