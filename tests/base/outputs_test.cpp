#include "core/base/file_stamp.h"
#include "core/base/outputs.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"

namespace sweepscope {
namespace {

using test::fails_with;

auto checking(Paths outputs, Paths inputs = {}) {
    return [outputs = std::move(outputs), inputs = std::move(inputs)] { check_outputs(outputs, inputs); };
}

TEST(Outputs, NeverReplaceADatWhateverItIsCalled) {
    const test::ScratchFolder folder;
    const std::string header = std::string(0x140, '\0') + "BT" + std::string(100, '\0');
    EXPECT_THAT(checking({folder.write("backup.json", header)}), fails_with("backup.json", "is a dat"));
    EXPECT_THAT(checking({folder.write("client_portal.DAT", "damaged")}), fails_with("is a dat"));
}

TEST(Outputs, NeverReplaceAnInputUnderAnyName) {
    const test::ScratchFolder folder;
    const auto input = folder.write("in/base.json", "{}");
    std::filesystem::create_hard_link(input, folder.path() / "link.json");
    for (const auto& output : {input, folder.path() / "in" / ".." / "in" / "base.json", folder.path() / "link.json"}) {
        EXPECT_THAT(checking({output}, {"", input}), fails_with("is one of the inputs"));
    }
    EXPECT_THAT(checking({folder.write("in/deep/0340.sql", "")}, {folder.path() / "in"}),
                fails_with("one of the inputs"));
    const auto findings = folder.write("in/found.json", R"({"format": "sweepscope-findings"})");
    EXPECT_NO_THROW(check_outputs({findings, folder.path() / "in" / "new.sql", ""}, {folder.path() / "in"}));
}

TEST(Outputs, MustBeWritableAndDistinct) {
    const test::ScratchFolder folder;
    const auto file = folder.write("old.json", "");
    EXPECT_THAT(checking({file, folder.path() / "." / "old.json"}), fails_with("two outputs"));
    EXPECT_THAT(checking({folder.path()}), fails_with("not an ordinary file"));
    EXPECT_THAT(checking({folder.path() / "absent" / "a.json"}), fails_with("a.json: cannot be written"));
    EXPECT_THAT([&] { check_output_folder(file / "below"); }, fails_with("old.json: is not a folder"));
    std::filesystem::permissions(file, std::filesystem::perms::owner_read);
    EXPECT_THAT(checking({file}), fails_with("read-only"));
    EXPECT_NO_THROW(check_output_folder(folder.path() / "new" / "er"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1) << "checking leaves nothing";
}

TEST(FileStamp, ChangesWithTheFilesThatAreReadAndNoOthers) {
    const test::ScratchFolder folder;
    const auto file = folder.write("a/b/4040.sql", "one");
    const FileStamp first = stamp_of({folder.path()});
    folder.write("a/notes.txt", "anything");
    EXPECT_EQ(stamp_of({folder.path()}), first);
    std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) - std::chrono::seconds(5));
    const FileStamp second = stamp_of({folder.path()});
    EXPECT_NE(second, first);
    std::filesystem::rename(file, file.parent_path() / "4140.sql");
    EXPECT_NE(stamp_of({folder.path()}), second);
}

} // namespace
} // namespace sweepscope
