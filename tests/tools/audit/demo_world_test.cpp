#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/formats/json/json_values.h"
#include "core/model/scenario/scenario.h"
#include "tests/support/paths.h"
#include "tests/tools/audit/levels.h"

#include <nlohmann/json.hpp>

namespace sweepscope::test {
namespace {

using namespace audit;
using testing::ElementsAre;
using testing::IsEmpty;

TEST(DemoWorld, EachPlantedFaultIsOneError) {
    const Findings errors = errors_of(audit_and_replay(PlantedDemo().open("faults"), faulty_dungeon));
    const formats::Json json = formats::parse_json(read_text_file(reference_directory() / "world" / "faults.json"));
    const std::vector<formats::JsonField> faults = formats::JsonField(json)["faults"].items();
    for (const formats::JsonField& fault : faults) {
        const auto shows_it = [&](const Finding& error) {
            const auto other = fault.find("otherCell");
            return (error.cell == fault["cell"].as_id<CellId>() || (other && error.cell == other->as_id<CellId>())) &&
                   length(horizontal(error.where - formats::read_vector(fault["where"]))) < 0.5f;
        };
        EXPECT_EQ(std::ranges::count_if(errors, shows_it), 1) << fault["kind"].as_string();
    }
    EXPECT_THAT(errors, testing::SizeIs(faults.size()));
}

TEST(DemoWorld, TheSoundDungeonHasNoError) {
    EXPECT_THAT(errors_of(audit_and_replay(PlantedDemo().open("doors-closed"), sound_dungeon)), IsEmpty());
}

TEST(DemoWorld, TheHamletHasAnOverhangAndNoError) {
    const Findings findings = audit_and_replay(PlantedDemo().open("doors-closed"), hamlet_block);
    EXPECT_THAT(errors_of(findings), IsEmpty());
    const Findings overhangs = of_kind(findings, FindingKind::BuildingOverhang);
    ASSERT_THAT(overhangs, ElementsAre(testing::Field(&Finding::cell, CellId{0x40400025})));
    EXPECT_TRUE(overhangs[0].scenario);
}

TEST(DemoWorld, CliffsWaterAndTheEdgeOfTheTerrainAreNoError) {
    for (const LandblockId id : {LandblockId{0x4141}, LandblockId{0x403F}, LandblockId{0x3F3F}, LandblockId{0x4840}}) {
        EXPECT_THAT(errors_of(audit_and_replay(PlantedDemo().open(), id)), IsEmpty()) << to_string(id);
    }
}

TEST(DemoWorld, FindingsAreTheSameForAnyNumberOfThreads) {
    const auto world = PlantedDemo().open("faults");
    const std::array landblocks{faulty_dungeon, hamlet_block};
    const Findings alone = audit_landblocks(*world, landblocks, {.threads = 1});
    const Findings shared = audit_landblocks(*world, landblocks);
    ASSERT_EQ(shared.size(), alone.size());
    for (std::size_t i = 0; i < alone.size(); ++i) {
        EXPECT_EQ(shared[i].message, alone[i].message);
        EXPECT_EQ(shared[i].where, alone[i].where);
        EXPECT_TRUE(alone[i].scenario ? *shared[i].scenario == *alone[i].scenario : !shared[i].scenario);
    }
}

TEST(DemoWorld, ProgressReachesItsTotalAndCancelStopsTheAudit) {
    const auto world = PlantedDemo().open();
    Progress progress;
    audit_landblocks(*world, {&faulty_dungeon, 1}, {}, &progress);
    EXPECT_EQ(progress.done(), progress.total());
    progress.cancel();
    EXPECT_THROW(audit_landblocks(*world, {&faulty_dungeon, 1}, {}, &progress), Cancelled);
}

TEST(DemoWorld, ALandblockThatCannotBeAuditedCostsOnlyItself) {
    AuditSettings settings{.sweeps = false};
    settings.spawns.push_back({{.id = {}, .setup = human_setup, .position = {{0x40400013}, Frame({60, 60, 94})}}});
    const Findings findings =
        audit_landblocks(*open_world({}), std::array{LandblockId{0x4040}, faulty_dungeon}, settings);
    EXPECT_EQ(findings.at(0).kind, FindingKind::Incomplete);
    EXPECT_THAT(findings.at(0).message, testing::HasSubstr("0x4040FFFF could not be audited"));
    EXPECT_EQ(findings.back().cell.landblock(), faulty_dungeon);
}

} // namespace
} // namespace sweepscope::test
