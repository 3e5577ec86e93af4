#include "core/model/surfaces/collision_geometry.h"
#include "core/tools/draw/highlight.h"
#include "tests/tools/draw/demo_display_lists.h"

namespace sweepscope::draw {
namespace {

using test::hamlet_block;
using test::is_near;

class Highlight : public testing::Test {
protected:
    static constexpr ObjectId door{0x80000001};
    static constexpr ObjectId giant{0x80000002};

    Overlay drawn(const Element& element) {
        Overlay overlay{hamlet_block};
        add_element(overlay, view, objects, element, {});
        return overlay;
    }

    WorldView view{*test::demo_world()};
    DynamicObjects objects = force_spawns(
        view, std::array{Spawn{door, "door", DatId{0x02000005}, {CellId{0x40400100}, Frame({83, 105.8f, 94})}},
                         Spawn{giant, "giant", DatId{0x02000001}, {CellId{0x4040001D}, Frame({83, 100, 94})}, 2}});
};

TEST_F(Highlight, WhateverIsPickedIsDrawnThroughThePickedSpot) {
    const Layers layers{Layer::Drawn, Layer::Collision, Layer::Portals, Layer::RoundShapes, Layer::Scenery};
    const DisplayList list = test::scene_of(view.world(), hamlet_block, {layers});
    std::set<ElementKind> kinds;
    for (int step = 0; step < 60; ++step) {
        const Vec3 from{78 + 0.2f * static_cast<float>(step), 100, 97};
        for (const Hit& hit : test::hits_along(list, from, {0.05f, 1, step % 2 == 0 ? -0.3f : -0.6f})) {
            kinds.insert(hit.element.kind);
            EXPECT_TRUE(drawn(hit.element).bounds().overlaps(Box::around(hit.spot.point, 0.01f)))
                << describe(hit.element);
        }
    }
    EXPECT_THAT(kinds, testing::IsSupersetOf({ElementKind::DrawnPolygon, ElementKind::PhysicsPolygon,
                                              ElementKind::Triangle, ElementKind::Portal}));
}

TEST_F(Highlight, AScaledObjectsSpheresAreScaled) {
    const Box head = drawn(Element::of(giant).member(ElementKind::Sphere, 1)).bounds();
    EXPECT_THAT(head.center(), is_near({83, 100, 96.7f}));
    EXPECT_THAT(head.size(), is_near(Vec3(1.92f)));
}

TEST_F(Highlight, WhatIsNotThereIsNotDrawnAndIsNowhere) {
    EXPECT_TRUE(drawn(Element::of_part(ObjectRef::spawn(door), 99).member(ElementKind::PhysicsPolygon, 0)).empty());
    EXPECT_TRUE(drawn(Element::of(test::cellar).member(ElementKind::Portal, 99)).empty());
    for (const Element& nothing : {Element{}, Element::of(ObjectId{7}), Element::of(CellId{0x40400FFF}),
                                   Element::of(LandblockId{0x7777}), Element::of(DatId{0x08000001})}) {
        EXPECT_TRUE(drawn(nothing).empty());
        EXPECT_FALSE(whereabouts(view, objects, nothing));
    }
}

TEST_F(Highlight, ABuildingIsLookedAtFromInsideItsDoor) {
    EXPECT_EQ(whereabouts(view, objects, Element::of(test::cottage))->cell, CellId{0x40400100});
}

TEST_F(Highlight, CollisionGeometryIsGroupedByPart) {
    const std::vector<CollisionGroup> groups =
        collision_geometry(view, objects, Element::of(door), LandblockId{0x3F40});
    ASSERT_EQ(groups.size(), 3);
    EXPECT_EQ(groups[1].owner, Element::of_part(ObjectRef::spawn(door), 1));
    EXPECT_EQ(groups[0].polygons.size(), 6);
    EXPECT_NEAR(groups[0].polygons[0][0].x, 192 + 83, 1.1);
}

TEST_F(Highlight, ALandblocksCollisionGeometryHasItsCellsShellsAndSpawns) {
    const std::vector<CollisionGroup> groups =
        collision_geometry(view, objects, Element::of(hamlet_block), hamlet_block);
    for (const Element& owner :
         {Element::of(CellId{0x40400001}), Element::of(test::cellar), Element::of_part(test::cottage, 0),
          Element::of(giant).member(ElementKind::Sphere, 0)}) {
        EXPECT_THAT(groups, testing::Contains(testing::Field(&CollisionGroup::owner, owner))) << describe(owner);
    }
}

} // namespace
} // namespace sweepscope::draw
