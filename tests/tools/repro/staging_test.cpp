#include "core/base/resources.h"
#include "tests/tools/repro/repro_samples.h"

#ifndef _WIN32
#include <sys/resource.h>

#include <csignal>
#endif

namespace sweepscope::repro {
namespace {

using test::fails_with;
using testing::ElementsAre;

class Publishing : public Exporting {
protected:
    std::set<std::string> left_behind() const {
        std::set<std::string> names;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch.path())) {
            names.insert(to_utf8(entry.path().filename()));
        }
        return names;
    }

    Export prepared(Format format, const std::string& name) {
        return prepare_export(run, {5, 5}, format, at(name), progress);
    }

    sweepscope::Run run = example_run("cellar-ramp");
};

TEST_F(Publishing, ReplacesAFileOnlyWhenTold) {
    scratch.write("old.sweep", "mine");
    const Export result = prepared(Format::Fixture, "old.sweep");
    EXPECT_THAT(result.staging->conflicts(), ElementsAre(at("old.sweep")));
    EXPECT_THAT([&] { result.staging->publish(false); }, fails_with("old.sweep: already exists"));
    EXPECT_EQ(read_file(at("old.sweep")), "mine");
    result.staging->publish(true);
    EXPECT_TRUE(looks_like_scenario(read_file(at("old.sweep"))));
}

TEST_F(Publishing, NeverReplacesOrHidesSomebodyElsesDat) {
    const std::string real = read_file(demo_world_directory() / "client_cell_1.dat");
    scratch.write("game/CLIENT_CELL_1.DAT", real);
    scratch.write("renamed.bak", real);
    EXPECT_THAT([&] { prepared(Format::Dats, "game").staging->publish(true); }, fails_with("did not write"));
    EXPECT_THAT([&] { prepared(Format::Fixture, "renamed.bak").staging->publish(true); }, fails_with("did not write"));
    EXPECT_THAT(left_behind(), ElementsAre("CLIENT_CELL_1.DAT", "game", "renamed.bak"));
    EXPECT_TRUE(read_file(at("renamed.bak")) == real);
}

TEST_F(Publishing, ReplacesItsOwnDatsAndLeavesOtherFiles) {
    prepared(Format::Dats, "a/b").staging->publish(false);
    scratch.write("a/b/notes.txt", "mine");
    prepared(Format::Dats, "a/b").staging->publish(true);
    EXPECT_THAT(left_behind(),
                ElementsAre("a", "b", "client_cell_1.dat", "client_highres.dat", "client_local_English.dat",
                            "client_portal.dat", "notes.txt", "scenes.json", "sweep.jsonl"));
}

TEST_F(Publishing, IsUndoneIfItFailsPartOfTheWay) {
    scratch.write("first", "old");
    {
        Staging staging(scratch.path());
        staging.write("first", "new");
        std::filesystem::remove(staging.write("second", "new"));
        EXPECT_THAT([&] { staging.publish(true); }, fails_with("cannot be written"));
    }
    EXPECT_EQ(read_file(at("first")), "old");
    EXPECT_THAT(left_behind(), ElementsAre("first"));
}

TEST_F(Publishing, ACancelLeavesNothing) {
    progress.cancel();
    EXPECT_THROW(prepared(Format::Dats, "out"), Cancelled);
    EXPECT_THAT(left_behind(), testing::IsEmpty());
}

#ifndef _WIN32
TEST_F(Publishing, AFullDiskLeavesNothing) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{2000, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    std::string message;
    try {
        prepared(Format::Dats, "out");
    } catch (const Error& error) {
        message = error.what();
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    EXPECT_THAT(message, testing::HasSubstr("out/client_portal.dat: cannot be written"));
    EXPECT_THAT(left_behind(), testing::IsEmpty());
}
#endif

} // namespace
} // namespace sweepscope::repro
