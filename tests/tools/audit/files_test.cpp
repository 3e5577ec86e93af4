#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/formats/report/report.h"
#include "core/model/scenario/run.h"
#include "core/tools/audit/findings_file.h"
#include "core/tools/audit/journal.h"
#include "tests/support/paths.h"
#include "tests/support/world_sql.h"
#include "tests/tools/audit/levels.h"

#include <thread>

namespace sweepscope::test {
namespace {

using namespace audit;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

Finding gap_at(float x, Severity severity = Severity::Error) {
    return {FindingKind::IntoVoid, severity, {0x01400100}, {x, 0, 0}, "A \"gap\" <b>"};
}

TEST(FindingsFile, KeepsEverything) {
    const ScratchFolder scratch;
    const Findings saved = audit_landblocks(*open_world({.scene = "faults"}), {&faulty_dungeon, 1});
    save_findings(saved, scratch.path() / "findings.json");
    EXPECT_TRUE(looks_like_findings(read_file(scratch.path() / "findings.json")));
    const Findings loaded = load_findings(scratch.path() / "findings.json");
    ASSERT_EQ(loaded.size(), saved.size());
    for (std::size_t i = 0; i < saved.size(); ++i) {
        const auto fields = [](const Finding& f) {
            return std::tie(f.kind, f.severity, f.cell, f.where, f.element, f.outline);
        };
        EXPECT_TRUE(fields(loaded[i]) == fields(saved[i])) << saved[i].message;
        EXPECT_EQ(loaded[i].message, formats::without_folders(saved[i].message));
        EXPECT_TRUE(saved[i].scenario ? *loaded[i].scenario == *saved[i].scenario : !loaded[i].scenario);
    }
}

TEST(FindingsFile, Version1StillLoadsAndItsScenariosStillPass) {
    const Findings findings = load_findings(source_directory() / "tests/tools/audit/findings-v1.json");
    ASSERT_THAT(findings, testing::Contains(is_finding(FindingKind::ThroughWall, {0x03400101}, {1.7f, -10, 0})));
    EXPECT_TRUE(run_scenario(*findings[0].scenario).passed());
}

TEST(FindingsFile, Version2TakesTheDatsThatItDoesNotNameFromTheOpenWorld) {
    const Finding finding = load_findings(source_directory() / "tests/tools/audit/findings-v2.json").at(0);
    EXPECT_TRUE(run_scenario(scenario_of(finding, {.dats = demo_world_directory()})).passed());
    EXPECT_THAT([&] { scenario_of(finding, {}); }, ThrowsMessage<Error>(HasSubstr("Open the dats")));
}

TEST(FindingsFile, ErrorsNameTheFileAndThePlace) {
    const auto refuses = [](std::string_view text, const char* message) {
        EXPECT_THAT([&] { parse_findings(text, "old.json"); },
                    ThrowsMessage<Error>(testing::AllOf(HasSubstr("old.json"), HasSubstr(message))));
    };
    refuses(R"({"findings": [{"kind": "door-gaps"}]})", "$.findings[0].kind");
    refuses(R"({"version": 3, "findings": []})", "newer");
    refuses(R"({"format": "sweepscope-scenario"})", "not a file of findings");
    refuses("{}", "findings");
}

TEST(Baseline, ExcusesEachOldFindingOnce) {
    const BaselineComparison comparison = compare_with_baseline({gap_at(0.5f), gap_at(0), gap_at(10.5f), gap_at(30)},
                                                                {gap_at(0), gap_at(10), gap_at(20)});
    EXPECT_THAT(comparison.is_new, ElementsAre(true, false, false, true));
    EXPECT_EQ(comparison.unmatched, 1);
}

TEST(Baseline, AWarningDoesNotExcuseAnError) {
    EXPECT_THAT(compare_with_baseline({gap_at(0)}, {gap_at(0, Severity::Warning)}).is_new, ElementsAre(true));
    EXPECT_THAT(compare_with_baseline({gap_at(0, Severity::Warning)}, {gap_at(0)}).is_new, ElementsAre(false));
}

TEST(Shards, TogetherTheyHoldEachLandblockOnce) {
    const std::vector<LandblockId> all = demo_world()->landblock_ids();
    std::vector<LandblockId> gathered;
    for (const char* shard : {"1/3", "2/3", "3/3"}) {
        std::ranges::copy(landblocks_of_shard(all, parse_shard(shard)), std::back_inserter(gathered));
    }
    std::ranges::sort(gathered);
    EXPECT_TRUE(gathered == all);
    for (const char* wrong : {"0/3", "4/3", "1", "1/0", "a/b", "1/2/3"}) {
        EXPECT_THROW(parse_shard(wrong), Error) << wrong;
    }
}

TEST(JournalFile, GoesOnAfterALineThatWasCutShort) {
    const ScratchFolder scratch;
    const std::filesystem::path path = scratch.path() / "audit.jsonl";
    const auto world = open_world({});
    const std::array landblocks{sound_dungeon, faulty_dungeon};
    Journal(path, *world, landblocks, {}).record(sound_dungeon, {gap_at(1)});
    scratch.write("audit.jsonl", read_file(path) + R"({"landblock": "0x0340FFFF", "fin)");
    {
        Journal resumed(path, *world, landblocks, {.threads = 1});
        EXPECT_THAT(resumed.done(), ElementsAre(sound_dungeon));
        EXPECT_THAT(resumed.findings(), ElementsAre(testing::Field(&Finding::message, gap_at(1).message)));
        resumed.record(faulty_dungeon, {});
    }
    EXPECT_THAT(Journal(path, *world, landblocks, {}).done(), ElementsAre(sound_dungeon, faulty_dungeon));
}

TEST(JournalFile, IsRefusedOnceItsDatsOrSqlHaveChangedAndNotWhenTheyAreOnlySavedAgain) {
    const ScratchFolder scratch;
    std::filesystem::copy(demo_world_directory(), scratch.path() / "dats");
    scratch.write("sql/deep/a.sql", demo_weenies_sql());
    const auto world = open_world({.dats = scratch.path() / "dats", .sql = {scratch.path() / "sql"}});
    scratch.write("sql/b.sql.xz", "packed");
#ifdef _WIN32
    std::this_thread::sleep_for(std::chrono::seconds(1)); // until the dats have been closed
#endif
    const auto resume = [&] { return Journal(scratch.path() / "sql/j.json", *world, {&sound_dungeon, 1}, {}).done(); };
    Journal(scratch.path() / "sql/j.json", *world, {&sound_dungeon, 1}, {}).record(sound_dungeon, {});
    for (const char* name : {"sql/deep/a.sql", "sql/b.sql.xz", "dats/client_cell_1.dat"}) {
        const std::string before = read_file(scratch.path() / name);
        write_file_atomically(scratch.path() / name, before.substr(0, before.size() - 1) + "x");
        EXPECT_THAT(resume, ThrowsMessage<Error>(HasSubstr("have changed"))) << name;
        write_file_atomically(scratch.path() / name, before);
        EXPECT_THAT(resume(), ElementsAre(sound_dungeon));
    }
}

TEST(JournalFile, EachVersionStillOpens) {
    const ScratchFolder scratch;
    const std::array landblocks{sound_dungeon, faulty_dungeon};
    for (const char* name : {"journal-v1.jsonl", "journal-v2.jsonl"}) {
        const auto path = scratch.write(name, read_file(source_directory() / "tests/tools/audit" / name));
        const Journal journal(path, *open_world({}), landblocks, {});
        EXPECT_THAT(journal.done(), ElementsAre(sound_dungeon));
        EXPECT_THAT(journal.findings(), ElementsAre(testing::Field(&Finding::message, "From before.")));
    }
}

TEST(JournalFile, AnotherAuditsIsRefusedAndLeftAlone) {
    const ScratchFolder scratch;
    const auto world = open_world({});
    const std::filesystem::path path = scratch.path() / "audit.jsonl";
    Journal(path, *world, {&sound_dungeon, 1}, {}).record(sound_dungeon, {});
    EXPECT_THROW(Journal(path, *world, {&sound_dungeon, 1}, {.jump = true}), Error);
    EXPECT_THROW(Journal(path, *world, {&faulty_dungeon, 1}, {}), Error);

    const std::filesystem::path notes = scratch.write("notes.txt", "mine");
    EXPECT_THROW(Journal(notes, *world, {&sound_dungeon, 1}, {}), Error);
    EXPECT_EQ(read_file(notes), "mine");
}

} // namespace
} // namespace sweepscope::test
