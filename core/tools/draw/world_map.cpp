#include "core/tools/draw/world_map.h"

#include "core/base/error.h"
#include "core/engine/dat/records_cell.h"
#include "core/engine/dat/records_region.h"
#include "core/engine/world/terrain.h"

#include <algorithm>

namespace sweepscope::draw {
namespace {

constexpr int map_vertices_per_side = cells_per_side + 1;
constexpr dat::Colour map_road_colour = 0xC9B48A;
constexpr dat::Colour map_unknown_colour = 0x808080;

/// Damage costs the map only that record: the problems list reports it when the user goes there.
template <class Record>
std::optional<Record> load_if_sound(const dat::Source& source, DatId id) {
    try {
        return dat::load<Record>(source, id);
    } catch (const Error&) {
        return std::nullopt;
    }
}

Vec3 map_channels(dat::Colour colour) {
    return {colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF};
}

Vec3 map_vertex_colour(const dat::Region& region, std::uint16_t word) {
    const std::size_t type = TerrainVertex{word}.type();
    if (TerrainVertex{word}.road() != 0) {
        return map_channels(map_road_colour);
    }
    return map_channels(type < region.terrain_types.size() ? region.terrain_types[type].colour : map_unknown_colour);
}

std::uint32_t map_pixel(const dat::Region& region, const dat::LandBlock& block, int x, int y) {
    const int south_west = map_vertices_per_side * x + y;
    const int south_east = south_west + map_vertices_per_side;
    Vec3 colour = zero_vector;
    for (const int vertex : {south_west, south_west + 1, south_east, south_east + 1}) {
        colour += map_vertex_colour(region, block.terrain[vertex]) * 0.25f;
    }
    // Ground that rises towards the south-east faces the light.
    const float rise =
        region.land_height_table[block.height[south_east]] - region.land_height_table[block.height[south_west + 1]];
    const float light = std::isfinite(rise) ? std::clamp(1 + rise / (2 * land_cell_length), 0.5f, 1.4f) : 1;
    const glm::uvec3 lit(glm::min(colour * light, Vec3(255)));
    return 0xFF000000 | lit.x << 16 | lit.y << 8 | lit.z;
}

WorldMap blank_map(std::span<const DatId> records) {
    glm::ivec2 low(landblocks_per_side);
    glm::ivec2 high(-1);
    for (const DatId record : records) {
        const LandblockId id = CellId{record.value}.landblock();
        low = glm::min(low, {id.x(), id.y()});
        high = glm::max(high, {id.x(), id.y()});
    }
    const glm::ivec2 size = glm::max(high - low + 1, 0) * cells_per_side;
    return {{low.x * cells_per_side, low.y * cells_per_side},
            size.x,
            size.y,
            std::vector<std::uint32_t>(static_cast<std::size_t>(size.x) * size.y)};
}

bool is_dungeon_record(const dat::Source& source, std::span<const DatId> cells) {
    const auto info = load_if_sound<dat::LandBlockInfo>(source, CellId{cells.front().value}.landblock().info_record());
    return (!info || info->buildings.empty()) && std::ranges::none_of(cells, [&source](DatId id) {
               const auto cell = load_if_sound<dat::EnvCell>(source, id);
               return cell && cell->flags.has(dat::EnvCellFlag::SeenOutside);
           });
}

} // namespace

WorldMap world_map(const dat::Source& source, Progress& progress) {
    const dat::Region region = dat::load<dat::Region>(source, dat::region_id).value_or(dat::Region{});
    std::vector<DatId> records = dat::ids_of(source, dat::RecordType::LandBlock);
    std::erase_if(records, [](DatId record) {
        const LandblockId id = CellId{record.value}.landblock();
        return id.x() >= landblocks_per_side || id.y() >= landblocks_per_side;
    });
    WorldMap map = blank_map(records);
    progress.start(records.size());
    for (const DatId record : records) {
        progress.advance();
        const auto block = load_if_sound<dat::LandBlock>(source, record);
        const LandblockId id = CellId{record.value}.landblock();
        for (int cell = 0; block && cell < cells_per_side * cells_per_side; ++cell) {
            const int x = cell % cells_per_side;
            const int y = cell / cells_per_side;
            const int column = id.x() * cells_per_side + x - map.south_west.x;
            const int row = map.height - 1 - (id.y() * cells_per_side + y - map.south_west.y);
            map.pixels[static_cast<std::size_t>(row) * map.width + column] = map_pixel(region, *block, x, y);
        }
    }
    return map;
}

std::vector<Dungeon> find_dungeons(const dat::Source& source, Progress& progress) {
    const std::vector<DatId> cells = dat::ids_of(source, dat::RecordType::EnvCell);
    std::vector<Dungeon> dungeons;
    progress.start(cells.size());
    for (auto first = cells.begin(); first != cells.end();) {
        const LandblockId id = CellId{first->value}.landblock();
        const auto last = std::upper_bound(first, cells.end(), id.terrain_record());
        const std::span<const DatId> rooms(first, last);
        if (is_dungeon_record(source, rooms)) {
            dungeons.push_back({id, rooms.size()});
        }
        progress.advance(rooms.size());
        first = last;
    }
    return dungeons;
}

} // namespace sweepscope::draw
