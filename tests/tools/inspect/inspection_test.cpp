#include "core/tools/inspect/inspection.h"
#include "core/tools/inspect/outline.h"
#include "core/tools/inspect/problems.h"
#include "core/tools/inspect/server_objects.h"
#include "tests/support/matchers.h"
#include "tests/tools/inspect/demo_level.h"

namespace sweepscope::inspect {
namespace {

using test::field_at;
using testing::HasSubstr;

class Inspecting : public testing::Test {
protected:
    Field at(const Element& element, std::string_view path) const {
        return field_at(inspect_element(level, element).fields, path);
    }

    Level level = test::demo_level();
    Progress progress;
};

/// Opens every row, and gathers the links.
void gather_links(const Fields& fields, std::set<Element>& links) {
    for (const Field& field : fields) {
        EXPECT_FALSE(field.warning) << field.name << ": " << field.value;
        if (field.link) {
            links.insert(field.link);
        }
        gather_links(test::children_of(field), links);
    }
}

TEST_F(Inspecting, ACellListsItsPortalsVisibleCellsAndRecord) {
    const Element vestibule = Element::of(CellId{0x40400100});
    std::set<std::string> beyond;
    for (const Field& portal : at(vestibule, "Portals").children) {
        beyond.insert(portal.value);
    }
    EXPECT_THAT(beyond, testing::ElementsAre("0x40400101", "outdoors"));
    EXPECT_EQ(at(vestibule, "Visible cells/0").link.kind, ElementKind::Cell);
    EXPECT_THAT(at(vestibule, "EnvCell/flags").value, HasSubstr("SeenOutside"));
    EXPECT_EQ(at(vestibule, "EnvCell/environment").link, at(vestibule, "Shape").link);
    EXPECT_THAT(at(vestibule, "Position").copy, testing::StartsWith("@teleloc 0x40400100 ["));
}

TEST_F(Inspecting, APolygonHasItsOwnerAndItsPlaneInTheLandblock) {
    test::TestWorld world;
    const DatId slope = world.add_gfx_obj({{{0, 0, 0}, {1, 0, 0}, {1, 1, 2}, {0, 1, 2}}});
    Frame frame({50, 50, 3});
    frame.set_heading(90);
    world.add_static(slope, frame);
    level = {world.build()};
    const ObjectRef ref{ObjectSource::Landblock, test::TestWorld::home.terrain_record().value, 0};
    const Element polygon = Element::of_part(ref, 0).member(ElementKind::PhysicsPolygon, 0);
    EXPECT_EQ(at(polygon, "Object").link, Element::of(ref));
    EXPECT_EQ(at(polygon, "Normal").value, "-0.8944, 0, 0.4472");
    EXPECT_EQ(at(polygon, "Slope").value, "63.43°, too steep");
    EXPECT_EQ(at(polygon, "Corners/0").value, "50, 50, 3");
    EXPECT_EQ(at(Element::of(ref), "Stab/model").link, Element::of(slope));
    EXPECT_THAT(inspect_element(level, polygon.member(ElementKind::PhysicsPolygon, 9)).fields, testing::IsEmpty());
}

TEST_F(Inspecting, EveryLinkFromTheCottageLeadsToSomething) {
    std::set<Element> seen;
    std::set<Element> links{Element::of(CellId{0x40400100}), Element::of(dat::region_id)};
    while (!links.empty()) {
        const Element element = links.extract(links.begin()).value();
        const bool is_near = element.kind == ElementKind::Record || element.object || element.cell.is_env_cell();
        if (is_near && !(element.object && element.object->id()) && seen.insert(element).second) {
            SCOPED_TRACE(to_string(element));
            const Inspection inspection = inspect_element(level, element);
            EXPECT_FALSE(inspection.fields.empty());
            const bool is_absent_record = element.kind == ElementKind::Record && inspection.fields.front().warning;
            gather_links(is_absent_record ? Fields{} : inspection.fields, links);
        }
    }
    EXPECT_GT(seen.size(), 100);
}

TEST_F(Inspecting, ASurfaceHasItsPicture) {
    const auto textures = dat::ids_of(level.world->source(), dat::RecordType::SurfaceTexture);
    EXPECT_GT(inspect_element(level, Element::of(textures.front())).picture->width, 0);
}

TEST_F(Inspecting, ADamagedOrMissingRecordSaysSo) {
    test::TestWorld world;
    world.records.put({dat::Kind::Portal, {0x02000099}}, "short");
    level = {world.build()};
    EXPECT_TRUE(at(Element::of(DatId{0x02000099}), "Setup").warning);
    EXPECT_THAT(at(Element::of(DatId{0x01000099}), "GfxObj").value, HasSubstr("is not in"));
}

TEST_F(Inspecting, AnInstanceHasItsWeenieLinksAndBothPositions) {
    const Element miller = Element::of(test::sql_miller);
    EXPECT_EQ(at(miller, "Name").value, "Miller");
    EXPECT_EQ(at(miller, "Wcid").value, "1");
    EXPECT_EQ(at(miller, "Linked from/Oak Door").link, Element::of(test::sql_door));
    EXPECT_EQ(at(miller, "Stated").value, "83, 100, 92");
    EXPECT_EQ(at(miller, "Placed").value, "83, 100, 94.005");
    EXPECT_THAT(at(miller, "Problem").value, HasSubstr("solid"));
    EXPECT_EQ(at(Element::of(test::sql_marker), "Wcid").value, "77");
}

TEST_F(Inspecting, TheOutlineNestsRoomsInBuildingsAndFiltersThem) {
    const std::vector<LandblockId> ids = outlined_landblocks(index_landblocks(*level.world), {});
    const Field all = all_landblocks_row(level, std::make_shared<const LandblockIndex>(index_landblocks(*level.world)));
    EXPECT_EQ(field_at({all}, "All landblocks/0x48../0x4840FFFF/Land cells").children.size(), 64);
    EXPECT_EQ(field_at(outline(level, ids), "0x4040FFFF/Buildings/Building 0/0x40400105").link,
              Element::of(CellId{0x40400105}));
    const Fields found = filtered_outline(level, ids, "DOOR oak", progress);
    ASSERT_EQ(found.size(), 1);
    EXPECT_EQ(field_at(found, "0x4040FFFF/Spawns").children.size(), 1);
    EXPECT_EQ(field_at(found, "0x4040FFFF/Spawns/Oak Door").link, Element::of(test::sql_door));
}

TEST_F(Inspecting, ProblemsComeFromTheDatsAndTheSql) {
    const std::vector<LandblockId> ids{{0x0340}, {0x4040}};
    std::string all;
    for (const ListedProblem& problem : list_problems(level, ids, {}, {}, progress)) {
        all += problem.place.label + ": " + problem.message + "\n";
    }
    EXPECT_THAT(all, HasSubstr("0x0100FFF0"));
    EXPECT_THAT(all, HasSubstr("0x74040002 (wcid 77): It has a weenie that is in none of the files"));
}

} // namespace
} // namespace sweepscope::inspect
