#include "core/engine/dat/verify.h"
#include "tests/engine/dat/dat_samples.h"
#include "tests/support/held_bytes.h"
#include "tests/support/matchers.h"

#include <zlib.h>

#include <random>

namespace sweepscope::dat {
namespace {

using test::fails_with;

constexpr DatId long_record{0x0A000001};
constexpr DatId short_record{0x0A000002};
constexpr std::size_t portal_block = 1024;

DatFile opened(std::string bytes) {
    return {std::make_unique<test::HeldBytes>(std::move(bytes)), "test.dat"};
}

/// The long record is in blocks 1 to 4.
std::string two_records(const std::string& second = "short") {
    return written_dat(Role::Portal, {{long_record, std::string(3500, 'x')}, {short_record, second}});
}

std::string numbered_records(std::uint32_t count) {
    std::map<DatId, std::string> records;
    for (std::uint32_t i = 1; i <= count; ++i) {
        records[{i}] = std::to_string(i);
    }
    return written_dat(Role::Portal, records);
}

std::size_t root_of(std::string_view bytes) {
    return peek<Header>(bytes, Header::offset).root;
}

/// Where a field of one of the root's first entries is.
std::size_t entry_field(std::string_view bytes, std::size_t index, std::size_t field) {
    return root_of(bytes) + 4 + offsetof(DirectoryNode, entries) + index * sizeof(DirectoryEntry) + field;
}

/// Checks the rules of a B-tree that other readers rely on, and returns the subtree's height.
int checked_height(const std::string& bytes, std::size_t offset, std::vector<DatId>& ids) {
    const auto node = peek<DirectoryNode>(bytes.substr(offset + 4, 1020) + bytes.substr(offset + 1028, 696), 0);
    EXPECT_EQ(peek(bytes, offset + portal_block), 0);
    EXPECT_GE(node.count, offset == root_of(bytes) ? 1 : 30);
    EXPECT_LE(node.count, 61);
    const std::size_t children = node.branch[0] == 0 ? 0 : node.count + 1;
    EXPECT_EQ(std::ranges::count(node.branch, 0), 62 - children);
    std::set<int> heights;
    for (std::size_t i = 0; i <= node.count; ++i) {
        heights.insert(children > 0 ? checked_height(bytes, node.branch[i], ids) : 0);
        if (i < node.count) {
            ids.push_back(node.entries[i].id);
        }
    }
    EXPECT_EQ(heights.size(), 1);
    return *heights.begin() + 1;
}

TEST(DatWriter, BuildsABalancedOrderedTreeOfAnySize) {
    for (const auto& [count, height] : {std::pair{0, 1}, {60, 1}, {61, 2}, {123, 2}, {3842, 2}, {3843, 3}}) {
        const std::string bytes = numbered_records(count);
        std::vector<DatId> ids;
        EXPECT_EQ(checked_height(bytes, root_of(bytes), ids), height) << count;
        EXPECT_EQ(ids.size(), count + 1);
        EXPECT_TRUE(std::ranges::is_sorted(ids));
        const DatFile file = opened(bytes);
        for (std::uint32_t i = 1; std::cmp_less_equal(i, count); ++i) {
            ASSERT_EQ(file.read({i}), std::to_string(i));
        }
    }
}

TEST(DatWriter, WritesTheHeaderAndChainsThatOtherReadersNeed) {
    const std::string bytes = written_dat(Role::Cell, {{{1}, std::string(504, 'x')}});
    const auto header = peek<Header>(bytes, Header::offset);
    EXPECT_EQ(bytes.substr(0x100, 4), std::string("\0\x50\x4C\0", 4));
    EXPECT_EQ(std::tuple(header.block_size, header.data_set, header.data_subset), std::tuple(256, 2, 1));
    EXPECT_EQ(header.file_size, bytes.size());
    EXPECT_EQ(std::tuple(header.last_free, header.free_count), std::tuple(header.first_free, 1));
    EXPECT_EQ(bytes.substr(header.first_free), std::string(256, '\0'));
    EXPECT_EQ(std::pair(peek(bytes, 512), peek(bytes, 768)), std::pair(768U, 0U));
    EXPECT_EQ(opened(bytes).iteration(), 1);
    EXPECT_EQ(opened(written_dat(Role::Highres, {})).role(), Role::Highres);
}

TEST(DatWriter, KnowsItsOwnFilesUntilTheyAreEdited) {
    const std::string bytes = two_records();
    EXPECT_TRUE(is_own_dat(opened(bytes)));
    EXPECT_FALSE(is_own_dat(opened(poked(bytes, entry_field(bytes, 0, offsetof(DirectoryEntry, date)), 1))));
    EXPECT_FALSE(is_own_dat(*demo_dats().files()[0]));
}

TEST(DatWriter, RefusesAnIdTwice) {
    EXPECT_THAT([] { written_dat(Role::Cell, {{iteration_id, "x"}}); }, fails_with("0xFFFF0001", "twice"));
}

TEST(DatFile, RefusesHeadersThatItCannotUse) {
    const std::string good = two_records();
    EXPECT_THAT([] { opened(""); }, fails_with("test.dat: is not a dat"));
    EXPECT_THAT([] { opened(std::string(2000, 'x')); }, fails_with("magic number"));
    EXPECT_THAT([] { opened(poked(std::string(2000, '\0'), 0x12C, 0x5442)); },
                fails_with("before Throne of Destiny", "not supported"));
    EXPECT_THAT([&] { opened(poked(good, 0x144, 4)); }, fails_with("block size of 4"));
    EXPECT_THAT([&] { opened(good.substr(0, 3000)); }, fails_with("truncated copy"));
}

TEST(DatFile, ADamagedChainCostsOnlyItsRecord) {
    const std::map<std::uint32_t, std::string> causes{{0, "ends after 2040 of 3500"},
                                                      {0x80000C00, "free list"},
                                                      {0x7FFFFF00, "past the end"},
                                                      {portal_block, "circle"},
                                                      {2 * portal_block, "circle"}};
    for (const auto& [next, cause] : causes) {
        const DatFile file = opened(poked(two_records(), 2 * portal_block, next));
        EXPECT_THAT([&] { file.read(long_record); }, fails_with("test.dat", "0x0A000001", cause));
        EXPECT_EQ(file.read(short_record), "short");
    }
}

TEST(DatFile, IgnoresTheLastBlocksLink) {
    EXPECT_EQ(opened(poked(two_records(), 4 * portal_block, 0xCDCDCDCD)).read(long_record)->size(), 3500);
}

TEST(DatFile, ChecksAnEntrysSize) {
    const std::string bytes = two_records();
    const std::size_t size = entry_field(bytes, 0, offsetof(DirectoryEntry, size));
    EXPECT_THAT([&] { opened(poked(bytes, size, 0xFFFFFFF0)).read(long_record); }, fails_with("whole file"));
    const DatFile emptied = opened(poked(bytes, size, 0));
    EXPECT_FALSE(emptied.contains(long_record));
    EXPECT_FALSE(emptied.read(long_record));
}

TEST(DatFile, ReadsWhatDatReaderWriterLeaves) {
    std::string bytes = two_records();
    bytes = poked(bytes, root_of(bytes) + 4, 0xCDCDCDCD);
    bytes = poked(bytes, entry_field(bytes, 0, offsetof(DirectoryEntry, id)), 0x0A000009); // out of order
    EXPECT_EQ(opened(bytes).read({0x0A000009})->size(), 3500);
    EXPECT_EQ(opened(bytes).read(short_record), "short");
    EXPECT_TRUE(opened(poked(bytes, 0x160, 0)).entries().empty());
}

TEST(DatFile, ReadsCompressedRecords) {
    const std::string text(5000, 'z');
    std::string packed(200, '\0');
    uLongf size = packed.size() - 4;
    compress(reinterpret_cast<Bytef*>(&packed[4]), &size, reinterpret_cast<const Bytef*>(text.data()), text.size());
    packed.resize(size + 4);
    const auto read_as = [&](std::uint32_t stated) {
        const std::string bytes = two_records(poked(packed, 0, stated));
        return opened(poked(bytes, entry_field(bytes, 1, 0), 0x00020001)).read(short_record);
    };
    EXPECT_EQ(read_as(5000), text);
    EXPECT_THAT([&] { read_as(4999); }, fails_with("0x0A000002", "compressed data"));
    EXPECT_THAT([&] { read_as(100'000'000); }, fails_with("cannot hold"));
    EXPECT_THAT([&] { read_as(0xFFFFFFFF); }, fails_with("limit of 256 MiB"));
}

TEST(DatFile, ADamagedDirectoryNodeCostsOnlyItsBranch) {
    const std::string bytes = numbered_records(100);
    const std::size_t first_branch = root_of(bytes) + 4;
    for (const std::string& damaged :
         {poked(bytes, first_branch, static_cast<std::uint32_t>(root_of(bytes))), poked(bytes, first_branch, 0x7000000),
          poked(bytes, peek(bytes, first_branch) + 4 + 62 * 4, 62)}) {
        const DatFile file = opened(damaged);
        EXPECT_THAT([&] { file.read({3}); }, fails_with("test.dat", "0x00000003", "directory node"));
        EXPECT_EQ(file.read({99}), "99");
        EXPECT_FALSE(file.read({101}));
        EXPECT_EQ(check_container(file).size(), 1);
    }
}

TEST(DatFile, ReadsWhatATruncatedCopyStillHolds) {
    const std::string bytes = two_records();
    const DatFile file = opened(bytes.substr(0, bytes.size() - 100));
    EXPECT_THAT(check_container(file).at(0).message, testing::HasSubstr("truncated copy"));
    EXPECT_EQ(file.read(short_record), "short");
}

TEST(DatFile, SurvivesRandomDamage) {
    const std::string good = numbered_records(200);
    std::mt19937 random(3);
    std::size_t noticed = 0;
    for (int round = 0; round < 100; ++round) {
        std::string bytes = good;
        for (int i = 0; i < 40; ++i) {
            bytes = poked(std::move(bytes), good.size() - 4 - random() % 3000 * 4, random() % good.size());
        }
        Progress progress;
        noticed += verify(opened(bytes), progress).damaged.size();
    }
    EXPECT_GT(noticed, 0);
}

} // namespace
} // namespace sweepscope::dat
