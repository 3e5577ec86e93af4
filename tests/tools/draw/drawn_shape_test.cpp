#include "core/model/surfaces/drawn_shape.h"
#include "tests/tools/draw/demo_display_lists.h"

namespace sweepscope::draw {
namespace {

using testing::ElementsAre;

class DrawnShape : public testing::Test {
protected:
    static constexpr DatId brick{0x08000001};
    static constexpr DatId paint{0x08000002};

    Shape shape_of(const std::vector<dat::Polygon>& polygons, bool hides_plain = false) const {
        return drawn_shape(
            {vertices_, polygons, std::array{brick, paint}, hides_plain}, [](DatId surface, bool repeat) {
                return std::make_shared<const Skin>(Skin{.material = {.repeat = repeat}, .is_plain = surface == paint});
            });
    }

private:
    dat::VertexArray vertices_{{{0, {0, 0, 0}, unit_z, {{0.1f, 0.1f}, {0.2f, 0.2f}}},
                                {1, {1, 0, 0}, unit_z, {{0.3f, 0.3f}}},
                                {2, {0, 1, 0}, unit_z, {}}}};
};

TEST_F(DrawnShape, AUvBelongsToItsOwnVertexAndIsZeroOutOfRange) {
    const Shape shape = shape_of({{.vertex_ids = {0, 1, 2}, .pos_uv = {1, 0, 7}}});
    EXPECT_THAT(shape.faces.at(0).uvs, ElementsAre(glm::vec2(0.2f), glm::vec2(0.3f), glm::vec2(0)));
}

TEST_F(DrawnShape, ABackIsReversedAndMayHaveItsOwnSurface) {
    const Shape shape = shape_of({{.sides_type = dat::Sides::OwnBack,
                                   .neg_surface = 1,
                                   .vertex_ids = {0, 1, 2},
                                   .pos_uv = {0, 0, 0},
                                   .neg_uv = {1, 0, 0}}});
    const Face& back = shape.faces.at(1);
    EXPECT_EQ(back.normal, -unit_z);
    EXPECT_THAT(back.normals, testing::Each(-unit_z));
    EXPECT_EQ(back.uvs.back(), glm::vec2(0.2f));
    EXPECT_TRUE(back.skin->is_plain);
}

TEST_F(DrawnShape, ASurfaceRepeatsEverywhereIfAnyPolygonAsks) {
    const Shape shape = shape_of({{.vertex_ids = {0, 1, 2}},
                                  {.stippling = {dat::Stippling::RepeatPos}, .vertex_ids = {0, 1, 2}},
                                  {.pos_surface = 1, .vertex_ids = {0, 1, 2}}});
    EXPECT_TRUE(shape.faces.at(0).skin->material.repeat);
    EXPECT_FALSE(shape.faces.at(2).skin->material.repeat);
}

TEST_F(DrawnShape, RoomsHidePlainSurfacesAndNothingDrawsAPolygonOfNoArea) {
    const std::vector<dat::Polygon> polygons{{.pos_surface = 1, .vertex_ids = {0, 1, 2}}, {.vertex_ids = {0, 1, 1}}};
    EXPECT_EQ(shape_of(polygons).faces.size(), 1);
    EXPECT_EQ(shape_of(polygons, true).faces.size(), 0);
}

TEST(Assets, EverySurfaceOfTheGalleryLoadsWithItsBlend) {
    const Assets assets(test::demo_world()->shared_source());
    const ShapePtr gallery = assets.part_shape(DatId{0x01000023}, DatId{0x01000023}, false);
    std::set<Blend> blends;
    for (const Face& face : gallery->faces) {
        blends.insert(face.skin->material.blend);
        EXPECT_NE(face.skin->is_plain, face.skin->material.texture != nullptr);
    }
    EXPECT_THAT(gallery->faults, testing::IsEmpty());
    EXPECT_THAT(blends, ElementsAre(Blend::Opaque, Blend::Cutout, Blend::Alpha, Blend::Additive));
}

TEST(Assets, AShapeIsSharedWhileItIsHeldAndFreedAfter) {
    const Assets assets(test::demo_world()->shared_source());
    ShapePtr room = assets.room_shape(test::cellar);
    EXPECT_EQ(assets.room_shape(test::cellar), room);
    const std::weak_ptr<const dat::Image> texture = room->faces.at(0).skin->material.texture;
    EXPECT_FALSE(texture.expired());
    room.reset();
    EXPECT_TRUE(texture.expired());
}

TEST(Assets, AnEditorsMarkerIsNotDrawn) {
    const DatId crag{0x01000022};
    const dat::Source& source = test::demo_world()->source();
    auto degrades = *dat::load<dat::GfxObjDegradeInfo>(source, dat::load<dat::GfxObj>(source, crag)->degrade_id);
    degrades.levels.at(0).distances[2] = 0;
    dat::MemorySource changes;
    changes.put(degrades);
    EXPECT_EQ(Assets(test::demo_world()->shared_source()).part_shape(crag, crag, false)->faces.size(), 135);
    EXPECT_EQ(Assets(test::demo_world_with(changes)->shared_source()).part_shape(crag, crag, false)->faces.size(), 0);
}

} // namespace
} // namespace sweepscope::draw
