#include "core/base/resources.h"
#include "core/engine/dat/source.h"
#include "core/formats/content/instance_edits.h"
#include "core/formats/content/server_spawns.h"
#include "core/formats/content/spawn_checks.h"
#include "core/formats/content/spawn_fixes.h"
#include "core/formats/content/spawn_probes.h"
#include "core/formats/content/sql_files.h"
#include "core/formats/content/weenie_spawn.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"
#include "tests/support/world_sql.h"

namespace sweepscope::formats {
namespace {

using test::instance_sql;
using test::is_near;
using test::link_sql;
using testing::ElementsAre;
using testing::IsEmpty;
using enum SpawnFaultKind;

class ServerSpawns : public testing::Test {
protected:
    std::shared_ptr<const WorldDatabase> database(const std::string& sql) const {
        return open_world_sql(std::vector{folder_.write("world.sql", test::demo_weenies_sql() + sql)});
    }
    std::vector<ServerSpawn> spawned(const std::string& sql, LandblockId landblock = {0x4040}) const {
        return populate(world_, *database(sql), landblock);
    }
    ServerSpawn one(int wcid, std::uint32_t cell, std::string_view origin) const {
        return spawned(instance_sql(1, wcid, cell, origin), CellId{cell}.landblock()).at(0);
    }
    const World& world() const { return world_; }
    static std::vector<SpawnFaultKind> faults(const ServerSpawn& spawn) {
        std::vector<SpawnFaultKind> kinds;
        std::ranges::transform(spawn.placement.faults, std::back_inserter(kinds), &SpawnFault::kind);
        return kinds;
    }

private:
    test::ScratchFolder folder_;
    World world_{dat::open_folder(demo_world_directory())};
};

TEST_F(ServerSpawns, SoundInstancesHaveNoFault) {
    EXPECT_THAT(faults(one(1, 0x40400101, "83, 107.5, 94.005")), IsEmpty());
    EXPECT_THAT(faults(one(2, 0x40400100, "83, 105.8, 94")), IsEmpty());
    EXPECT_THAT(faults(one(2, 0x40400000, "111.42147, 111.74925, 94")), IsEmpty());
    EXPECT_THAT(faults(one(2, 0x40400025, "111.42147, 111.74925, 94")), IsEmpty());
    EXPECT_THAT(faults(one(2, 0x014001B1, "54.95, -80, 0")), IsEmpty());
    EXPECT_THAT(faults(one(3, 0x40400105, "84.6, 111.6, 90.9")), IsEmpty());
    const ServerSpawn outdoors = one(1, 0x40400000, "83, 100, 94.005");
    EXPECT_THAT(faults(outdoors), IsEmpty());
    EXPECT_EQ(outdoors.placed()->position.cell, CellId{0x4040001D});
}

TEST_F(ServerSpawns, WhatIsDroppedEndsOnTheFloorFromAnyHeight) {
    WorldView view(world());
    Sweeper sweeper(view);
    for (const float height : {94.61f, 94.64f, 94.67f, 94.78f, 95.33f}) {
        const Position at{{0x40400101}, Frame({83, 107.5f, height})};
        EXPECT_THAT(resting_place(sweeper, {}, drop_of({}, at)).value().frame.origin,
                    is_near({83, 107.5f, 94}, 0.001f));
    }
    const Position high{{0x4040001D}, Frame({83, 100, 194})};
    EXPECT_THAT(resting_place(sweeper, {}, drop_of({}, high)).value().frame.origin, is_near({83, 100, 94}, 0.001f));
}

TEST_F(ServerSpawns, ABodyThatIsDroppedAgainstAWallSlidesClearAndComesDown) {
    WorldView view(world());
    Sweeper sweeper(view);
    const Position against{{0x40400101}, Frame({80.247f, 106.5f, 94.6f})};
    EXPECT_THAT(resting_place(sweeper, {}, {human_mover(), against}).value().frame.origin,
                is_near({80.48f, 106.5f, 94.005f}, 0.01f));
}

TEST_F(ServerSpawns, AWrongCellComesWithTheRightOne) {
    EXPECT_EQ(one(1, 0x40400101, "83, 112.2, 94.005").placement.faults.at(0).right_cell, CellId{0x40400103});
    EXPECT_EQ(one(1, 0x40400001, "83, 100, 94.005").placement.faults.at(0).right_cell, CellId{0x4040001D});
    EXPECT_EQ(one(1, 0x40400000, "86.2, 112.4, 90.905").placement.faults.at(0).right_cell, CellId{0x40400105});

    const ServerSpawn repaired = one(1, 0x01400100, "54, -80, 0.005");
    EXPECT_THAT(faults(repaired), ElementsAre(WrongCell));
    EXPECT_EQ(repaired.placed()->position.cell, repaired.placement.faults.at(0).right_cell);
}

TEST_F(ServerSpawns, ReportsSolidAndTheVoid) {
    const ServerSpawn buried = one(1, 0x4040001D, "83, 100, 92");
    EXPECT_THAT(faults(buried), ElementsAre(InSolid));
    EXPECT_THAT(buried.placed()->position.frame.origin, is_near({83, 100, 94.005f}, 0.01f));
    EXPECT_THAT(faults(one(1, 0x40400026, "116, 138, 94.005")), testing::Contains(InSolid)); // within a step 1 m high

    const ServerSpawn lost = one(1, 0x01400100, "500, 500, 500");
    EXPECT_THAT(faults(lost), ElementsAre(WrongCell, CannotBePlaced));
    EXPECT_FALSE(lost.placed());
}

TEST_F(ServerSpawns, TheLaterGuidSlidesAsideWhateverTheOrderOfTheRows) {
    const auto spawns =
        spawned(instance_sql(2, 1, 0x4040001D, "83, 100, 94.005") + instance_sql(1, 1, 0x4040001D, "83, 100, 94.005"));
    EXPECT_FALSE(noticeably_moved(spawns[0].stated.position, *spawns[0].placement.placed));
    EXPECT_GT(distance(spawns[1].stated.position, *spawns[1].placement.placed), 0.9f);
}

TEST_F(ServerSpawns, UnknownWeeniesAndModelsAreMarkers) {
    const auto spawns =
        spawned(test::weenie_sql(4, "Ghost", 1, 0x0200FFFF) + instance_sql(1, 4, 0x4040001D, "83, 100, 94") +
                instance_sql(2, 5, 0x4040001D, "83, 100, 94") + instance_sql(3, 10762, 0x4040001D, "83, 100, 94"));
    EXPECT_THAT(faults(spawns[0]), ElementsAre(MissingModel));
    EXPECT_THAT(faults(spawns[1]), ElementsAre(UnknownWeenie));
    EXPECT_THAT(faults(spawns[2]), IsEmpty());
    EXPECT_TRUE(std::ranges::none_of(spawns, [](const ServerSpawn& spawn) { return spawn.placed().has_value(); }));
}

TEST_F(ServerSpawns, ThosePastALandblocksLimitAreNamedAndNotPlaced) {
    const auto men = database(instance_sql(1, 1, 0x4040001D, "83, 100, 94.005"));
    InstanceRows rows = men->instances_in({0x4040});
    const Instance man = rows.instances.at(0);
    for (std::uint32_t guid = 2; guid <= landblock_spawn_limit + 1; ++guid) {
        const bool is_late = guid >= landblock_spawn_limit;
        rows.instances.push_back({{guid}, is_late ? man.wcid : link_spot_wcid, man.cell, man.origin});
    }
    std::vector<ServerSpawn> spawns = link_spawns(*men, rows);
    place_spawns(world(), pointers_to(spawns));

    EXPECT_TRUE(spawns[landblock_spawn_limit - 1].placed());
    EXPECT_FALSE(spawns.back().placed());
    EXPECT_THAT(spawns.back().placement.faults.at(0).message, testing::HasSubstr("limit of 20000 instances"));
}

TEST_F(ServerSpawns, AChildIsConditionalUnderAGeneratorOrNoParent) {
    std::string sql = "INSERT INTO weenie_properties_generator (object_Id, probability) VALUES (3, -1);" +
                      instance_sql(1, 3, 0x4040001D, "80, 100, 94") + instance_sql(2, 2, 0x4040001D, "84, 100, 94") +
                      link_sql(1, 3) + link_sql(2, 4);
    for (const std::uint32_t child : {3, 4, 5}) {
        sql += instance_sql(child, 1, 0x4040001D, "90, 100, 94", true);
    }
    const auto spawns = spawned(sql);
    EXPECT_THAT(spawns[0].children, ElementsAre(ObjectId{3}));
    EXPECT_TRUE(spawns[2].conditional);
    EXPECT_FALSE(spawns[3].conditional);
    EXPECT_TRUE(spawns[4].conditional);
}

TEST_F(ServerSpawns, OneThatDoesNotFitNamesWhatIsInTheWay) {
    const std::string ogre = test::weenie_sql(4, "Ogre", 10, 0x02000003);
    const ServerSpawn in_wall = spawned(ogre + instance_sql(1, 4, 0x01400101, "1.9, -7.5, -5.995"), {0x0140}).at(0);
    const SpawnFault& fault = in_wall.placement.faults.back();
    EXPECT_EQ(fault.blocker, Element::of(CellId{0x01400101}).member(ElementKind::PhysicsPolygon, 3));
    EXPECT_THAT(fault.message, testing::HasSubstr("nearest fit"));
}

TEST_F(ServerSpawns, DoorsThatCloseTheirDoorwaysAndThingsOnTheGroundHaveNoFault) {
    std::string sql =
        instance_sql(0x74040000, 2, 0x40400100, "83, 105.8, 94") +
        instance_sql(0x74040001, 2, 0x4040001C, "80, 80, 94") +
        instance_sql(0x74040002, 3, 0x40400105, "84.6, 111.6, 90.9") +
        instance_sql(0x74040003, 1, 0x4040001D, "83, 100, 94.3") +
        instance_sql(0x70140000, 2, 0x014001B1, "54.95, -80, 0") +
        "UPDATE landblock_instance SET angles_W = -0.707107, angles_Z = 0.707107 WHERE guid = 0x70140000;";
    for (const LandblockId landblock : {LandblockId{0x4040}, {0x0140}}) {
        for (const ServerSpawn& spawn : checked_spawns(world(), *database(sql), landblock)) {
            EXPECT_THAT(faults(spawn), IsEmpty()) << spawn.describe();
        }
    }
}

TEST_F(ServerSpawns, EachFixMendsItsSpawn) {
    const auto hamlet = open_world_sql(std::vector{test::content_sample("hamlet")});
    const std::vector<ServerSpawn> spawns = checked_spawns(world(), *hamlet, {0x4040});
    for (const auto& [index, cell] : {std::pair{1, 0x40400103U}, {3, 0x40400105}, {7, 0x4040001C}, {10, 0x4040001C}}) {
        const ServerSpawn& spawn = spawns.at(index);
        const Position fixed = find_fixes(world(), spawn, spawns).at(0).position;
        EXPECT_EQ(fixed.cell, CellId{cell});
        const auto edited = with_edits(hamlet, {{spawn.instance, moved_instance(spawn.instance, fixed)}});
        EXPECT_THAT(faults(checked_spawns(world(), *edited, {0x4040}).at(index)), IsEmpty()) << spawn.describe();
    }
}

TEST_F(ServerSpawns, ADoorIsTurnedAcrossItsDoorwayOrCentredInIt) {
    const auto turned =
        open_world_sql(std::vector{test::content_sample("hamlet"), test::content_sample("door-turned.sql")});
    const std::vector<ServerSpawn> spawns = checked_spawns(world(), *turned, {0x0140});
    const Instance& door = spawns.at(0).instance;
    const Position fixed = find_fixes(world(), spawns.at(0), spawns).at(0).position;
    EXPECT_EQ(fixed.frame.origin, door.origin);
    const auto edited = with_edits(turned, {{door, moved_instance(door, fixed)}});
    EXPECT_THAT(faults(checked_spawns(world(), *edited, {0x0140}).at(0)), IsEmpty());

    // Turning does nothing for a door that is only too far to one side.
    Instance aside = moved_instance(door, fixed);
    aside.origin.y += 0.8f;
    const std::vector<ServerSpawn> gaping = checked_spawns(world(), *with_edits(turned, {{door, aside}}), {0x0140});
    EXPECT_THAT(faults(gaping.at(0)), testing::Not(IsEmpty()));
    const Position centred = find_fixes(world(), gaping.at(0), gaping).at(0).position;
    EXPECT_NEAR(centred.frame.origin.y, door.origin.y, 0.02);
    const auto mended = with_edits(turned, {{door, moved_instance(aside, centred)}});
    EXPECT_THAT(faults(checked_spawns(world(), *mended, {0x0140}).at(0)), IsEmpty());
}

TEST_F(ServerSpawns, AnOrphanIsMendedByAnUpdateOfItsFlag) {
    const std::string sql = instance_sql(0x74040000, 1, 0x4040001D, "83, 100, 94") +
                            "UPDATE landblock_instance SET is_Link_Child = True WHERE guid = 0x74040000;";
    const std::vector<ServerSpawn> spawns = checked_spawns(world(), *database(sql), {0x4040});
    EXPECT_THAT(faults(spawns.at(0)), ElementsAre(OrphanChild));
    const auto mended = database(sql + find_fixes(world(), spawns.at(0), spawns).at(0).sql);
    EXPECT_THAT(faults(checked_spawns(world(), *mended, {0x4040}).at(0)), IsEmpty());
}

TEST_F(ServerSpawns, AChildAndADestinationAreMendedByAnUpdateOfTheirRow) {
    const test::ScratchFolder folder;
    for (const auto& [name, landblock] :
         {std::pair{"portal-destination.sql", LandblockId{0x4040}}, {"generator-child.sql", {0x0140}}}) {
        std::vector paths{test::content_sample(name)};
        const std::vector<ServerSpawn> spawns = checked_spawns(world(), *open_world_sql(paths), landblock);
        paths.push_back(folder.write("fix.sql", find_fixes(world(), spawns.at(0), spawns).at(0).sql));
        EXPECT_THAT(faults(checked_spawns(world(), *open_world_sql(paths), landblock).at(0)), IsEmpty()) << name;
    }
}

TEST_F(ServerSpawns, ChildrenPastTheLimitAreSaidToBeUnchecked) {
    std::string sql = instance_sql(1, 1, 0x40400000, "83, 100, 94.005");
    for (int child = 0; child < 1001; ++child) {
        sql += "INSERT INTO weenie_properties_generator (object_Id, weenie_Class_Id, where_Create) VALUES (1, 3, 4);";
    }
    const ServerSpawn generator = checked_spawns(world(), *database(sql), {0x4040}).at(0);
    ASSERT_THAT(faults(generator), ElementsAre(NotChecked));
    EXPECT_TRUE(generator.placement.faults.front().leaves_unchecked);
}

TEST_F(ServerSpawns, OnlyTheNeighbourhoodOfALargeDatabaseIsInPlay) {
    std::string sql;
    for (std::uint32_t y = 0; y < whole_database_limit; ++y) {
        sql += instance_sql(y + 1, 1, 0x40000001 | y << 16, "1, 1, 1");
    }
    const std::vector visited{LandblockId{0x4100}};
    EXPECT_EQ(landblocks_in_play(database(sql)->landblocks(), visited).size(), whole_database_limit);
    EXPECT_THAT(landblocks_in_play(database(sql + instance_sql(99, 1, 0x50500001, "1, 1, 1"))->landblocks(), visited),
                ElementsAre(LandblockId{0x4000}, LandblockId{0x4001}));
}

} // namespace
} // namespace sweepscope::formats
