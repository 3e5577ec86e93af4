#include "core/tools/draw/terrain_blend.h"

#include "core/base/lookup.h"
#include "core/engine/world/terrain.h"

#include <algorithm>

namespace sweepscope::draw {
namespace {

constexpr std::uint32_t all_corners = 15;
constexpr std::uint32_t road_type = dat::TMTerrainDesc::road;

std::size_t first_mask(std::uint32_t pcode, std::size_t count) {
    const std::uint32_t hash = 1379576222U * pcode - 1372186442U;
    return static_cast<std::size_t>(std::uint64_t{hash} * count >> 32);
}

std::optional<TerrainOverlay> fit(const dat::AlphaMap& map, std::uint32_t type, std::uint32_t corners) {
    std::uint32_t code = map.code;
    for (int turns = 0; turns < 4; ++turns) {
        if (code == corners) {
            return TerrainOverlay{type, map.texture, turns};
        }
        code = code * 2 >= 16 ? code * 2 - 15 : code * 2;
    }
    return std::nullopt;
}

std::uint32_t base_type_of(const std::array<std::uint32_t, 4>& types) {
    const auto* repeated = find_where(types, [&](auto type) { return std::ranges::count(types, type) > 1; });
    return repeated ? *repeated : types[0];
}

void add_terrain_overlays(TerrainRecipe& recipe, const dat::TexMerge& merge, const std::array<std::uint32_t, 4>& types,
                          std::uint32_t pcode) {
    for (std::size_t corner = 0; corner < 4; ++corner) {
        const std::uint32_t type = types[corner];
        if (type == recipe.base) {
            continue;
        }
        const bool is_side = corner < 3 && types[corner + 1] == type;
        const std::uint32_t code = (is_side ? 3U : 1U) << corner;
        corner += is_side ? 1 : 0;
        const std::vector<dat::AlphaMap>& maps = is_side ? merge.side_maps : merge.corner_maps;
        if (const auto overlay = maps.empty() ? std::nullopt : fit(maps[first_mask(pcode, maps.size())], type, code)) {
            recipe.overlays.push_back(*overlay);
        }
    }
}

/// Three corners are drawn as the two edges that they span.
std::vector<std::uint32_t> road_codes(std::uint32_t corners) {
    switch (corners) {
    case 0:
        return {};
    case 7:
        return {3, 6};
    case 11:
        return {9, 3};
    case 13:
        return {9, 12};
    case 14:
        return {6, 12};
    default:
        return {corners};
    }
}

void add_road_overlay(TerrainRecipe& recipe, std::span<const dat::AlphaMap> maps, std::uint32_t code,
                      std::uint32_t pcode) {
    for (std::size_t tried = 0; tried < maps.size(); ++tried) {
        if (const auto overlay = fit(maps[(first_mask(pcode, maps.size()) + tried) % maps.size()], road_type, code)) {
            recipe.overlays.push_back(*overlay);
            return;
        }
    }
}

} // namespace

std::uint32_t terrain_pcode(const CornerWords& corners) {
    std::uint32_t pcode = 1U << 28;
    for (std::uint32_t i = 0; i < 4; ++i) {
        pcode |= TerrainVertex{corners[i]}.road() << (26 - 2 * i) | TerrainVertex{corners[i]}.type() << (15 - 5 * i);
    }
    return pcode;
}

TerrainRecipe terrain_recipe(const dat::TexMerge& merge, const CornerWords& corners) {
    std::array<std::uint32_t, 4> types{};
    std::uint32_t roads = 0;
    for (std::size_t i = 0; i < 4; ++i) {
        types[i] = TerrainVertex{corners[i]}.type();
        roads |= TerrainVertex{corners[i]}.road() != 0 ? 1U << i : 0;
    }
    if (roads == all_corners) {
        return {road_type, {}};
    }
    const std::uint32_t pcode = terrain_pcode(corners);
    TerrainRecipe recipe{base_type_of(types), {}};
    add_terrain_overlays(recipe, merge, types, pcode);
    for (const std::uint32_t code : road_codes(roads)) {
        add_road_overlay(recipe, merge.road_maps, code, pcode);
    }
    return recipe;
}

glm::vec2 turned_uv(const glm::vec2& uv, int turns) {
    glm::vec2 turned = uv;
    for (int turn = 0; turn < turns; ++turn) {
        turned = {1 - turned.y, turned.x};
    }
    return turned;
}

} // namespace sweepscope::draw
