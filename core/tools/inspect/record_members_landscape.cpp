#include "core/tools/inspect/record_lister.h"

namespace sweepscope::inspect {

void list_members(RecordLister& out, const dat::Surface& value) {
    out.add("type", value.type);
    out.add("texture", value.texture);
    out.add("palette", value.palette);
    out.add_hex("colour", value.colour);
    out.add("translucency", value.translucency);
    out.add("luminosity", value.luminosity);
    out.add("diffuse", value.diffuse);
}

void list_members(RecordLister& out, const dat::SurfaceTexture& value) {
    out.add("category", value.category);
    out.add("texture_type", value.texture_type);
    out.add("levels", value.levels);
}

void list_members(RecordLister& out, const dat::RenderSurface& value) {
    out.add("category", value.category);
    out.add("width", value.width);
    out.add("height", value.height);
    out.add_text("format", fmt::format("{} (0x{:X})", name_of(value.format), static_cast<std::uint32_t>(value.format)));
    out.add_text("data", counted(value.data.size(), "byte"));
    out.add("palette", value.palette);
}

void list_members(RecordLister& out, const dat::Palette& value) {
    out.add_each("colours", value.colours, hex_field);
}

void list_members(RecordLister& out, const dat::ObjectDesc& value) {
    out.add("model", value.model);
    out.add("base_loc", value.base_loc);
    out.add("freq", value.freq);
    out.add("displace_x", value.displace_x);
    out.add("displace_y", value.displace_y);
    out.add("min_scale", value.min_scale);
    out.add("max_scale", value.max_scale);
    out.add("max_rot", value.max_rot);
    out.add("min_slope", value.min_slope);
    out.add("max_slope", value.max_slope);
    out.add("align", value.align);
    out.add("orient", value.orient);
    out.add("weenie_obj", value.weenie_obj);
}

void list_members(RecordLister& out, const dat::ScenerySet& value) {
    out.add("objects", value.objects);
}

void list_members(RecordLister& out, const dat::TimeOfDay& value) {
    out.add("begin", value.begin);
    out.add("is_night", value.is_night);
    out.add("name", value.name);
}

void list_members(RecordLister& out, const dat::Season& value) {
    out.add("begin", value.begin);
    out.add("name", value.name);
}

void list_members(RecordLister& out, const dat::SkyObject& value) {
    out.add("motion", value.motion);
    out.add_each("ids", value.ids, hex_field);
}

void list_members(RecordLister& out, const dat::SkyObjectReplace& value) {
    out.add_each("ids", value.ids, hex_field);
    out.add("values", value.values);
}

void list_members(RecordLister& out, const dat::SkyTimeOfDay& value) {
    out.add("begin", value.begin);
    out.add("sun", value.sun);
    out.add_hex("sun_colour", value.sun_colour);
    out.add("ambient", value.ambient);
    out.add_hex("ambient_colour", value.ambient_colour);
    out.add("fog_range", value.fog_range);
    out.add_hex("fog_colour", value.fog_colour);
    out.add("fog_mode", value.fog_mode);
    out.add("replacements", value.replacements);
}

void list_members(RecordLister& out, const dat::DayGroup& value) {
    out.add("chance", value.chance);
    out.add("name", value.name);
    out.add("objects", value.objects);
    out.add("times", value.times);
}

void list_members(RecordLister& out, const dat::SkyDesc& value) {
    out.add("tick_size", value.tick_size);
    out.add("light_tick_size", value.light_tick_size);
    out.add("day_groups", value.day_groups);
}

void list_members(RecordLister& out, const dat::AmbientSoundDesc& value) {
    out.add("sound_type", value.sound_type);
    out.add("values", value.values);
}

void list_members(RecordLister& out, const dat::AmbientSTBDesc& value) {
    out.add_hex("sound_table", value.sound_table);
    out.add("sounds", value.sounds);
}

void list_members(RecordLister& out, const dat::SceneType& value) {
    out.add("sound_index", value.sound_index);
    out.add("scenes", value.scenes);
}

void list_members(RecordLister& out, const dat::TerrainType& value) {
    out.add("name", value.name);
    out.add_hex("colour", value.colour);
    out.add("scene_slots", value.scene_slots);
}

void list_members(RecordLister& out, const dat::AlphaMap& value) {
    out.add("code", value.code);
    out.add("texture", value.texture);
}

void list_members(RecordLister& out, const dat::TMTerrainDesc& value) {
    out.add("terrain_type", value.terrain_type);
    out.add("texture", value.texture);
    out.add("tiling", value.tiling);
    out.add("variation", value.variation);
    out.add("detail_tiling", value.detail_tiling);
    out.add("detail_texture", value.detail_texture);
}

void list_members(RecordLister& out, const dat::TexMerge& value) {
    out.add("base_tex_size", value.base_tex_size);
    out.add("corner_maps", value.corner_maps);
    out.add("side_maps", value.side_maps);
    out.add("road_maps", value.road_maps);
    out.add("terrain_desc", value.terrain_desc);
}

void list_members(RecordLister& out, const dat::Region& value) {
    out.add("region_number", value.region_number);
    out.add("version", value.version);
    out.add("name", value.name);
    out.add("num_blocks", value.num_blocks);
    out.add("square_length", value.square_length);
    out.add("lblock_length", value.lblock_length);
    out.add("vertex_per_cell", value.vertex_per_cell);
    out.add("max_obj_height", value.max_obj_height);
    out.add("sky_height", value.sky_height);
    out.add("road_width", value.road_width);
    out.add("land_height_table", value.land_height_table);
    out.add("zero_time_of_year", value.zero_time_of_year);
    out.add("zero_year", value.zero_year);
    out.add("day_length", value.day_length);
    out.add("days_per_year", value.days_per_year);
    out.add("year_spec", value.year_spec);
    out.add("times_of_day", value.times_of_day);
    out.add("days_of_week", value.days_of_week);
    out.add("seasons", value.seasons);
    out.add_hex("parts_mask", value.parts_mask.bits());
    out.add("sky", value.sky);
    out.add("sounds", value.sounds);
    out.add("scene_types", value.scene_types);
    out.add("terrain_types", value.terrain_types);
    out.add("land_surf_type", value.land_surf_type);
    out.add("tex_merge", value.tex_merge);
    out.add_each("misc", value.misc, hex_field);
}

} // namespace sweepscope::inspect
