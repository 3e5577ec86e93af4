#include "core/engine/dat/codec.h"
#include "core/engine/dat/records_region.h"

namespace sweepscope::dat {

void layout(auto& io, ObjectDesc& object) {
    fields(io, object.model, object.base_loc, object.freq, object.displace_x, object.displace_y, object.min_scale,
           object.max_scale, object.max_rot, object.min_slope, object.max_slope, object.align, object.orient,
           object.weenie_obj);
}

void layout(auto& io, ScenerySet& scene) {
    fields(io, scene.id);
    list(io, scene.objects, "objects");
}

void layout(auto& io, TimeOfDay& time) {
    fields(io, time.begin, time.is_night, time.name);
}

void layout(auto& io, Season& season) {
    fields(io, season.begin, season.name);
}

void layout(auto& io, SkyObject& object) {
    fields(io, object.motion, object.ids);
}

void layout(auto& io, SkyObjectReplace& replacement) {
    fields(io, replacement.ids, replacement.values);
}

void layout(auto& io, SkyTimeOfDay& time) {
    fields(io, time.begin, time.sun, time.sun_colour, time.ambient, time.ambient_colour, time.fog_range,
           time.fog_colour, time.fog_mode);
    list(io, time.replacements, "sky replacements");
}

void layout(auto& io, DayGroup& group) {
    fields(io, group.chance, group.name);
    list(io, group.objects, "sky objects");
    list(io, group.times, "sky times");
}

void layout(auto& io, SkyDesc& sky) {
    fields(io, sky.tick_size, sky.light_tick_size);
    list(io, sky.day_groups, "day groups");
}

void layout(auto& io, AmbientSoundDesc& sound) {
    fields(io, sound.sound_type, sound.values);
}

void layout(auto& io, AmbientSTBDesc& table) {
    fields(io, table.sound_table);
    list(io, table.sounds, "sounds");
}

void layout(auto& io, SceneType& type) {
    fields(io, type.sound_index);
    list(io, type.scenes, "scenes");
}

void layout(auto& io, TerrainType& type) {
    fields(io, type.name, type.colour);
    list(io, type.scene_slots, "scene slots");
}

void layout(auto& io, AlphaMap& map) {
    fields(io, map.code, map.texture);
}

void layout(auto& io, TMTerrainDesc& terrain) {
    fields(io, terrain.terrain_type, terrain.texture, terrain.tiling, terrain.variation, terrain.detail_tiling,
           terrain.detail_texture);
}

void layout(auto& io, TexMerge& merge) {
    fields(io, merge.base_tex_size);
    list(io, merge.corner_maps, "corner maps");
    list(io, merge.side_maps, "side maps");
    list(io, merge.road_maps, "road maps");
    list(io, merge.terrain_desc, "terrain textures");
}

void layout(auto& io, Region& region) {
    fields(io, region.id, region.region_number, region.version, region.name, region.num_blocks, region.square_length,
           region.lblock_length, region.vertex_per_cell, region.max_obj_height, region.sky_height, region.road_width,
           region.land_height_table);
    fields(io, region.zero_time_of_year, region.zero_year, region.day_length, region.days_per_year, region.year_spec);
    list(io, region.times_of_day, "times of day");
    list(io, region.days_of_week, "days of the week");
    list(io, region.seasons, "seasons");
    flag_field<std::uint32_t>(io, region.parts_mask);
    if (region.parts_mask.has(RegionPart::Sky)) {
        fields(io, region.sky);
    }
    if (region.parts_mask.has(RegionPart::Sounds)) {
        list(io, region.sounds, "sound tables");
    }
    if (region.parts_mask.has(RegionPart::Scenes)) {
        list(io, region.scene_types, "scene types");
    }
    list(io, region.terrain_types, "terrain types");
    fields(io, region.land_surf_type);
    if (region.land_surf_type != 0) {
        io.skip_rest(); // palette-shifted terrain, whose layout nobody knows
        return;
    }
    fields(io, region.tex_merge);
    if (region.parts_mask.has(RegionPart::Misc)) {
        fields(io, region.misc);
    }
}

SWEEPSCOPE_DAT_CODEC(ScenerySet);
SWEEPSCOPE_DAT_CODEC(Region);

} // namespace sweepscope::dat
