// The layouts of the Region and its Scenes.
#pragma once

#include "core/engine/dat/layout.h"
#include "core/engine/dat/records_region.h"

namespace sweepscope::dat {

void layout(auto& io, ObjectDesc& object) {
    FIELDS(io, object.model, object.base_loc, object.freq, object.displace_x, object.displace_y, object.min_scale,
           object.max_scale, object.max_rot, object.min_slope, object.max_slope, object.align, object.orient,
           object.weenie_obj);
}

void layout(auto& io, ScenerySet& scene) {
    layout(io, scene.id);
    list(io, NAMED(scene.objects), "objects");
}

void layout(auto& io, TimeOfDay& time) {
    FIELDS(io, time.begin, time.is_night, time.name);
}

void layout(auto& io, Season& season) {
    FIELDS(io, season.begin, season.name);
}

void layout(auto& io, SkyObject& object, bool has_script = true) {
    if (has_script) {
        FIELDS(io, object.motion, hex(object.ids));
    } else {
        FIELDS(io, object.motion, object.ids.front(), object.ids.back());
    }
}

void layout(auto& io, SkyObjectReplace& replacement) {
    FIELDS(io, hex(replacement.ids), replacement.values);
}

void layout(auto& io, SkyTimeOfDay& time) {
    FIELDS(io, time.begin, time.sun, hex(time.sun_colour), time.ambient, hex(time.ambient_colour), time.fog_range,
           hex(time.fog_colour), time.fog_mode);
    list(io, NAMED(time.replacements), "sky replacements");
}

void layout(auto& io, DayGroup& group, bool has_scripts = true) {
    FIELDS(io, group.chance, group.name);
    list(io, NAMED(group.objects), "sky objects", has_scripts);
    list(io, NAMED(group.times), "sky times");
}

void layout(auto& io, SkyDesc& sky) {
    FIELDS(io, sky.tick_size, sky.light_tick_size);
    list(io, NAMED(sky.day_groups), "day groups", sky.has_scripts);
}

void layout(auto& io, AmbientSoundDesc& sound) {
    FIELDS(io, sound.sound_type, sound.values);
}

void layout(auto& io, AmbientSTBDesc& table) {
    FIELDS(io, hex(table.sound_table));
    list(io, NAMED(table.sounds), "sounds");
}

void layout(auto& io, SceneType& type) {
    FIELDS(io, type.sound_index);
    list(io, NAMED(type.scenes), "scenes");
}

void layout(auto& io, TerrainType& type) {
    FIELDS(io, type.name, hex(type.colour));
    list(io, NAMED(type.scene_slots), "scene slots");
}

void layout(auto& io, AlphaMap& map) {
    FIELDS(io, map.code, map.texture);
}

void layout(auto& io, TMTerrainDesc& terrain) {
    FIELDS(io, terrain.terrain_type, terrain.texture, terrain.tiling, terrain.variation, terrain.detail_tiling,
           terrain.detail_texture);
}

void layout(auto& io, TexMerge& merge) {
    FIELDS(io, merge.base_tex_size);
    list(io, NAMED(merge.corner_maps), "corner maps");
    list(io, NAMED(merge.side_maps), "side maps");
    list(io, NAMED(merge.road_maps), "road maps");
    list(io, NAMED(merge.terrain_desc), "terrain textures");
}

void layout(auto& io, Region& region) {
    layout(io, region.id);
    FIELDS(io, region.region_number, region.version, region.name, region.num_blocks, region.square_length,
           region.lblock_length, region.vertex_per_cell, region.max_obj_height, region.sky_height, region.road_width,
           region.land_height_table);
    FIELDS(io, region.zero_time_of_year, region.zero_year, region.day_length, region.days_per_year, region.year_spec);
    list(io, NAMED(region.times_of_day), "times of day");
    list(io, NAMED(region.days_of_week), "days of the week");
    list(io, NAMED(region.seasons), "seasons");
    flag_field<std::uint32_t>(io, NAMED(region.parts_mask));
    if (region.parts_mask.has(RegionPart::Sky)) {
        FIELDS(io, region.sky);
    }
    if (region.parts_mask.has(RegionPart::Sounds)) {
        list(io, NAMED(region.sounds), "sound tables");
    }
    if (region.parts_mask.has(RegionPart::Scenes)) {
        list(io, NAMED(region.scene_types), "scene types");
    }
    list(io, NAMED(region.terrain_types), "terrain types");
    FIELDS(io, region.land_surf_type);
    if (region.land_surf_type != 0) {
        io.skip_rest(); // palette-shifted terrain, whose layout nobody knows
        return;
    }
    FIELDS(io, region.tex_merge);
    if (region.parts_mask.has(RegionPart::Misc)) {
        FIELDS(io, hex(region.misc));
    }
}

} // namespace sweepscope::dat
