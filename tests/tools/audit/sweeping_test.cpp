#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/model/scenario/run.h"
#include "core/tools/audit/reachability.h"
#include "tests/tools/audit/levels.h"

#include <random>

namespace sweepscope::test {
namespace {

using namespace audit;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr int generated_rooms = 60;

/// The standard's distributions differ between libraries, and its engines do not.
class Dice {
public:
    explicit Dice(int seed) : random_(static_cast<std::uint32_t>(seed)) {}

    float between(float low, float high) { return glm::mix(low, high, static_cast<float>(random_() >> 8U) / 0x1p24f); }

    TwoRooms room() {
        const Vec3 size{between(4, 14), between(4, 14), between(2.8f, 6)};
        return TwoRooms(size, between(0, 360));
    }

private:
    std::mt19937 random_;
};

Findings audit_rooms(const TwoRooms& rooms, const AuditSettings& settings = {}) {
    return audit_and_replay(rooms.open(), TestWorld::home, settings);
}

TEST(GeneratedRoom, ASealedOneHasNoFinding) {
    for (int seed = 0; seed < generated_rooms; ++seed) {
        Dice dice(seed);
        const TwoRooms rooms = dice.room();
        EXPECT_THAT(audit_rooms(rooms, {.scale = dice.between(0.6f, 1.3f), .jump = seed % 2 == 0}), IsEmpty()) << seed;
    }
}

TEST(GeneratedRoom, AHoleInTheFloorThatIsWiderThanTheMoverIsOneErrorAtItsMiddle) {
    for (int seed = 0; seed < generated_rooms; ++seed) {
        Dice dice(seed);
        TwoRooms rooms = dice.room();
        const float most = seed % 2 == 0 ? 1.3f : 3.9f;
        const Vec3 size{dice.between(1.1f, most), dice.between(1.1f, most), 2};
        const Vec3 corner{dice.between(0, rooms.size.x - size.x), dice.between(0, rooms.size.y - size.y), -1};
        rooms.cut(TwoRooms::Floor, {corner, corner + size});
        EXPECT_THAT(audit_rooms(rooms), ElementsAre(is_finding(FindingKind::IntoVoid, first_room,
                                                               rooms.frame.localtoglobal(corner + size / 2.0f), 0.8f)))
            << seed;
    }
}

TEST(GeneratedRoom, AGapInAWallThatIsWiderThanTheMoverIsOneErrorAtItsMiddle) {
    for (int seed = 0; seed < generated_rooms; ++seed) {
        Dice dice(seed);
        TwoRooms rooms = dice.room();
        const Vec3 size{dice.between(1.1f, seed % 2 == 0 ? 1.3f : 3.9f), 2, dice.between(2.1f, 2.7f)};
        const Vec3 corner{dice.between(0, rooms.size.x - size.x), -1, seed % 3 == 0 ? dice.between(0, 0.3f) : 0};
        rooms.cut(TwoRooms::South, {corner, corner + size});
        EXPECT_THAT(audit_rooms(rooms), ElementsAre(is_finding(FindingKind::IntoVoid, first_room,
                                                               rooms.frame.localtoglobal(corner + size / 2.0f), 0.8f)))
            << seed;
    }
}

TEST(GeneratedRoom, TwoHolesAreTwoErrors) {
    TwoRooms rooms({12, 6, 4});
    rooms.cut(TwoRooms::Floor, {{2, 2, -1}, {4, 4, 1}});
    rooms.cut(TwoRooms::South, {{8, -1, 0}, {10, 1, 3}});
    EXPECT_THAT(errors_of(audit_rooms(rooms)),
                testing::UnorderedElementsAre(is_finding(FindingKind::IntoVoid, first_room, {53, 53, 0}),
                                              is_finding(FindingKind::IntoVoid, first_room, {59, 50, 0})));
}

TEST(GeneratedRoom, ACrackIsAWarningUntilTheMoverFitsThrough) {
    TwoRooms rooms;
    rooms.cut(TwoRooms::South, {{4, -1, 0}, {4.55f, 1, 3}});
    const Findings findings = audit_rooms(rooms);
    ASSERT_THAT(findings, ElementsAre(is_finding(FindingKind::Crack, first_room, {54.3f, 50, 0})));
    EXPECT_EQ(findings[0].severity, Severity::Warning);
    EXPECT_THAT(audit_rooms(rooms, {.scale = 0.4f}),
                ElementsAre(is_finding(FindingKind::IntoVoid, first_room, {54.3f, 50, 0})));
}

TEST(GeneratedRoom, AHighGapIsAnErrorOnlyForAMoverThatJumps) {
    TwoRooms rooms({8, 6, 5});
    rooms.cut(TwoRooms::South, {{3, -1, 1.2f}, {5, 1, 4.5f}});
    EXPECT_THAT(errors_of(audit_rooms(rooms)), IsEmpty());
    EXPECT_THAT(errors_of(audit_rooms(rooms, {.jump = true})),
                ElementsAre(is_finding(FindingKind::IntoVoid, first_room, {54, 50, 0})));
}

TEST(GeneratedRoom, AWallOrFloorThatIsOnlyDrawnIsOneError) {
    for (const TwoRooms::Side side : {TwoRooms::East, TwoRooms::North, TwoRooms::Floor}) {
        TwoRooms rooms({8, 6, 4}, 37);
        rooms.drawn_only = {rooms.faces[side]};
        rooms.faces.erase(rooms.faces.begin() + side);
        const Vec3 middle = rooms.frame.localtoglobal(center_of(rooms.drawn_only[0]));
        const FindingKind kind = side == TwoRooms::Floor ? FindingKind::ThroughFloor : FindingKind::ThroughWall;
        EXPECT_THAT(audit_rooms(rooms), ElementsAre(is_finding(kind, first_room, middle)));
        EXPECT_THAT(audit_rooms(rooms, {.sweeps = false}),
                    ElementsAre(is_finding(FindingKind::NoCollision, first_room, middle)));
    }
}

TEST(GeneratedRoom, TheCameraLeavesByACeilingThatIsNotThere) {
    TwoRooms rooms({12, 12, 2.1f});
    rooms.faces.erase(rooms.faces.begin() + TwoRooms::Ceiling);
    const Findings findings = audit_rooms(rooms);
    EXPECT_THAT(errors_of(findings), IsEmpty());
    EXPECT_THAT(findings, testing::Contains(testing::Field(
                              &Finding::kind, testing::AnyOf(FindingKind::CameraLeak, FindingKind::Crack))));
}

TEST(GeneratedRoom, AHoleInARoomWithNoBottomIsAnEndlessFall) {
    TwoRooms rooms;
    rooms.bottomless = true;
    rooms.cut(TwoRooms::Floor, {{3, 2, -1}, {5, 4, 1}});
    EXPECT_THAT(errors_of(audit_rooms(rooms)),
                ElementsAre(is_finding(FindingKind::EndlessFall, first_room, {54, 53, 0})));
}

TwoRooms rooms_with_pit(float depth) {
    TwoRooms rooms({12, 10, 4});
    rooms.bottomless = true;
    rooms.cut(TwoRooms::Floor, {{4, 3, -1}, {7, 6, 1}});
    const std::vector<PolygonCorners> pit = room_faces({{4, 3, -depth}, {7, 6, 0}});
    rooms.faces.insert(rooms.faces.end(), pit.begin(), pit.end() - 1);
    return rooms;
}

TEST(GeneratedRoom, APitIsATrapUnlessTheMoverCanStepOrJumpOut) {
    const auto trap = ElementsAre(is_finding(FindingKind::Trap, first_room, {55.5f, 54.5f, 0}, 1));
    EXPECT_THAT(audit_rooms(rooms_with_pit(0.4f)), IsEmpty());
    EXPECT_THAT(audit_rooms(rooms_with_pit(1.2f)), trap);
    EXPECT_THAT(audit_rooms(rooms_with_pit(1.2f), {.jump = true}), IsEmpty());
    EXPECT_THAT(audit_rooms(rooms_with_pit(4), {.jump = true}), trap);
}

TEST(GeneratedRoom, ASteepCreaseJamsTheMover) {
    TwoRooms rooms({12, 10, 4});
    rooms.bottomless = true;
    rooms.cut(TwoRooms::Floor, {{4, 3, -1}, {6, 5, 1}});
    const PolygonCorners rim = floor_face(0, 4, 6, 3, 5);
    for (std::size_t i = 0; i < rim.size(); ++i) {
        rooms.faces.push_back({rim[i], rim[(i + 1) % rim.size()], {5, 4, -14}});
    }
    const Findings jams = of_kind(audit_rooms(rooms), FindingKind::Jam);
    ASSERT_THAT(jams, testing::Contains(is_finding(FindingKind::Jam, first_room, {55, 54, 0})));
    EXPECT_EQ(jams[0].severity, Severity::Warning);
    EXPECT_THAT(jams[0].message, testing::ContainsRegex("between polygon .* and polygon .* neither run nor jump out"));
}

TEST(DemoJams, EachHappensAtTheGamesRateWhereItSaysAndIsANoteIfAPlayerGetsOut) {
    const Findings jams = of_kind(audit_and_replay(open_world({}), hamlet_block), FindingKind::Jam);
    ASSERT_FALSE(jams.empty());
    for (const Finding& jam : jams) {
        const auto run = run_scenario(*jam.scenario);
        EXPECT_EQ(run.scenario().tick_rate, 30);
        EXPECT_LT(length(run.sample(0, run.last_tick()).origin + unit_z * 0.475f - jam.where), 1);
        EXPECT_EQ(jam.severity == Severity::Warning, jam.message.ends_with("neither run nor jump out.")) << jam.message;
    }
    EXPECT_GT(count_of(jams, Severity::Note), 0);
}

TEST(Reachability, AClosedDoorBoundsItAndTheRouteLeadsDownTheRamp) {
    const Position outside{{0x4040001D}, Frame({83, 100, 94})};
    const Vec3 cellar{86, 112, 90.9f};
    Progress progress;
    EXPECT_EQ(find_reachability(*PlantedDemo().open("doors-closed"), outside, {}, progress).spot_at(cellar), nullptr);

    const Reachability reach = find_reachability(*PlantedDemo().open("doors-open"), outside, {}, progress);
    const Reachability::Spot* spot = reach.spot_at(cellar);
    ASSERT_NE(spot, nullptr);
    EXPECT_EQ(spot->cell, CellId{0x40400105});
    const std::vector<Vec3> route = reach.route_to(*spot);
    EXPECT_LT(length(route.front() - outside.frame.origin), 0.1f);
    EXPECT_EQ(route.back(), spot->origin);
    EXPECT_GT(spot->distance, 16);
    EXPECT_LT(spot->distance, 40);
}

TEST(Reachability, AStartWithNoFootingIsRefused) {
    Progress progress;
    EXPECT_THROW(find_reachability(*PlantedDemo().open(), {{0x4040001D}, Frame({83, 100, 120})}, {}, progress), Error);
}

} // namespace
} // namespace sweepscope::test
