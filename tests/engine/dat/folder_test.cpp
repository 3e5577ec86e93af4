#include "core/engine/dat/records.h"
#include "tests/engine/dat/dat_samples.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"

#include <fstream>

namespace sweepscope::dat {
namespace {

using test::fails_with;
using testing::ElementsAre;

constexpr DatId an_image{0x06000001};

std::string portal_holding(const std::string& bytes) {
    return written_dat(Role::Portal, {{an_image, bytes}});
}

class DatFolder : public testing::Test {
protected:
    test::ScratchFolder scratch;
    std::filesystem::path portal = scratch.write("CLIENT_Portal.DAT", portal_holding(std::string(50000, 'p')));
    std::filesystem::path cell = scratch.write("client_cell_1.dat", written_dat(Role::Cell, {{an_image, "cell"}}));
};

TEST_F(DatFolder, OpensFromTheFolderOrAnyDatInIt) {
    scratch.write("notes.dat", "not a dat");
    for (const auto& path : {scratch.path(), portal, cell}) {
        const Folder folder(path);
        EXPECT_EQ(folder.read(Kind::Portal, an_image)->size(), 50000);
        EXPECT_EQ(folder.read(Kind::Cell, an_image), "cell");
        EXPECT_THAT(folder.unusable(), ElementsAre(testing::HasSubstr("notes.dat: is not a dat")));
    }
}

TEST_F(DatFolder, TellsTheFilesApartByTheirHeaders) {
    std::filesystem::rename(cell, scratch.path() / "portal.dat");
    EXPECT_EQ(open_folder(scratch.path())->read(Kind::Cell, an_image), "cell");
}

TEST_F(DatFolder, UsesABackupOnlyWhenItIsNamed) {
    const auto backup = scratch.write("A backup.dat", portal_holding("old"));
    EXPECT_EQ(open_folder(scratch.path())->read(Kind::Portal, an_image)->size(), 50000);
    EXPECT_EQ(open_folder(backup)->read(Kind::Portal, an_image), "old");
    scratch.write("CLIENT_Portal.DAT", "ruined");
    EXPECT_THAT([&] { open_folder(scratch.path()); }, fails_with("CLIENT_Portal.DAT: is not a dat"));
}

TEST_F(DatFolder, AddsTheHighresImagesToThePortals) {
    const DatId sharp{0x06000000};
    scratch.write("client_highres.dat", written_dat(Role::Highres, {{sharp, "sharp"}}));
    const auto source = open_folder(scratch.path());
    EXPECT_EQ(source->read(Kind::Portal, sharp), "sharp");
    EXPECT_THAT(source->name(Kind::Portal, sharp), testing::EndsWith("client_highres.dat"));
    EXPECT_THAT(ids_of(*source, RecordType::RenderSurface), ElementsAre(sharp, an_image));
}

TEST_F(DatFolder, SaysWhatIsMissing) {
    EXPECT_THAT([&] { open_folder(scratch.path() / "nowhere"); }, fails_with("nowhere: cannot be opened"));
    std::filesystem::remove(cell);
    EXPECT_THAT([&] { open_folder(scratch.path()); }, fails_with("has no cell dat (client_cell_1.dat)"));
    std::filesystem::remove(portal);
    scratch.write("portal.dat", poked(std::string(2000, '\0'), 0x12C, 0x5442));
    EXPECT_THAT([&] { open_folder(scratch.path()); }, fails_with("portal.dat: is from before Throne of Destiny"));
}

TEST_F(DatFolder, ADatOverwrittenWhileOpenIsAnError) {
    std::filesystem::last_write_time(portal, std::filesystem::last_write_time(portal) - std::chrono::hours(1));
    const auto source = open_folder(scratch.path());
    ASSERT_TRUE(source->contains(Kind::Portal, an_image));
    std::fstream(portal, std::ios::in | std::ios::out | std::ios::binary) << portal_holding(std::string(50000, 'q'));
    EXPECT_THAT([&] { source->read(Kind::Portal, an_image); }, fails_with("CLIENT_Portal.DAT", "open it again"));
    EXPECT_EQ(source->read(Kind::Cell, an_image), "cell");
}

#ifndef _WIN32 // Windows refuses to do either to a file that is mapped
TEST_F(DatFolder, ADatCutShortWhileOpenIsAnError) {
    const auto indexed = open_folder(scratch.path());
    const auto fresh = open_folder(scratch.path());
    ASSERT_TRUE(indexed->contains(Kind::Portal, an_image));
    std::filesystem::resize_file(portal, 0);
    for (const auto& source : {indexed, indexed, fresh}) {
        EXPECT_THAT([&] { source->read(Kind::Portal, an_image); }, fails_with("CLIENT_Portal.DAT", "open it again"));
    }
}

TEST_F(DatFolder, ADatReplacedByANewFileReadsAsItWas) {
    const auto source = open_folder(scratch.path());
    std::filesystem::rename(scratch.write("new", portal_holding("new")), portal);
    EXPECT_EQ(source->read(Kind::Portal, an_image)->size(), 50000);
}
#endif

TEST(LayeredSource, PrefersTheTopAndListsBoth) {
    const auto top = std::make_shared<MemorySource>("top");
    top->put(Palette{{0x04000002}, {7}});
    top->put(Palette{{0x04000009}, {8}});
    const LayeredSource source(top, open_folder(demo_world_directory()));
    EXPECT_THAT(load<Palette>(source, {0x04000002})->colours, ElementsAre(7));
    EXPECT_EQ(load<Palette>(source, {0x04000001})->colours.size(), 2048);
    EXPECT_EQ(source.name(Kind::Portal, {0x04000002}), "top");
    EXPECT_EQ(ids_of(source, RecordType::Palette).size(), 5);
    EXPECT_EQ(env_cells_of(source, {0x0140}).size(), 238);
}

} // namespace
} // namespace sweepscope::dat
