#include "core/model/scenario/scenario_change.h"

#include <gtest/gtest.h>

#include <random>

namespace sweepscope {
namespace {

Scenario scenario_with_feed(int rows) {
    Scenario scenario;
    for (int row = 0; row < rows; ++row) {
        scenario.inputs.push_back({1 + row / 4, {1U + row % 4}, input::Face{static_cast<float>(row)}});
    }
    return scenario;
}

TEST(ScenarioChange, HoldsOnlyTheInputsThatAreNew) {
    const Scenario before = scenario_with_feed(2000);
    Scenario after = before;
    after.name = "renamed";
    EXPECT_EQ(ScenarioChange(before, after).inputs_held(), 0);

    after.inputs[3].action = input::Jump{};
    after.inputs.erase(after.inputs.begin() + 1990);
    EXPECT_EQ(ScenarioChange(before, after).inputs_held(), 1);
    EXPECT_EQ(ScenarioChange(after, before).inputs_held(), 2);
}

TEST(ScenarioChange, GivesTheOtherScenarioWhateverWasEdited) {
    std::mt19937 random(5);
    Scenario before = scenario_with_feed(40);
    for (int round = 0; round < 200; ++round) {
        Scenario after = before;
        after.ticks = round;
        std::erase_if(after.inputs, [&random](const Input&) { return random() % 8 == 0; });
        for (auto added = random() % 8; added > 0; --added) {
            after.inputs.push_back({static_cast<Tick>(random() % 12), {1}, input::Jump{}});
        }
        if (round % 10 != 0) {
            std::ranges::stable_sort(after.inputs, {}, &Input::tick);
        }
        ASSERT_TRUE(ScenarioChange(before, after).applied_to(before) == after) << round;
        ASSERT_TRUE(ScenarioChange(after, before).applied_to(after) == before) << round;
        before = after;
    }
}

} // namespace
} // namespace sweepscope
