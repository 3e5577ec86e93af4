#include "core/engine/world/terrain.h"

#include "core/engine/dat/records_cell.h"
#include "core/engine/dat/records_region.h"

#include <algorithm>

namespace sweepscope {
namespace {

std::size_t vertex_index(int x, int y) {
    return static_cast<std::size_t>(x) * (cells_per_side + 1) + y;
}

TerrainTriangle make_triangle(const Vec3& a, const Vec3& b, const Vec3& c) {
    const std::array corners{a, b, c};
    return {corners, make_plane(corners).value_or(Plane{unit_z, 0})};
}

std::array<TerrainTriangle, 2> make_triangles(const dat::LandBlock& block, const dat::Region& region, CellId cell) {
    const LandCoord coord = LandCoord::of(cell);
    const auto corner = [&](int east, int north) {
        const int x = coord.x % cells_per_side + east;
        const int y = coord.y % cells_per_side + north;
        return Vec3(static_cast<float>(x) * land_cell_length, static_cast<float>(y) * land_cell_length,
                    region.land_height_table[block.height[vertex_index(x, y)]]);
    };
    const Vec3 south_west = corner(0, 0);
    const Vec3 south_east = corner(1, 0);
    const Vec3 north_east = corner(1, 1);
    const Vec3 north_west = corner(0, 1);
    if (diagonal_hash(coord) >> 31 != 0) {
        return {make_triangle(south_west, south_east, north_east), make_triangle(south_west, north_east, north_west)};
    }
    return {make_triangle(south_west, south_east, north_west), make_triangle(north_east, north_west, south_east)};
}

void mark_water(LandCell& cell, const dat::LandBlock& block, int x, int y) {
    int wet = 0;
    for (int east = 0; east < 2; ++east) {
        for (int north = 0; north < 2; ++north) {
            cell.wet_corners[east][north] = TerrainVertex::at(block, x + east, y + north).is_water();
            wet += cell.wet_corners[east][north] ? 1 : 0;
        }
    }
    if (wet > 0) {
        cell.water = wet == 4 ? WaterType::Entire : WaterType::Partial;
    }
}

} // namespace

TerrainVertex TerrainVertex::at(const dat::LandBlock& block, int x, int y) {
    return {block.terrain[vertex_index(x, y)]};
}

std::uint32_t diagonal_hash(LandCoord cell) {
    const auto x = static_cast<std::uint32_t>(cell.x);
    const auto y = static_cast<std::uint32_t>(cell.y);
    return y * (214614067 * x + 1813693831) - 1109124029 * x - 1369149221;
}

std::vector<LandCell> make_land_cells(const dat::LandBlock& block, const dat::Region& region) {
    const LandblockId landblock = CellId{block.id.value}.landblock();
    const bool open_sea =
        std::ranges::all_of(block.terrain, [](std::uint16_t word) { return TerrainVertex{word}.is_water(); });
    std::vector<LandCell> cells;
    cells.reserve(std::size_t{cells_per_side} * cells_per_side);
    for (int x = 0; x < cells_per_side; ++x) {
        for (int y = 0; y < cells_per_side; ++y) {
            LandCell cell;
            cell.index = static_cast<std::uint32_t>(cells.size());
            const Vec3 center = Vec3(static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f, 0) * land_cell_length;
            cell.position = {CellId::in(landblock, cell.index + 1), Frame(center)};
            cell.triangles = make_triangles(block, region, cell.id());
            cell.open_sea = open_sea;
            mark_water(cell, block, x, y);
            cells.push_back(cell);
        }
    }
    return cells;
}

bool on_road(const dat::LandBlock& block, float road_width, const Vec3& point) {
    const int x = std::min(whole_cells(point.x), cells_per_side - 1);
    const int y = std::min(whole_cells(point.y), cells_per_side - 1);
    const float u = point.x - static_cast<float>(x) * land_cell_length;
    const float v = point.y - static_cast<float>(y) * land_cell_length;
    const bool south_west = TerrainVertex::at(block, x, y).road() != 0;
    const bool south_east = TerrainVertex::at(block, x + 1, y).road() != 0;
    const bool north_east = TerrainVertex::at(block, x + 1, y + 1).road() != 0;
    const bool north_west = TerrainVertex::at(block, x, y + 1).road() != 0;
    const float side = land_cell_length;

    // A road runs along each edge that has one at both ends.
    const bool west = south_west && north_west;
    const bool east = south_east && north_east;
    const bool south = south_west && south_east;
    const bool north = north_west && north_east;
    if (west || east || south || north) {
        return (west && east) || (west && u < road_width) || (east && u > side - road_width) ||
               (south && v < road_width) || (north && v > side - road_width);
    }

    // Otherwise it follows a diagonal, or ends at a corner.
    if (south_west && north_east) {
        return std::abs(u - v) < road_width;
    }
    if (south_east && north_west) {
        return std::abs(u + v - side) < road_width;
    }
    return (south_west && u + v < road_width) || (south_east && side - u + v < road_width) ||
           (north_east && 2 * side - u - v < road_width) || (north_west && side + u - v < road_width);
}

} // namespace sweepscope
