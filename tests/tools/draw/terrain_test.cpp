#include "core/engine/dat/texture.h"
#include "core/tools/draw/terrain_blend.h"
#include "tests/tools/draw/demo_display_lists.h"

namespace sweepscope::draw {
namespace {

using testing::ElementsAre;

constexpr DatId corner_mask{0x05000100};
constexpr DatId side_mask{0x05000101};
constexpr DatId road_edge_mask{0x05000102};
constexpr DatId road_end_mask{0x05000103};
constexpr std::uint32_t road = dat::TMTerrainDesc::road;

TerrainRecipe recipe_of(const std::array<int, 4>& types, const std::array<int, 4>& roads = {}) {
    const dat::TexMerge merge{.corner_maps = {{8, corner_mask}},
                              .side_maps = {{9, side_mask}},
                              .road_maps = {{9, road_edge_mask}, {8, road_end_mask}}};
    CornerWords words{};
    for (std::size_t i = 0; i < 4; ++i) {
        words[i] = static_cast<std::uint16_t>(types[i] << 2 | roads[i]);
    }
    return terrain_recipe(merge, words);
}

TEST(TerrainRecipe, ThePcodePacksRoadsAndTypes) {
    EXPECT_EQ(terrain_pcode({1 << 2 | 1, 2 << 2, 3 << 2 | 2, 4 << 2 | 0xF800}),
              (1U << 28) + (1U << 26) + (2U << 22) + (1U << 15) + (2U << 10) + (3U << 5) + 4);
}

TEST(TerrainRecipe, FourTypesAreTheSouthWestsUnderThreeCorners) {
    const TerrainRecipe recipe = recipe_of({1, 2, 3, 4});
    EXPECT_EQ(recipe.base, 1);
    EXPECT_THAT(recipe.overlays, ElementsAre(TerrainOverlay{2, corner_mask, 2}, TerrainOverlay{3, corner_mask, 3},
                                             TerrainOverlay{4, corner_mask, 0}));
}

TEST(TerrainRecipe, TheBaseIsTheFirstTypeThatRepeats) {
    EXPECT_EQ(recipe_of({1, 2, 3, 2}).base, 2);
    EXPECT_THAT(recipe_of({5, 5, 5, 5}).overlays, testing::IsEmpty());
}

TEST(TerrainRecipe, OnlyConsecutiveCornersMergeIntoASide) {
    EXPECT_THAT(recipe_of({1, 1, 2, 2}).overlays, ElementsAre(TerrainOverlay{2, side_mask, 3}));
    EXPECT_THAT(recipe_of({1, 2, 1, 2}).overlays,
                ElementsAre(TerrainOverlay{2, corner_mask, 2}, TerrainOverlay{2, corner_mask, 0}));
}

TEST(TerrainRecipe, RoadsTakeTheFirstMaskThatFits) {
    EXPECT_EQ(recipe_of({1, 2, 3, 4}, {1, 1, 2, 3}).base, road);
    EXPECT_THAT(recipe_of({1, 1, 1, 1}, {1, 0, 0, 0}).overlays, ElementsAre(TerrainOverlay{road, road_end_mask, 1}));
    EXPECT_THAT(recipe_of({1, 1, 1, 1}, {1, 1, 1, 0}).overlays,
                ElementsAre(TerrainOverlay{road, road_edge_mask, 1}, TerrainOverlay{road, road_edge_mask, 2}));
    EXPECT_THAT(recipe_of({1, 1, 1, 1}, {1, 0, 1, 0}).overlays, testing::IsEmpty());
}

TEST(TerrainRecipe, MasksTurnByQuarters) {
    EXPECT_EQ(turned_uv({0.25f, 0.125f}, 1), glm::vec2(0.875f, 0.25f));
    EXPECT_EQ(turned_uv({0.25f, 0.125f}, 2), glm::vec2(0.75f, 0.875f));
    EXPECT_EQ(turned_uv({0.25f, 0.125f}, 3), glm::vec2(0.125f, 0.75f));
}

/// How much of a layer shows at each corner of its faces, by position.
std::map<std::pair<float, float>, int> layer_weights(const DisplayList& list) {
    std::map<std::pair<float, float>, int> weights;
    for (const Batch& batch : bake(list).batches) {
        for (const MeshVertex& vertex :
             batch.material.blend == Blend::TerrainLayer ? batch.vertices : std::vector<MeshVertex>{}) {
            const dat::Image& image = *batch.material.weights;
            const glm::ivec2 texel(vertex.uv * glm::vec2(image.width, image.height));
            weights[{vertex.position.x, vertex.position.y}] =
                image.rgba.at(std::size_t{4} * (texel.y * image.width + texel.x));
        }
    }
    return weights;
}

TEST(TerrainPainter, AnOverlayShowsRoundItsOwnVertexAndNowhereElse) {
    dat::LandBlock record{.id = LandblockId{0x2020}.terrain_record()};
    record.terrain.fill(1 << 2);
    record.terrain[9 * 2 + 3] = 10 << 2;
    dat::MemorySource changes;
    changes.put(record);

    const auto weights = layer_weights(test::scene_of(*test::demo_world_with(changes), LandblockId{0x2020}));
    EXPECT_EQ(weights.size(), 9);
    for (const auto& [position, weight] : weights) {
        EXPECT_NEAR(weight, position == std::pair(48.f, 72.f) ? 255 : 0, 20)
            << position.first << ", " << position.second;
    }
}

} // namespace
} // namespace sweepscope::draw
