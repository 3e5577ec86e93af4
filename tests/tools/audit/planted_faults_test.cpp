#include "core/engine/dat/mesh_building.h"
#include "core/engine/geometry/bsp_compiler.h"
#include "core/engine/world/landblock.h"
#include "tests/tools/audit/levels.h"

namespace sweepscope::test {
namespace {

using namespace audit;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

// The second cottage, which is turned.
constexpr CellId vestibule{0x40400107};
constexpr CellId front_room{0x40400108};
constexpr CellId arch{0x40400109};
constexpr CellId back_room{0x4040010A};
constexpr CellId cellar{0x4040010C};
constexpr std::uint32_t hamlet_info = 0x4040FFFE;

const EnvCell& demo_room(CellId id) {
    static const auto block = demo_world()->landblock(hamlet_block);
    return *block->find_env_cell(id);
}

Vec3 middle_of(CellId room, const Polygon& polygon) {
    return demo_room(room).position.frame.localtoglobal(center_of(polygon.corners()));
}

Vec3 portal_between(CellId room, CellId other) {
    return middle_of(room, *std::ranges::find(demo_room(room).portals, other, &CellPortal::other_cell)->polygon);
}

Findings check_data(const PlantedDemo& demo, std::vector<Spawn> spawns = {}) {
    return audit_and_replay(demo.open("", std::move(spawns)), hamlet_block, {.sweeps = false});
}

template <class Mesh>
void remove_physics_polygon(Mesh& mesh, std::uint16_t id, bool solid) {
    std::erase_if(mesh.physics_polygons, [&](const dat::Polygon& polygon) { return polygon.id == id; });
    std::vector<Polygon> left;
    for (dat::Polygon& polygon : mesh.physics_polygons) {
        polygon.id = static_cast<std::uint16_t>(left.size());
        left.emplace_back(polygon.id, mesh.vertex_array.corners(polygon));
    }
    mesh.physics_bsp = dat::stored_physics_tree(compile_physics_tree(left, std::vector(left.size(), solid)));
}

const Polygon& largest_wall(std::span<const Polygon> polygons) {
    return *std::ranges::max_element(polygons, {}, [](const Polygon& polygon) {
        return std::abs(polygon.normal().z) < 0.1f ? area_of(polygon.corners()) : 0;
    });
}

Spawn door_at(CellId cell, const Frame& frame, float scale = 1) {
    return {.id = {0x80000050}, .name = "door", .setup = {0x02000005}, .position = {cell, frame}, .scale = scale};
}

TEST(PlantedFault, APortalToAMissingCellIsOneErrorWithTheWayOut) {
    PlantedDemo demo;
    demo.change<dat::EnvCell>(arch.value, [](dat::EnvCell& cell) {
        std::ranges::find(cell.portals, back_room.number(), &dat::CCellPortal::other_cell)->other_cell = 0x1FF;
    });
    const Findings errors = errors_of(audit_and_replay(demo.open(), hamlet_block));
    ASSERT_THAT(errors, Contains(is_finding(FindingKind::MissingCell, arch, portal_between(arch, back_room))));
    EXPECT_THAT(errors, testing::SizeIs(1));
    EXPECT_TRUE(errors[0].scenario);
}

TEST(PlantedFault, ARoomWithNoPortalBackIsOneError) {
    PlantedDemo demo;
    demo.change<dat::EnvCell>(back_room.value, [](dat::EnvCell& cell) {
        std::erase_if(cell.portals, [](const dat::CCellPortal& portal) { return portal.other_cell == arch.number(); });
    });
    EXPECT_THAT(errors_of(audit_and_replay(demo.open(), hamlet_block)),
                ElementsAre(is_finding(FindingKind::OneWayPortal, arch, portal_between(arch, back_room))));
}

TEST(PlantedFault, ABuildingWithNoPortalInIsOneError) {
    PlantedDemo demo;
    demo.change<dat::LandBlockInfo>(hamlet_info,
                                    [](dat::LandBlockInfo& info) { info.buildings[1].portals.pop_back(); });
    EXPECT_THAT(errors_of(check_data(demo)), ElementsAre(testing::Field(&Finding::kind, FindingKind::OneWayPortal)));
}

TEST(PlantedFault, AnEntranceWithNoPortalOutIsOneError) {
    PlantedDemo demo;
    demo.change<dat::EnvCell>(vestibule.value, [](dat::EnvCell& cell) {
        std::erase_if(cell.portals, std::mem_fn(&dat::CCellPortal::leads_outdoors));
    });
    EXPECT_THAT(errors_of(audit_and_replay(demo.open(), hamlet_block)),
                ElementsAre(is_finding(FindingKind::OneWayPortal, vestibule, portal_between(vestibule, {}))));
}

TEST(PlantedFault, AMismatchMattersOnlyWhereAnExactMatchIsClaimed) {
    PlantedDemo demo;
    demo.change_shape(arch, [](dat::CellStruct& shape) {
        dat::Polygon& portal = shape.polygons[shape.portal_polygons[0]];
        for (std::uint16_t& id : portal.vertex_ids) {
            dat::Vertex lowered = *shape.vertex_array.find(id);
            lowered.position.z *= 0.9f;
            id = lowered.id = static_cast<std::uint16_t>(shape.vertex_array.vertices.size());
            shape.vertex_array.vertices.push_back(lowered);
        }
    });
    EXPECT_THAT(errors_of(check_data(demo)),
                ElementsAre(testing::Field(&Finding::kind, FindingKind::MismatchedPortal)));
    for (const CellId id : {front_room, arch, back_room}) {
        demo.change<dat::EnvCell>(id.value, [](dat::EnvCell& cell) {
            std::ranges::for_each(cell.portals,
                                  [](dat::CCellPortal& portal) { portal.flags.clear(dat::PortalFlag::ExactMatch); });
        });
    }
    EXPECT_THAT(errors_of(check_data(demo)), IsEmpty());
}

TEST(PlantedFault, MissingAndDamagedRecordsAreErrorsWhereTheyAreUsed) {
    PlantedDemo demo;
    demo.put_bytes({dat::Kind::Portal, {0x0100FFF1}}, "junk");
    demo.change<dat::LandBlockInfo>(hamlet_info, [](dat::LandBlockInfo& info) {
        info.objects.push_back({{0x0200FFF0}, Frame({10, 10, 94})});
        info.objects.push_back({{0x0100FFF1}, Frame({10, 30, 94})});
    });
    demo.change<dat::EnvCell>(cellar.value, [](dat::EnvCell& cell) { cell.environment = {0x0D00FFF0}; });
    demo.change<dat::EnvCell>(arch.value, [](dat::EnvCell& cell) { cell.surfaces[0] = {0x0800FFF0}; });
    Spawn ghost = door_at({0x40400003}, Frame({10, 50, 94}));
    ghost.setup = {0x0200FFF2};
    EXPECT_THAT(
        errors_of(audit_and_replay(demo.open("", {ghost}), hamlet_block)),
        ElementsAre(is_finding(FindingKind::MissingModel, {0x40400001}, {10, 10, 94}),
                    is_finding(FindingKind::MissingModel, {0x40400002}, {10, 30, 94}),
                    is_finding(FindingKind::MissingModel, {0x40400003}, {10, 50, 94}),
                    is_finding(FindingKind::MissingSurface, arch, portal_between(arch, back_room)),
                    is_finding(FindingKind::MissingEnvironment, cellar, demo_room(cellar).position.frame.origin)));
}

TEST(PlantedFault, AWallOfARoomWithNoCollisionIsOneErrorAtItsMiddle) {
    for (const CellId room : {front_room, back_room, cellar, CellId{0x4040010F}}) {
        const Polygon& wall = largest_wall(demo_room(room).shape->physics.polygons);
        PlantedDemo demo;
        demo.change_shape(room, [&](dat::CellStruct& shape) { remove_physics_polygon(shape, wall.id(), false); });
        EXPECT_THAT(errors_of(audit_and_replay(demo.open(), hamlet_block)),
                    ElementsAre(is_finding(FindingKind::ThroughWall, room, middle_of(room, wall))));
    }
}

TEST(PlantedFault, AWallOfAShellWithNoCollisionIsOneErrorAtItsMiddle) {
    const auto block = demo_world()->landblock(hamlet_block);
    const Object& tower = block->buildings[2].shell.object;
    const Polygon& wall = largest_wall(tower.model->parts[0].mesh->physics->polygons);
    PlantedDemo demo;
    demo.change<dat::GfxObj>(tower.model->id.value,
                             [&](dat::GfxObj& shell) { remove_physics_polygon(shell, wall.id(), false); });
    EXPECT_THAT(errors_of(audit_and_replay(demo.open(), hamlet_block)),
                ElementsAre(is_finding(FindingKind::ThroughWall, tower.position.cell,
                                       tower.position.frame.localtoglobal(center_of(wall.corners())))));
}

TEST(PlantedFault, BadPolygonsAreReported) {
    PlantedDemo demo;
    demo.change_shape(cellar, [](dat::CellStruct& shape) {
        for (dat::BspNode& node : shape.physics_bsp.nodes) {
            std::erase(node.polygons, 0);
        }
        std::ranges::fill(shape.physics_polygons[1].vertex_ids, shape.physics_polygons[1].vertex_ids[0]);
        shape.vertex_array.vertices[shape.physics_polygons[2].vertex_ids[0]].position += 0.3f;
    });
    const Findings findings = check_data(demo);
    const auto says = [](const char* text) {
        return Contains(testing::Field(&Finding::message, testing::ContainsRegex(text)));
    };
    EXPECT_THAT(of_kind(findings, FindingKind::UnlistedPolygon), says("Physics polygon 0 "));
    EXPECT_THAT(of_kind(findings, FindingKind::BadPolygon), says("Physics polygon 1 .* has no area"));
    EXPECT_THAT(of_kind(findings, FindingKind::BadPolygon), says("Physics polygon 2 .* is not flat"));
}

TEST(PlantedFault, AWallThatIsNotDrawnIsAWarning) {
    TwoRooms rooms;
    rooms.solid_only = {wall_facing_south(3, 2, 6, 0, 3)};
    EXPECT_THAT(audit_and_replay(rooms.open(), TestWorld::home, {.sweeps = false}),
                ElementsAre(is_finding(FindingKind::NotDrawn, first_room, {54, 53, 0})));
}

TEST(PlantedFault, AnEnlargedObjectReachesACellThatDoesNotListIt) {
    const auto unlisted = [](float scale) {
        Findings findings = check_data({}, {door_at({0x40400001}, Frame({20.8f, 10, 94}), scale)});
        std::erase_if(findings,
                      [](const Finding& finding) { return finding.element != Element::of(ObjectId{0x80000050}); });
        return of_kind(findings, FindingKind::UnlistedObject);
    };
    EXPECT_THAT(unlisted(1), IsEmpty());
    EXPECT_THAT(unlisted(4), ElementsAre(is_finding(FindingKind::UnlistedObject, {0x40400001}, {24.3f, 10, 94})));
}

TEST(PlantedFault, ASpawnInTheWrongCellIsAWarning) {
    const Frame frame({116.3f, 115.6f, 90.9f});
    EXPECT_THAT(of_kind(check_data({}, {door_at(cellar, frame)}), FindingKind::MisplacedSpawn), IsEmpty());
    EXPECT_THAT(of_kind(check_data({}, {door_at(back_room, frame)}), FindingKind::MisplacedSpawn),
                ElementsAre(is_finding(FindingKind::MisplacedSpawn, back_room, frame.origin)));
}

TEST(PlantedFault, ADoorIsJudgedByWhatGetsPastIt) {
    // The arch runs from x = -2.6 to 0.4, and the door is 1.92 m wide.
    const Frame& house = demo_room(arch).position.frame;
    const auto judge = [&](float x, float scale, bool open) {
        Spawn door = door_at(arch, combine(house, Frame({x, 0, 0})), scale);
        door.state.set(PhysicsFlag::Ethereal, open);
        PlantedDemo demo;
        for (const CellId id : {front_room, arch, back_room}) {
            demo.change<dat::EnvCell>(id.value, [](dat::EnvCell& cell) { cell.statics.clear(); });
        }
        Findings findings = audit_and_replay(demo.open("", {door}), hamlet_block);
        std::erase_if(findings, [&](const Finding& finding) {
            return finding.element != Element::of(door.id) || !finding.scenario;
        });
        return findings;
    };
    EXPECT_THAT(judge(-1.64f, 1, false),
                ElementsAre(is_finding(FindingKind::DoorGap, arch, house.localtoglobal({-0.14f, 0, 0}))));
    EXPECT_THAT(judge(-1.1f, 1, false), ElementsAre(testing::Field(&Finding::kind, FindingKind::Crack)));
    EXPECT_THAT(judge(-1.1f, 1.6f, false), IsEmpty());
    EXPECT_THAT(judge(-1.64f, 1, true), IsEmpty());
}

TEST(PlantedFault, ASmallDoorInAnEntranceIsAGap) {
    const Frame frame = combine(demo_room(vestibule).position.frame, Frame({-1.55f, -5.2f, 0}));
    const AuditSettings settings{.spawns = {{door_at({0x40400025}, frame, 0.42f)}}};
    EXPECT_THAT(errors_of(audit_and_replay(PlantedDemo().open(), hamlet_block, settings)),
                ElementsAre(is_finding(FindingKind::DoorGap, {0x40400025}, frame.localtoglobal({0.95f, 0, 0}))));
}

TEST(PlantedFault, DoorsAndGatesThatStandFreeAreNoError) {
    EXPECT_THAT(audit_and_replay(PlantedDemo().open("objects"), hamlet_block),
                Not(Contains(testing::Field(&Finding::severity, Severity::Error))));
}

} // namespace
} // namespace sweepscope::test
