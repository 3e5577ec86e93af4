#include "core/tools/draw/terrain_painter.h"

#include "core/engine/dat/texture.h"
#include "core/engine/world/land_defs.h"
#include "core/engine/world/terrain.h"

#include <glm/vec4.hpp>

namespace sweepscope::draw {
namespace {

/// The tiles stand in one column, so a landblock's 64 are 8,192 texels tall at most.
constexpr int tile_side = 128;
constexpr int road_channel = 3;

float sample_mask(const dat::Image& mask, const glm::vec2& uv) {
    const glm::vec2 last(mask.width - 1, mask.height - 1);
    const glm::vec2 at = glm::clamp(uv * (last + 1.f) - 0.5f, glm::vec2(0), last);
    const glm::ivec2 low(at);
    const glm::ivec2 high(glm::min(glm::vec2(low) + 1.f, last));
    const glm::vec2 share = at - glm::vec2(low);
    const auto texel = [&](int x, int y) {
        return static_cast<float>(mask.rgba[std::size_t{4} * (y * mask.width + x)]);
    };
    return glm::mix(glm::mix(texel(low.x, low.y), texel(high.x, low.y), share.x),
                    glm::mix(texel(low.x, high.y), texel(high.x, high.y), share.x), share.y) /
           255;
}

/// Each terrain overlay has a channel of its own, and the roads share the last.
int channel_of(const TerrainRecipe& recipe, std::size_t overlay) {
    return recipe.overlays[overlay].type == dat::TMTerrainDesc::road ? road_channel : static_cast<int>(overlay);
}

Color channel_selector(int channel) {
    const auto level = [channel](int of) { return static_cast<std::uint8_t>(channel == of ? 255 : 0); };
    return {level(0), level(1), level(2), level(3)};
}

} // namespace

TerrainPainter::TerrainPainter(const World& world, const Assets& assets, LandblockId landblock, bool textured)
    : assets_(assets), region_(world.region()),
      record_(dat::load<dat::LandBlock>(world.source(), landblock.terrain_record()).value_or(dat::LandBlock{})) {
    if (!textured || !region_ || region_->tex_merge.terrain_desc.empty()) {
        return;
    }
    plan_paintings();
    auto weights = std::make_shared<dat::Image>(dat::Image{tile_side, tile_side * tile_count_, {}});
    weights->rgba.resize(std::size_t{4} * weights->width * weights->height);
    for (auto& [pcode, painting] : paintings_) {
        if (!painting.recipe.overlays.empty()) {
            paint_weights(painting, *weights);
        }
        make_coats(painting, weights);
    }
}

std::vector<Shape> TerrainPainter::paint(const LandCell& cell, const Shape& bare) const {
    const int index = cell.id().number() - 1;
    const auto found = paintings_.find(terrain_pcode(corner_words(index)));
    const Painting painting = found == paintings_.end() ? Painting{.coats = {plain_coat(index)}} : found->second;
    const Vec3 north_west = cell.position.frame.origin + Vec3(-1, 1, 0) * (land_cell_length / 2);

    std::vector<Shape> shapes;
    for (const std::shared_ptr<const Skin>& coat : painting.coats) {
        for (Face& face : shapes.emplace_back(bare).faces) {
            face.skin = coat;
            for (const Vec3& corner : face.corners) {
                const glm::vec2 uv = glm::vec2(corner.x - north_west.x, north_west.y - corner.y) / land_cell_length;
                // The cell's edges fall on the middles of its tile's outer texels, so no other tile bleeds in.
                const glm::vec2 texel = uv * float{tile_side - 1} + glm::vec2(0.5f, 0.5 + painting.tile * tile_side);
                face.uvs.push_back(coat->material.weights ? texel / glm::vec2(tile_side, tile_side * tile_count_)
                                                          : uv * coat->material.tiling);
            }
        }
    }
    return shapes;
}

CornerWords TerrainPainter::corner_words(int cell_index) const {
    const int south_west = 9 * (cell_index / cells_per_side) + cell_index % cells_per_side;
    const auto& words = record_.terrain;
    return {words[south_west], words[south_west + 9], words[south_west + 10], words[south_west + 1]};
}

const dat::TMTerrainDesc& TerrainPainter::description_of(std::uint32_t type) const {
    const std::vector<dat::TMTerrainDesc>& all = region_->tex_merge.terrain_desc;
    const auto found = std::ranges::find(all, type, &dat::TMTerrainDesc::terrain_type);
    return found == all.end() ? all.front() : *found;
}

bool TerrainPainter::load_image(DatId texture) {
    const auto [entry, is_new] = images_.try_emplace(texture);
    if (is_new) {
        entry->second = assets_.image(texture);
        if (!entry->second) {
            faults_.push_back({texture, fmt::format("Terrain texture {} is missing or cannot be read", texture)});
        }
    }
    return entry->second != nullptr;
}

void TerrainPainter::plan_paintings() {
    for (int index = 0; index < cells_per_side * cells_per_side; ++index) {
        const CornerWords corners = corner_words(index);
        TerrainRecipe recipe = terrain_recipe(region_->tex_merge, corners);
        if (paintings_.contains(terrain_pcode(corners)) || !load_image(description_of(recipe.base).texture)) {
            continue;
        }
        std::erase_if(recipe.overlays, [this](const TerrainOverlay& overlay) {
            return !load_image(overlay.mask) || !load_image(description_of(overlay.type).texture);
        });
        const int tile = recipe.overlays.empty() ? 0 : tile_count_++;
        paintings_[terrain_pcode(corners)] = {std::move(recipe), tile, {}};
    }
}

void TerrainPainter::paint_weights(const Painting& painting, dat::Image& weights) const {
    std::vector<glm::vec4> tile(std::size_t{tile_side} * tile_side, glm::vec4(0));
    for (std::size_t i = 0; i < painting.recipe.overlays.size(); ++i) {
        const TerrainOverlay& overlay = painting.recipe.overlays[i];
        const dat::Image& mask = *images_.at(overlay.mask);
        const int channel = channel_of(painting.recipe, i);
        for (int at = 0; at < tile_side * tile_side; ++at) {
            const glm::vec2 uv = glm::vec2(at % tile_side, at / tile_side) / float{tile_side - 1};
            const float beneath = sample_mask(mask, turned_uv(uv, overlay.turns));
            tile[at] *= beneath;
            tile[at][channel] += 1 - beneath;
        }
    }
    std::size_t at = 4 * tile.size() * painting.tile;
    for (const glm::vec4& texel : tile) {
        for (int channel = 0; channel < 4; ++channel) {
            weights.rgba[at++] = static_cast<std::uint8_t>(texel[channel] * 255);
        }
    }
}

void TerrainPainter::make_coats(Painting& painting, const ImagePtr& weights) const {
    const TerrainRecipe& recipe = painting.recipe;
    const auto add = [&](std::uint32_t type, Blend blend, Color color) {
        const dat::TMTerrainDesc& description = description_of(type);
        const Material material{.texture = images_.at(description.texture),
                                .blend = blend,
                                .weights = blend == Blend::Opaque ? nullptr : weights,
                                .tiling = static_cast<float>(std::max(description.tiling, 1U))};
        painting.coats.push_back(std::make_shared<const Skin>(Skin{material, color}));
    };
    add(recipe.base, recipe.overlays.empty() ? Blend::Opaque : Blend::TerrainBase, {});
    for (std::size_t i = 0; i < recipe.overlays.size(); ++i) {
        if (i == 0 || channel_of(recipe, i) != channel_of(recipe, i - 1)) {
            add(recipe.overlays[i].type, Blend::TerrainLayer, channel_selector(channel_of(recipe, i)));
        }
    }
}

std::shared_ptr<const Skin> TerrainPainter::plain_coat(int cell_index) const {
    const std::uint32_t type = TerrainVertex{corner_words(cell_index)[0]}.type();
    const bool is_known = region_ && type < region_->terrain_types.size();
    return std::make_shared<const Skin>(
        Skin{.color = is_known ? Color::rgb(region_->terrain_types[type].colour) : colors::terrain});
}

} // namespace sweepscope::draw
