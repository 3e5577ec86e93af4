#include "core/base/files.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"

namespace sweepscope::test {
namespace {

TEST(Files, ASaveReplacesTheFileAndLeavesNothingElse) {
    const ScratchFolder folder;
    const auto path = folder.write("köln.sweep", "old and longer");
    write_file_atomically(path, "new\r\n");
    EXPECT_EQ(read_file(path), "new\r\n");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, FailuresNameTheFileAndTheCause) {
    const ScratchFolder folder;
    EXPECT_THAT([&] { read_file(folder.path() / "absent"); }, fails_with("absent", "cannot be opened"));
    EXPECT_THAT([&] { read_file(folder.path()); }, fails_with("is a folder"));
    EXPECT_THAT([&] { read_file(folder.write("big", "12345"), 4); }, fails_with("big", "limit"));
    EXPECT_THAT([&] { write_file_atomically(folder.path() / "no" / "out", ""); },
                fails_with("out", "cannot be written"));
    EXPECT_THAT([&] { write_file_atomically(folder.path(), ""); }, fails_with("not an ordinary file"));
}

} // namespace
} // namespace sweepscope::test
