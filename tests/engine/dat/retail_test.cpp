// These run only when SWEEPSCOPE_RETAIL_DATS names a folder with the end-of-retail dats. The values are those that
// other projects have published. The cell dat differs between users, so its totals are reported and not required.
#include "core/base/files.h"
#include "core/engine/dat/folder.h"
#include "core/engine/dat/records.h"
#include "core/engine/dat/verify.h"
#include "core/engine/world/cell_list.h"
#include "tests/engine/dat/digests.h"
#include "tests/support/matchers.h"

#include <cstdlib>

namespace sweepscope::dat {
namespace {

using testing::ElementsAre;

class RetailDats : public testing::Test {
protected:
    void SetUp() override {
        const char* path = std::getenv("SWEEPSCOPE_RETAIL_DATS");
        if (!path || *path == '\0') {
            GTEST_SKIP() << "SWEEPSCOPE_RETAIL_DATS is not set";
        }
        folder = std::make_shared<const Folder>(path_from_utf8(path));
        ASSERT_EQ(folder->files()[0]->iteration(), 2072) << "this is not the end-of-retail portal dat";
        ASSERT_EQ(folder->files()[1]->iteration(), 982) << "this is not the end-of-retail cell dat";
    }

    template <class Record>
    Record record(std::uint32_t id) const {
        return load<Record>(*folder, {id}).value();
    }

    std::shared_ptr<const Folder> folder;
};

TEST_F(RetailDats, EveryRecordParsesExactly) {
    for (const DatFile* file : folder->files()) {
        Progress progress;
        const DamageReport verdict = verify(*file, progress);
        for (const auto* complaints : {&verdict.damaged, &verdict.warnings}) {
            EXPECT_EQ(complaints->size(), 0) << "the first is: " << complaints->front().message;
        }
    }
}

TEST_F(RetailDats, HaveThePublishedCounts) {
    using enum RecordType;
    const std::map<RecordType, std::size_t> counts{{GfxObj, 15318},    {Setup, 5935},      {Animation, 2066},
                                                   {MotionTable, 436}, {Environment, 772}, {GfxObjDegradeInfo, 4131},
                                                   {Scene, 179},       {Surface, 6152},    {SurfaceTexture, 7221},
                                                   {Palette, 4521},    {LandBlock, 65025}};
    for (const auto& [type, count] : counts) {
        EXPECT_EQ(ids_of(*folder, type).size(), count) << name_of(type);
    }
    fmt::print("{} EnvCells and {} LandBlockInfos; one published copy has 734976 and 5346\n",
               ids_of(*folder, EnvCell).size(), ids_of(*folder, LandBlockInfo).size());
}

TEST_F(RetailDats, HaveTheKnownRegion) {
    EXPECT_EQ(folder->read(Kind::Portal, region_id)->size(), 58956);
    const auto region = record<Region>(region_id.value);
    const auto& heights = region.land_height_table;
    EXPECT_THAT((std::array{heights[0], heights[200], heights[240], heights[250], heights[254], heights[255]}),
                ElementsAre(0, 400, 560, 640, 680, 700));
    EXPECT_THAT((std::array{region.times_of_day.size(), region.days_of_week.size(), region.seasons.size(),
                            region.sky.day_groups.size(), region.sounds.size(), region.scene_types.size(),
                            region.terrain_types.size(), region.terrain_types.at(0).scene_slots.size()}),
                ElementsAre(16, 6, 12, 20, 37, 89, 32, 32));
    const TexMerge& merge = region.tex_merge;
    EXPECT_THAT((std::array<std::size_t, 7>{merge.base_tex_size, merge.corner_maps.size(), merge.corner_maps.at(0).code,
                                            merge.side_maps.size(), merge.side_maps.at(0).code, merge.road_maps.size(),
                                            merge.terrain_desc.size()}),
                ElementsAre(1024, 4, 8, 1, 9, 3, 33));
    EXPECT_THAT(region.misc, ElementsAre(1, 0x0600127D, 0x06000261, 4, 0x01000FDE, 0x01001612));
}

TEST_F(RetailDats, HaveTheKnownHoltburg) {
    EXPECT_THAT(std::span<const std::uint8_t>(record<LandBlock>(0xA9B4FFFF).height.data(), 9),
                ElementsAre(45, 42, 39, 39, 35, 33, 29, 25, 20));
    const auto terrain = digest_of(*folder, {Kind::Cell, {0xA9B4FFFF}});
    EXPECT_EQ(terrain["heightSum"], 2953);
    EXPECT_EQ(terrain["terrainSum"], 1175405);
    const auto info = record<LandBlockInfo>(0xA9B4FFFE);
    EXPECT_EQ(info.objects.size(), 114);
    ASSERT_EQ(info.buildings.size(), 12);
    const auto facts = [](const BuildInfo& b) { return std::tuple(b.model.value, b.num_leaves, b.portals.size()); };
    EXPECT_EQ(facts(info.buildings[0]), std::tuple(0x01000C1E, 64, 10));
    EXPECT_EQ(facts(info.buildings[6]), std::tuple(0x01000A2B, 29, 5));
    const auto cell = record<EnvCell>(0xA9B40100);
    EXPECT_EQ(std::tuple(cell.flags.bits(), cell.environment.value, cell.cell_struct, cell.surfaces.size(),
                         cell.statics.size(), cell.portals.size()),
              std::tuple(3, 0x0D00034F, 0, 11, 22, 6));
    const CCellPortal& door = cell.portals.at(0);
    EXPECT_EQ(std::tuple(door.flags.bits(), door.polygon, door.other_cell, door.other_portal),
              std::tuple(7, 25, 0xFFFF, -1));
}

TEST_F(RetailDats, HaveTheKnownCells) {
    const auto deep = record<EnvCell>(0x00020102);
    EXPECT_EQ(std::tuple(deep.environment.value, deep.cell_struct, deep.portals.size(), deep.stab_list.size()),
              std::tuple(0x0D0002E6, 2, 3, 20));
    EXPECT_THAT(deep.frame.origin, test::is_near({0, -40, -12}));
    const auto room = record<EnvCell>(0x7D64010D);
    EXPECT_EQ(std::tuple(room.environment.value, room.cell_struct, room.statics.size()), std::tuple(0x0D0003B2, 13, 4));
    EXPECT_THAT(room.frame.origin, test::is_near({85.5f, 109.5f, 12}));
    const auto shapes = record<Environment>(0x0D00062E).cells;
    ASSERT_EQ(shapes.size(), 1);
    EXPECT_EQ(std::tuple(shapes[0].vertex_array.vertices.size(), shapes[0].polygons.size(),
                         shapes[0].physics_polygons.size()),
              std::tuple(8, 6, 6));
}

// The steps are from a trace of the retail client, as a player walks into a Holtburg house and out again.
TEST_F(RetailDats, PutKnownPointsInTheirCells) {
    const World world(folder);
    WorldView view(world);
    ASSERT_NE(view.cell({0x860301AD}), nullptr);
    EXPECT_TRUE(view.cell({0x860301AD})->point_in_cell({12.3199f, -28.482f, 0.005f}));
    for (const auto& [from, x, y, to] : {std::tuple{0xA9B40031, 155.3717f, 16.0283f, 0xA9B40170},
                                         {0xA9B40170, 155.3438f, 15.1343f, 0xA9B40171},
                                         {0xA9B40171, 155.3463f, 15.2186f, 0xA9B40170},
                                         {0xA9B40170, 155.3742f, 16.1126f, 0xA9B40031}}) {
        const Position at{{from}, Frame({x, y, 94.005f})};
        const std::array spheres{Sphere{at.frame.localtoglobal({0, 0, 0.475f}), 0.48f},
                                 Sphere{at.frame.localtoglobal({0, 0, 1.35f}), 0.48f}};
        CellList list;
        find_cell_list(view, at, spheres, list);
        const Cell* holder = containing_cell(list, at.cell, spheres[0].center);
        EXPECT_EQ(holder ? holder->id().value : 0, to) << "from " << to_string(at);
    }
}

TEST_F(RetailDats, HaveTheKnownModels) {
    EXPECT_EQ(folder->read(Kind::Portal, {0x01000001})->size(), 5018);
    const auto house = record<GfxObj>(0x01000C1E);
    EXPECT_EQ(house.vertex_array.vertices.size(), 103);
    EXPECT_EQ(std::ranges::count(house.drawing_bsp.nodes, BspTag::Portal, &BspNode::tag), 7);
    const auto level = [](std::uint32_t id) { return testing::Field(&GfxObjInfo::gfxobj, DatId{id}); };
    EXPECT_THAT(record<GfxObjDegradeInfo>(house.degrade_id.value).levels,
                ElementsAre(level(0x01000C1E), level(0x01000C26), level(0x01000C25), level(0)));
    EXPECT_EQ(record<GfxObj>(0x010005E8).drawing_bsp.nodes.at(0).tag, BspTag::BPOL);

    const auto human = record<dat::Setup>(0x02000001);
    EXPECT_EQ(std::tuple(human.flags.bits(), human.parts.size(), human.placements.size(), human.placements.at(0).key,
                         human.spheres.size(), human.default_motion_table.value),
              std::tuple(5, 34, 1, 0, 2, 0));
    const auto door = record<dat::Setup>(0x020019FF);
    EXPECT_THAT(door.parts, ElementsAre(DatId{0x010044B5}, DatId{0x010044B6}, DatId{0x010044B6}));
    const CylSphere post = record<dat::Setup>(0x02000279).cylspheres.at(0);
    const std::array sizes{human.spheres.at(0).radius,
                           human.spheres.at(1).radius,
                           human.spheres[0].center.z,
                           human.spheres[1].center.z,
                           human.height,
                           human.step_up_height,
                           human.step_down_height,
                           door.spheres.at(0).radius,
                           post.radius,
                           post.low_point.z};
    EXPECT_THAT(sizes, testing::Pointwise(testing::FloatNear(0.001f), std::array{0.48f, 0.48f, 0.475f, 1.35f, 1.835f,
                                                                                 0.6f, 1.5f, 0.1f, 0.3f, -1.5f}));
}

TEST_F(RetailDats, HaveTheKnownAnimations) {
    const auto human = record<MotionTable>(0x09000001);
    EXPECT_EQ(std::tuple(human.style_defaults.size(), human.cycles.size(), human.modifiers.size(), human.links.size()),
              std::tuple(14, 366, 8, 318));
    const auto door = record<MotionTable>(0x09000202);
    EXPECT_THAT(door.style_defaults, testing::Contains(testing::FieldsAre(door.default_style, 0x4000000C)));
    const auto animation = record<Animation>(0x03000514);
    EXPECT_EQ(std::tuple(animation.num_parts, animation.part_frames.size()), std::tuple(17, 44));
    std::set<std::vector<std::uint32_t>> replacements;
    for (const AnimFrame& frame : record<Animation>(0x0300055B).part_frames) {
        for (const Hook& hook : frame.hooks) {
            replacements.insert(hook.type == Hook::replace_object ? hook.payload : std::vector<std::uint32_t>());
        }
    }
    EXPECT_TRUE(replacements.contains({1, 0x01000BB4}) && replacements.contains({1, 0x01000BB5}));
}

TEST_F(RetailDats, HaveTheKnownSceneAndTextures) {
    const auto objects = record<ScenerySet>(0x12000074).objects;
    ASSERT_EQ(objects.size(), 3);
    EXPECT_EQ(std::tuple(objects[2].model.value, objects[2].weenie_obj), std::tuple(0, 1));
    EXPECT_LT(objects[2].displace_x, 0);
    EXPECT_EQ(record<Surface>(0x08000219).colour & 0xFFFFFF, 111 << 16 | 57 << 8 | 22);
    const auto image = record<RenderSurface>(0x06007364);
    EXPECT_EQ(std::tuple(image.width, image.height, image.format, image.palette.value),
              std::tuple(512, 512, PixelFormat::Index16, 0x0400007E));
}

} // namespace
} // namespace sweepscope::dat
