#include "core/base/resources.h"
#include "core/engine/dat/folder.h"
#include "core/engine/dat/records.h"
#include "core/engine/dat/verify.h"
#include "tests/engine/dat/dat_samples.h"
#include "tests/support/held_bytes.h"
#include "tests/support/matchers.h"

namespace sweepscope::dat {
namespace {

using testing::HasSubstr;

std::vector<Complaint> damage_of_hamlet_without(std::initializer_list<std::uint32_t> left_out) {
    const Folder demo(demo_world_directory());
    std::map<DatId, std::string> records;
    for (const DatId id : demo.ids(Kind::Cell, {0x40400000}, {0x4140FFFF})) {
        if (std::ranges::count(left_out, id.value) == 0) {
            records[id] = *demo.read(Kind::Cell, id);
        }
    }
    Progress progress;
    return verify(DatFile(std::make_unique<test::HeldBytes>(written_dat(Role::Cell, records)), "cell.dat"), progress)
        .damaged;
}

TEST(Verify, ARecordThatAnotherPromisesMustBeThere) {
    EXPECT_TRUE(damage_of_hamlet_without({}).empty());
    EXPECT_TRUE(damage_of_hamlet_without({0x4040FFFF}).empty()) << "nothing promises a LandBlock";

    const auto no_info = damage_of_hamlet_without({0x4040FFFE});
    ASSERT_EQ(no_info.size(), 1);
    EXPECT_EQ(no_info[0].id, DatId{0x4040FFFE});
    EXPECT_THAT(no_info[0].message, HasSubstr("0x4040FFFE is missing, though LandBlock 0x4040FFFF says"));

    const auto no_rooms = damage_of_hamlet_without({0x40400101, 0x40400103});
    ASSERT_EQ(no_rooms.size(), 1);
    EXPECT_THAT(no_rooms[0].message, HasSubstr("EnvCell 0x40400101 is missing with 1 more"));
}

TEST(Verify, ARegionFromBeforeJuly2012IsReadWithoutItsSkyScripts) {
    Region region = *load<Region>(Folder(demo_world_directory()), region_id);
    region.parts_mask.set(RegionPart::Sky);
    region.sky.day_groups = {{.objects = {{.ids = {0x01000001, 0x33535353, 4}}, {.ids = {0x01000002, 0x33535353, 5}}}}};
    const std::string newer = serialize(region);
    std::string older = newer;
    older.erase(older.find("SSS3"), 4);
    older.erase(older.find("SSS3"), 4);

    Warnings warnings;
    const auto read = parse<Region>(older, region_id, &warnings);
    EXPECT_THAT(warnings, testing::IsEmpty());
    EXPECT_THAT(read.sky.day_groups.at(0).objects.at(1).ids, testing::ElementsAre(0x01000002, 0, 5));
    EXPECT_EQ(read.terrain_types.size(), region.terrain_types.size());
    EXPECT_EQ(serialize(read), older);
    EXPECT_EQ(serialize(parse<Region>(newer, region_id)), newer);
}

} // namespace
} // namespace sweepscope::dat
