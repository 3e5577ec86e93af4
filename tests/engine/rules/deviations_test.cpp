#include "core/engine/rules/deviations.h"
#include "tests/support/matchers.h"

namespace sweepscope::test {
namespace {

using testing::ElementsAre;

TEST(DeviationTable, EachSwitchTurnsOnItselfAlone) {
    for (const Deviation& deviation : deviations()) {
        for (const std::string& spelling : spellings(deviation)) {
            const Rules rules = with_deviation({}, spelling);
            EXPECT_THAT(active_switches(rules), ElementsAre(spelling));
            EXPECT_EQ(without_deviation(rules, deviation), Rules{});
            EXPECT_EQ(with_deviation(rules, fmt::format("{}=off", deviation.name)), Rules{});
        }
    }
    EXPECT_THAT(active_switches({}), testing::IsEmpty());
}

TEST(DeviationTable, APresetIsItsSwitches) {
    for (const Preset& preset : presets()) {
        const Rules rules = with_deviation({}, preset.name);
        EXPECT_THAT(active_switches(rules), testing::UnorderedElementsAreArray(preset.switches));
        EXPECT_EQ(rules_from_names(active_switches(rules)), rules);
    }
}

TEST(DeviationTable, AtMostOneFormOfTheRadialQueryIsOn) {
    EXPECT_THAT(active_switches(with_deviation(with_deviation({}, "indoor-gate"), " Building-Radial-Query")),
                ElementsAre("building-radial-query"));
}

TEST(DeviationTable, TwoSwitchesTakeAValue) {
    EXPECT_EQ(with_deviation({}, "remote-no-sweep=creatures").remote_no_sweep_group, RemoteGroup::Creatures);
    EXPECT_EQ(with_deviation({}, "grid-radius-registration=2").grid_part_radius, 2);
    EXPECT_THAT(spellings(*find_deviation("remote-no-sweep")),
                ElementsAre("remote-no-sweep", "remote-no-sweep=players", "remote-no-sweep=creatures"));
    EXPECT_THAT([] { with_deviation({}, "remote-no-sweep=doors"); }, fails_with("players or creatures"));
    EXPECT_THAT([] { with_deviation({}, "indoor-gate=1"); }, fails_with("takes no value"));
}

TEST(DeviationTable, ManySwitchesAreNamedByTheirPreset) {
    const std::vector<std::string> fork{"ace", "terrain-only", "sled-pitches=off"};
    EXPECT_EQ(brief_names(rules_from_names(fork)), fork);
    EXPECT_EQ(active_switches(with_deviation({}, "ace")).size(), 35);
}

TEST(DeviationTable, AnUnknownNameGetsTheNearest) {
    EXPECT_THAT([] { with_deviation({}, "indoor-gaet"); }, fails_with("indoor-gaet", "known are indoor-gate"));
}

} // namespace
} // namespace sweepscope::test
