#include "core/model/scenario/request_runner.h"
#include "tests/support/paths.h"
#include "tests/support/world_sql.h"

#include <gmock/gmock.h>

namespace sweepscope::test {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

constexpr LandblockId runner_hamlet{0x4040};

Position on_the_green(float x, float y = 100) {
    return {{0x4040001D}, Frame({x, y, 94.005f})};
}

Request walk_east() {
    return SweepRequest{human_mover(), on_the_green(80), on_the_green(83)};
}

Spawn bystander(std::uint32_t id, float x) {
    return {.id = {id}, .name = "bystander", .setup = {0x02000001}, .position = on_the_green(x)};
}

class CountingServer final : public formats::SpawnSource {
public:
    std::vector<LandblockId> landblocks() const override { return {runner_hamlet}; }

    formats::SuppliedSpawns spawns_in(const World& /*world*/, LandblockId landblock) const override {
        if (landblock != runner_hamlet) {
            return {};
        }
        ++asked;
        return {{bystander(7, 82)}, {lack_of(bystander(8, 84), LackKind::MissingModel, "it has no model")}};
    }

    mutable int asked = 0;
};

TEST(RequestRunners, ShareWhatAServerSuppliedOnce) {
    const auto server = std::make_shared<CountingServer>();
    const auto world = with_server(*open_world({}), server);
    for (const bool as_cylinders : {false, true}) {
        Rules rules;
        rules.spheres_as_cylinders = as_cylinders;
        RequestRunner runner(world, rules);
        EXPECT_THAT(runner.run(walk_east(), {}).collisions.collide_objects, ElementsAre(ObjectId{7}));
    }
    EXPECT_EQ(server->asked, 1);
}

TEST(RequestRunners, LetExtraSpawnsReplaceTheServersAndMakeUpForItsLacks) {
    RequestRunner runner(with_server(*open_world({}), std::make_shared<CountingServer>()), {});
    EXPECT_THAT(runner.lacks(walk_east(), {}), ElementsAre(Field(&Lack::object, ObjectId{8})));
    const Surroundings moved = Surroundings::of(std::array{bystander(7, 90), bystander(8, 92)});
    EXPECT_THAT(runner.run(walk_east(), moved).collisions.collide_objects, IsEmpty());
    EXPECT_THAT(runner.lacks(walk_east(), moved), IsEmpty());
}

TEST(RequestRunners, NameAMissingModelOnlyForRequestsNearIt) {
    RequestRunner runner(open_world({}), {});
    Spawn door = bystander(9, 82);
    door.setup = {0x02007777};
    const Surroundings surroundings = Surroundings::of(std::array{door});
    EXPECT_TRUE(runner.run(walk_east(), surroundings).ok);
    EXPECT_THAT(runner.lacks(walk_east(), surroundings), ElementsAre(Field(&Lack::model, door.setup)));
    const SweepRequest afar{human_mover(), on_the_green(80, 119), on_the_green(83, 119)};
    EXPECT_THAT(runner.lacks(afar, surroundings), IsEmpty());
}

TEST(RequestRunners, NameAnUnknownWeenieAndMissingTerrain) {
    const ScratchFolder folder;
    const auto sql = folder.write("a.sql", instance_sql(0x74040000, 999, 0x4040001D, "82, 100, 94"));
    RequestRunner runner(open_world({.sql = {sql}}), {});
    EXPECT_THAT(runner.lacks(walk_east(), {}), ElementsAre(Field(&Lack::kind, LackKind::MissingWeenie)));
    const PlacementRequest elsewhere{human_mover(), {{0xA9B40001}, Frame({5, 5, 0})}};
    EXPECT_THAT(runner.lacks(elsewhere, {}),
                ElementsAre(Field(&Lack::message, "the world has no terrain for landblock 0xA9B4FFFF")));
}

} // namespace
} // namespace sweepscope::test
