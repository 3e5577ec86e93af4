#include "core/model/surfaces/cell_geometry.h"
#include "tests/tools/draw/demo_display_lists.h"

namespace sweepscope::draw {
namespace {

using test::demo_world;
using test::hamlet_block;
using test::hits_along;
using test::hits_under;
using test::is_near;
using test::scene_of;
using testing::Contains;
using testing::Field;
using testing::HasSubstr;

std::size_t count_pieces(const DisplayList& list, const std::function<bool(const Piece&)>& matches) {
    return std::ranges::count_if(list.pieces, matches);
}

auto tinted(Color color) {
    return [color](const Piece& piece) { return piece.look.tint.faded(1) == color; };
}

TEST(LevelScene, ARayMeetsTheRoofAndThenTheFloorAndNoTerrainIndoors) {
    const DisplayList list = scene_of(*demo_world(), hamlet_block);
    const std::vector<Hit> hits = hits_under(list, 83, 107.5f);
    ASSERT_GE(hits.size(), 2);
    EXPECT_EQ(hits[0].element.parent(), Element::of_part(test::cottage, 0));
    EXPECT_EQ(hits[1].element.kind, ElementKind::DrawnPolygon);
    EXPECT_EQ(hits[1].cell, test::front_room);
    EXPECT_THAT(hits[1].spot.point, is_near({83, 107.5f, 94}));
    EXPECT_THAT(hits[1].normal, is_near(unit_z));
    EXPECT_THAT(hits, testing::Not(Contains(Field(&Hit::element, Field(&Element::kind, ElementKind::Triangle)))));
    EXPECT_EQ(hits_under(list, 83, 100).at(0).element.kind, ElementKind::Triangle);
}

TEST(LevelScene, PickedCollisionPolygonsAreTheEnginesOwn) {
    const DisplayList list =
        scene_of(*demo_world(), test::dungeon_block, {.layers = {Layer::Collision}, .extent = Extent::Rooms});
    const std::shared_ptr<const Landblock> dungeon = demo_world()->landblock(test::dungeon_block);
    for (const EnvCell& room : dungeon->env_cells) {
        for (const Hit& hit : hits_along(list, cell_bounds(room).center(), {0.3f, 0.5f, -0.8f})) {
            if (!hit.element.object) {
                const EnvCell& owner = *dungeon->find_env_cell(hit.element.cell);
                const Vec3 local = owner.position.frame.globaltolocal(hit.spot.point);
                EXPECT_THAT(owner.shape->physics.find_polygon(hit.element.index)->nearest_point(local), is_near(local));
            }
        }
    }
    EXPECT_GE(list.pieces.size(), dungeon->env_cells.size());
}

TEST(LevelScene, ADungeonAndItsLandscapeAreNeverShownTogether) {
    const auto is_indoors = [](const Piece& piece) { return piece.cell.is_indoors(); };
    EXPECT_EQ(count_pieces(scene_of(*demo_world(), test::dungeon_block), is_indoors), 0);
    const DisplayList rooms = scene_of(*demo_world(), test::dungeon_block, {.extent = Extent::Rooms});
    EXPECT_EQ(count_pieces(rooms, is_indoors), rooms.pieces.size());
}

TEST(LevelScene, RampsAreColouredByTheRulesOwnLimit) {
    const auto ramp_colors = [](const Rules& rules) {
        std::map<int, Color> by_slope;
        for (const Batch& batch : bake(scene_of(*demo_world(), hamlet_block, {{Layer::Slope}, rules})).batches) {
            for (const MeshVertex& vertex : batch.vertices) {
                by_slope[static_cast<int>(slope_degrees(static_cast<float>(vertex.normal[2]) / 127))] = vertex.color;
            }
        }
        return by_slope;
    };
    const std::map<int, Color> retail = ramp_colors({});
    EXPECT_EQ(retail.at(46), colors::walkable);
    EXPECT_EQ(retail.at(50), colors::too_steep);
    EXPECT_EQ(retail.at(90), colors::wall);
    Rules strict;
    strict.walkable_too_strict = true;
    EXPECT_EQ(ramp_colors(strict).at(46), colors::too_steep);
}

TEST(LevelScene, EachLayerAddsItsOwnPieces) {
    const auto with = [](Layer layer, LandblockId id = hamlet_block) { return scene_of(*demo_world(), id, {{layer}}); };
    EXPECT_EQ(count_pieces(with(Layer::CellVolumes), tinted(colors::contact_plane)), 18);
    EXPECT_EQ(count_pieces(with(Layer::Portals), tinted(colors::portal)), 18);
    EXPECT_EQ(count_pieces(with(Layer::Water, LandblockId{0x3F3F}), tinted(colors::water)), 64);
    EXPECT_EQ(with(Layer::Grid).guides.lines.size(), 4 * 64);
    EXPECT_GT(count_pieces(with(Layer::RoundShapes), tinted(colors::round_shape)), 0);

    const auto is_scenery = [](const Piece& piece) {
        return piece.owner.object && piece.owner.object->source == ObjectSource::Scenery;
    };
    EXPECT_EQ(count_pieces(with(Layer::Drawn, LandblockId{0x3F40}), is_scenery), 0);
    EXPECT_GT(count_pieces(scene_of(*demo_world(), LandblockId{0x3F40}), is_scenery), 0);
}

TEST(LevelScene, AWallWithNoCollisionIsTheOnlyMismatchOfItsRoom) {
    const DisplayList list =
        scene_of(*demo_world(), test::faults_block, {.layers = {Layer::Mismatch}, .extent = Extent::Rooms});
    std::vector<Piece> marked;
    std::ranges::copy_if(list.pieces, std::back_inserter(marked),
                         [](const Piece& piece) { return piece.look.tint.a < 255 && !piece.owner.object; });
    ASSERT_EQ(marked.size(), 1);
    EXPECT_EQ(marked[0].cell, CellId{0x03400101});
    EXPECT_TRUE(tinted(colors::seen_only)(marked[0]));
    EXPECT_NEAR(marked[0].bounds.center().x, 1.7, 0.01);
}

TEST(LevelScene, AnInvisibleWallIsMarked) {
    const DatId wall{0x01000040};
    dat::GfxObj record = *dat::load<dat::GfxObj>(demo_world()->source(), wall);
    record.polygons.clear();
    record.drawing_bsp = {{dat::BspNode{}}};
    dat::MemorySource changes;
    changes.put(record);
    const auto unseen = [](const World& world) {
        return count_pieces(scene_of(world, hamlet_block, {{Layer::Mismatch}}), tinted(colors::collides_unseen));
    };
    EXPECT_EQ(unseen(*test::demo_world_with(changes)), unseen(*demo_world()) + 1);
}

TEST(LevelScene, AMissingModelGetsAMarkerThatCanBePicked) {
    const DisplayList list = scene_of(*demo_world(), test::faults_block, {.extent = Extent::Rooms});
    EXPECT_THAT(list.guides.labels, Contains(Field(&Label::text, "Missing 0x0100FFF0")));
    EXPECT_NEAR(hits_under(list, 30.8f, -10.05f).at(0).spot.point.z, 1.7, 0.1);
}

TEST(LevelScene, ADamagedSurfaceIsReportedOnceAndCostsNoGeometry) {
    dat::MemorySource changes;
    changes.put({dat::Kind::Portal, DatId{0x08000006}}, "cut");
    const DisplayList list = scene_of(*test::demo_world_with(changes), hamlet_block);
    EXPECT_THAT(list.problems, testing::ElementsAre(Field(&Problem::message, HasSubstr("0x08000006"))));
    EXPECT_EQ(list.pieces.size(), scene_of(*demo_world(), hamlet_block).pieces.size() + 1);
}

TEST(LevelScene, AWorldWithNoSurfacesShowsWhatCollides) {
    test::TestWorld world;
    world.add_static(world.add_gfx_obj(test::box_polygons(Box::around(zero_vector, 1))), Frame({50, 50, 0}));
    const Hit top = hits_under(scene_of(*world.build(), test::TestWorld::home), 50, 50).at(0);
    EXPECT_EQ(top.element.kind, ElementKind::PhysicsPolygon);
    EXPECT_FLOAT_EQ(top.spot.point.z, 1);
}

TEST(ModelScene, NamesThePartsAndShowsEveryShape) {
    const Assets assets(demo_world()->shared_source());
    const DisplayList door = model_display_list(*demo_world(), assets, DatId{0x02000005}, {});
    EXPECT_THAT(door.guides.labels, Contains(Field(&Label::text, "part 2 (BSP)")));
    EXPECT_EQ(count_pieces(door, [](const Piece& piece) { return piece.owner.kind == ElementKind::Sphere; }), 1);
    EXPECT_EQ(count_pieces(door, tinted(colors::contact_plane)), 3);
    EXPECT_THAT([&] { model_display_list(*demo_world(), assets, DatId{0x0200FFFF}, {}); },
                test::fails_with("0x0200FFFF"));
}

} // namespace
} // namespace sweepscope::draw
