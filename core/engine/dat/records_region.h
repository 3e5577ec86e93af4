// The Region, which gives terrain its heights and textures, and the Scenes from which scenery is generated.
// Strings hold Windows-1252 bytes.
#pragma once

#include "core/engine/dat/record_type.h"
#include "core/engine/geometry/frame.h"

#include <array>
#include <string>
#include <vector>

namespace sweepscope::dat {

struct ObjectDesc {
    DatId model; ///< A GfxObj, a Setup or 0.
    Frame base_loc;
    float freq = 0;
    float displace_x = 0;
    float displace_y = 0;
    float min_scale = 1;
    float max_scale = 1;
    float max_rot = 0;   ///< Degrees.
    float min_slope = 0; ///< Bounds on the z of the terrain's normal.
    float max_slope = 1;
    std::uint32_t align = 0;
    std::uint32_t orient = 0;
    std::uint32_t weenie_obj = 0;
};

struct ScenerySet {
    static constexpr RecordType record_type = RecordType::Scene;

    DatId id;
    std::vector<ObjectDesc> objects;
};

struct TimeOfDay {
    float begin = 0;
    std::uint32_t is_night = 0;
    std::string name;
};

struct Season {
    std::uint32_t begin = 0;
    std::string name;
};

struct SkyObject {
    std::array<float, 6> motion{};
    std::array<std::uint32_t, 3> ids{};
};

struct SkyObjectReplace {
    std::array<std::uint32_t, 2> ids{};
    std::array<float, 4> values{};
};

struct SkyTimeOfDay {
    float begin = 0;
    std::array<float, 3> sun{};
    Colour sun_colour = 0;
    float ambient = 0;
    Colour ambient_colour = 0;
    std::array<float, 2> fog_range{};
    Colour fog_colour = 0;
    std::uint32_t fog_mode = 0;
    std::vector<SkyObjectReplace> replacements;
};

struct DayGroup {
    float chance = 0;
    std::string name;
    std::vector<SkyObject> objects;
    std::vector<SkyTimeOfDay> times;
};

struct SkyDesc {
    double tick_size = 0;
    double light_tick_size = 0;
    std::vector<DayGroup> day_groups;
    bool has_scripts = true; ///< Until July 2012 a SkyObject had no second id. Nothing stored says which it is.
};

struct AmbientSoundDesc {
    std::uint32_t sound_type = 0;
    std::array<float, 4> values{};
};

struct AmbientSTBDesc {
    std::uint32_t sound_table = 0;
    std::vector<AmbientSoundDesc> sounds;
};

struct SceneType {
    std::int32_t sound_index = -1;
    std::vector<DatId> scenes;
};

struct TerrainType {
    std::string name;
    Colour colour = 0;                     ///< On the map, and for untextured terrain.
    std::vector<std::int32_t> scene_slots; ///< Each an index into scene_types, or -1.
};

struct AlphaMap {
    std::uint32_t code = 0; ///< The corners that it covers.
    DatId texture;
};

struct TMTerrainDesc {
    static constexpr std::uint32_t road = 32;

    std::uint32_t terrain_type = 0;
    DatId texture; ///< A SurfaceTexture.
    std::uint32_t tiling = 1;
    std::array<std::uint32_t, 6> variation{};
    std::uint32_t detail_tiling = 0;
    DatId detail_texture;
};

struct TexMerge {
    std::uint32_t base_tex_size = 0;
    std::vector<AlphaMap> corner_maps;
    std::vector<AlphaMap> side_maps;
    std::vector<AlphaMap> road_maps;
    std::vector<TMTerrainDesc> terrain_desc;
};

enum class RegionPart : std::uint16_t { Sounds = 0x1, Scenes = 0x2, Sky = 0x10, Misc = 0x200 };

struct Region {
    static constexpr RecordType record_type = RecordType::Region;

    DatId id = region_id;
    std::uint32_t region_number = 1;
    std::uint32_t version = 3;
    std::string name;
    std::array<std::int32_t, 2> num_blocks{255, 255};
    float square_length = 24;
    std::int32_t lblock_length = 8;
    std::int32_t vertex_per_cell = 1;
    float max_obj_height = 200;
    float sky_height = 1000;
    float road_width = 5;
    std::array<float, 256> land_height_table{};
    double zero_time_of_year = 0;
    std::uint32_t zero_year = 0;
    float day_length = 0;
    std::uint32_t days_per_year = 0;
    std::string year_spec;
    std::vector<TimeOfDay> times_of_day;
    std::vector<std::string> days_of_week;
    std::vector<Season> seasons;
    Flags<RegionPart> parts_mask;
    SkyDesc sky;
    std::vector<AmbientSTBDesc> sounds;
    std::vector<SceneType> scene_types;
    std::vector<TerrainType> terrain_types;
    std::uint32_t land_surf_type = 0; ///< Unless 0, nothing after it is read.
    TexMerge tex_merge;
    std::array<std::uint32_t, 6> misc{};
};

} // namespace sweepscope::dat
