#include "core/base/files.h"
#include "core/formats/content/ace_log.h"
#include "core/model/scenario/scenario_file.h"
#include "core/tools/captures/capture_scenario.h"
#include "tests/support/world_sql.h"
#include "tests/tools/captures/replay_fixture.h"

namespace sweepscope::captures {
namespace {

using formats::AceEvent;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const std::string log_prefix = "2026-01-02 10:00:00,123 [12] DEBUG (ACE.Server.Physics.PhysicsObj) ";
const std::string in_cellar = "0x40400105 [85.000000 112.400002 90.904999] 1.000000 0.000000 0.000000 0.000000";
const std::string into_wall = "0x01400101 [0.3 -7.5 -5.995] 1 0 0 0 to 0x01400101 [1.6 -7.5 -5.995] 1 0 0 0";
const std::string failed_ogre =
    "AddWorldObjectInternal: couldn't spawn 0x80001234:Corpse of Secret [90003 - Creature] at " + in_cellar;
const std::string failed_move = "Secret (50000ABC).UpdateObjectInternal(0.0333) - failed transition from " + into_wall;

std::string log_of(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) {
        text += log_prefix + line + "\r\n";
    }
    return text;
}

class AceLog : public ReplayTest {
protected:
    void give_the_ogre() {
        const std::string scale =
            "INSERT INTO `weenie_properties_float` (`object_Id`, `type`, `value`) VALUES (90003, 39, 2);";
        options.world.sql = {folder.write("ogre.sql", test::weenie_sql(90003, "Cave Ogre", 10, 0x02000001) + scale)};
    }
    std::string story(std::size_t index) const { return detail(index).verdict.value().sentence.text(); }
};

TEST(AceLogLines, EveryLayoutIsRead) {
    const std::string brief = "4040001D [83 102 94.005] to 4040002C [130 84 9.4E+01]";
    const std::vector<std::pair<std::string, AceEvent>> layouts{
        {failed_ogre, AceEvent::SpawnFailed},
        {failed_ogre + " from generator 7 - 0x74040001:Den", AceEvent::SpawnFailed},
        {"AddWorldObjectInternal: couldn't spawn generator 0x74040001:Den [90003 - Generic] at " + in_cellar,
         AceEvent::SpawnFailed},
        {"[GENERATOR] 0x74040001:7 Den.Spawn(): failed to spawn Ogre (0x80001234:90003) from profile 0 at Scatter\n"
         " Gen LOC: 0x4040001D [83.000000 102.000000 94.005000] 1.000000 0.000000 0.000000 0.000000\n Obj LOC: " +
             in_cellar,
         AceEvent::SpawnFailed},
        {"Ogre (80001234) AddPhysicsObj() - 0x4040003C [191.9 76 94]) resulted in 0x41400004 [0.2 76 94], discarding",
         AceEvent::SpawnDiscarded},
        {"MOVEMENT SPEED: A to B trying to move from " + brief + ", speed: 50.3", AceEvent::TooFast},
        {"MOVEMENT\xC2\xA0SPEED: A trying to move from " + brief + ", speed: 50.3", AceEvent::TooFast},
        {"Secret.UpdatePlayerPosition() - movement pre-validation failed from " + brief, AceEvent::BadCrossing},
        {"z-pos hacking detected for Secret, lastGroundPos: " + in_cellar + " - requestPos: " + in_cellar,
         AceEvent::TooHigh},
        {"WARNING: failed transition for Man from Mars from " + into_wall, AceEvent::TooFar},
        {"Secret.UpdateObjectInternalServer(0.0333) - failed transition from " + into_wall, AceEvent::MoveFailed},
        {failed_move, AceEvent::MoveFailed},
        {"Ogre (80001234).UpdateObjectInternal(0.1) - avoided CurCell=null from " + into_wall, AceEvent::MoveLeftCells},
        {"CurrentLandblock: 4040\nLocation: " + in_cellar + "\nPhysics : " + in_cellar, AceEvent::Location},
        {"Position: [Cell: 0x4040 | Offset: 85, 112.4, 90.905 | Facing: 0, 0, 0, 1]", AceEvent::Location}};
    for (const auto& [text, event] : layouts) {
        SCOPED_TRACE(text);
        formats::AceLogReader reader;
        std::vector<formats::AceIncident> found;
        const std::string logged = "2026-01-02 10:00:00,123 WARN: " + text;
        for (const std::string_view line : split(logged, '\n')) {
            if (const auto incident = reader.read(line)) {
                found.push_back(*incident);
            }
        }
        ASSERT_EQ(found.size(), 1);
        EXPECT_EQ(found[0].event, event);
        EXPECT_EQ(found[0].wcid, event == AceEvent::SpawnFailed ? 90003 : 0);
        if (event == AceEvent::SpawnFailed || event == AceEvent::Location) {
            EXPECT_THAT(found[0].from.frame.origin, test::is_near({85, 112.4f, 90.905f}));
            EXPECT_EQ(found[0].from.frame.rotation(), no_rotation);
        } else if (event == AceEvent::TooFast || event == AceEvent::BadCrossing) {
            EXPECT_EQ(found[0].to, (Position{{0x4040002C}, Frame({130, 84, 94})}));
        }
    }
}

TEST(AceLogLines, TwoPastedLocationsAreFoundInAnySpelling) {
    const std::string myloc =
        "CurrentLandblock: 4040\r\nLocation: " + in_cellar + "\r\nPhysics : " + in_cellar + "\r\n";
    for (const std::string& first : {myloc, "Your location is: " + in_cellar + "\n", in_cellar + " "}) {
        const auto places = formats::pasted_locations(first + "@teleloc 4040001D 83 102 94.005");
        ASSERT_EQ(places.size(), 2) << first;
        EXPECT_EQ(places[0].cell, CellId{0x40400105});
        EXPECT_EQ(places[1].cell, CellId{0x4040001D});
    }
    EXPECT_THAT(formats::pasted_locations(failed_move), testing::IsEmpty());
}

TEST_F(AceLog, ASpawnIsAPlacementOfItsWeenieAndAMoveIsASweep) {
    const std::string log = log_of({failed_ogre, "A line about something else", failed_move});
    replay_text(log);
    EXPECT_THAT(agreements(), ElementsAre(Agreement::CannotTell, Agreement::Matches));
    EXPECT_THAT(capture.checks[0].reason, HasSubstr("weenie 90003"));
    EXPECT_THAT(story(1), AllOf(HasSubstr("Stopped after 0.867 of 1.3 m"), HasSubstr("polygon 3"),
                                HasSubstr("no rubber-banding")));

    give_the_ogre();
    replay_text(log);
    EXPECT_THAT(agreements(), ElementsAre(Agreement::Matches, Agreement::Matches));
    EXPECT_THAT(story(0), AllOf(HasSubstr("Cave Ogre"), HasSubstr("too tall")));
}

TEST_F(AceLog, AFailureOfAceAloneNamesItsSwitch) {
    options.world.sql = {folder.write("man.sql", test::weenie_sql(7, "Man", 10, 0x02000001))};
    replay_text(log_of({"AddWorldObjectInternal: couldn't spawn 0x80001234:Man [7 - Creature] at 0x40400101 [80.148586 "
                        "105.8419 93.90501] 0.7138034 0 0 -0.7003461"}));
    ASSERT_THAT(agreements(), ElementsAre(Agreement::Differs));
    EXPECT_THAT(detail(0).verdict->explained_by, ElementsAre(ElementsAre("placement-pushed-deeper")));
}

TEST_F(AceLog, RepeatsBecomeAShortListOfBadSpots) {
    give_the_ogre();
    replay_text(log_of({failed_move, failed_ogre, failed_ogre, failed_move, failed_ogre}));
    EXPECT_THAT(notes_on(capture), ElementsAre("2 bad spots, the commonest first:",
                                               AllOf(testing::StartsWith("3 times at 0x40400105"),
                                                     HasSubstr("first on line 2"), HasSubstr("too tall")),
                                               testing::StartsWith("2 times at 0x01400101")));
}

TEST_F(AceLog, NothingMadeFromItHoldsAPlayersNameOrId) {
    give_the_ogre();
    replay_text(
        log_of({failed_ogre, failed_move,
                "Secret (50000ABC).UpdateObjectInternal(1) - failed transition from 0x01400101 [NaN Secret 0] to 0"}));
    ASSERT_EQ(capture.listing.skipped_count, 1);
    const std::array<std::size_t, 2> both{0, 1};
    const std::filesystem::path saved = folder.path() / "saved.sweep";
    save_scenario(capture_scenario(capture, both), saved);
    std::string output = read_file(saved) + capture.listing.skipped[0].cause;
    for (const std::string& note : notes_on(capture)) {
        output += note;
    }
    EXPECT_THAT(to_lower(output), AllOf(Not(HasSubstr("secret")), Not(HasSubstr("50000abc"))));
}

} // namespace
} // namespace sweepscope::captures
