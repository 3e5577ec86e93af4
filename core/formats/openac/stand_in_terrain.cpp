#include "core/formats/openac/stand_in_terrain.h"

#include "core/engine/dat/records_cell.h"
#include "core/engine/dat/records_region.h"
#include "core/engine/world/land_defs.h"

#include <algorithm>
#include <set>

namespace sweepscope::formats {
namespace {

constexpr int vertices_per_side = cells_per_side + 1;
// Terrain type 0 with the last scene slot, in which no Region has scenery.
constexpr std::uint16_t bare_ground = 0xF800;
constexpr dat::Colour stand_in_green = 0xFF5A6E50;

std::optional<int> grid_line(float coordinate) {
    constexpr float tolerance = 0.01f;
    const float line = std::round(coordinate / land_cell_length);
    if (line >= 0 && line <= cells_per_side && std::abs(coordinate - line * land_cell_length) <= tolerance) {
        return static_cast<int>(line);
    }
    return std::nullopt;
}

std::uint8_t nearest_height(const std::array<float, 256>& table, float height) {
    const auto gap = [height](float entry) { return std::abs(entry - height); };
    return static_cast<std::uint8_t>(std::ranges::min_element(table, {}, gap) - table.begin());
}

} // namespace

bool is_terrain_triangle(std::span<const Vec3> corners) {
    return corners.size() == 3 &&
           std::ranges::all_of(corners, [](const Vec3& corner) { return grid_line(corner.x) && grid_line(corner.y); });
}

void StandInTerrain::add_triangle(LandblockId landblock, std::span<const Vec3> corners) {
    for (const Vec3& corner : corners) {
        blocks_[landblock].known.emplace(*grid_line(corner.x) * vertices_per_side + *grid_line(corner.y), corner.z);
    }
}

void StandInTerrain::require(LandblockId landblock, float height) {
    blocks_.try_emplace(landblock, Block{{}, height});
}

float StandInTerrain::Block::height_at(int vertex) const {
    const auto distance_squared = [vertex](const auto& entry) {
        const int x = entry.first / vertices_per_side - vertex / vertices_per_side;
        const int y = entry.first % vertices_per_side - vertex % vertices_per_side;
        return x * x + y * y;
    };
    return known.empty() ? level : std::ranges::min_element(known, {}, distance_squared)->second;
}

std::array<float, 256> StandInTerrain::height_table() const {
    std::set<float> distinct;
    for (const auto& [id, block] : blocks_) {
        for (int vertex = 0; vertex < vertices_per_side * vertices_per_side; ++vertex) {
            distinct.insert(block.height_at(vertex));
        }
    }
    // The game has 256 heights, so this keeps every one that it can have given.
    const std::vector<float> heights(distinct.begin(), distinct.end());
    std::array<float, 256> table{};
    for (std::size_t i = 0; i < table.size(); ++i) {
        table.at(i) = heights[i * heights.size() / table.size()];
    }
    return table;
}

void StandInTerrain::write(dat::MemorySource& records, const dat::Source* dats) const {
    if (empty()) {
        return;
    }
    std::optional<dat::Region> region = dats ? dat::load<dat::Region>(*dats, dat::region_id) : std::nullopt;
    if (!region) {
        region.emplace();
        region->name = "Stand-in";
        region->land_height_table = height_table();
        region->terrain_types.push_back({"Stand-in", stand_in_green});
        records.put(*region);
    }
    for (const auto& [id, block] : blocks_) {
        const bool has_info = records.contains(dat::Kind::Cell, id.info_record()) ||
                              (dats && dats->contains(dat::Kind::Cell, id.info_record()));
        dat::LandBlock record{id.terrain_record(), has_info ? 1U : 0U};
        record.terrain.fill(bare_ground);
        for (int vertex = 0; vertex < std::ssize(record.height); ++vertex) {
            record.height.at(vertex) = nearest_height(region->land_height_table, block.height_at(vertex));
        }
        records.put(record);
    }
}

} // namespace sweepscope::formats
