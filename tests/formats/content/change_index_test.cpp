#include "core/formats/content/change_index.h"
#include "core/formats/content/world_tables.h"

#include <gtest/gtest.h>

#include <array>
#include <random>

namespace sweepscope::formats {
namespace {

constexpr std::uint16_t indexed_landblocks = 3;
constexpr Wcid indexed_weenies = 3;

// With so few ids, rows move between landblocks, links cross their borders, and deletions reach both.
InstanceChange random_instance_change(std::minstd_rand& random) {
    const auto guid = [&random] { return ObjectId{static_cast<std::uint32_t>(1 + random() % 8)}; };
    const LandblockId landblock{static_cast<std::uint16_t>(random() % indexed_landblocks)};
    const Instance row{guid(), static_cast<Wcid>(random()), CellId::in(landblock, 1)};
    const InstanceLink link{guid(), guid()};
    const auto changes = std::to_array<InstanceChange>(
        {row, row, row, link, link, link, DeleteLandblock{landblock}, DeleteInstance{guid()}, DeleteLinksFrom{guid()}});
    return changes.at(random() % changes.size());
}

WeenieChange random_weenie_change(std::minstd_rand& random) {
    const auto wcid = static_cast<Wcid>(random() % indexed_weenies);
    const std::string text = std::to_string(random());
    const auto changes = std::to_array<WeenieChange>({{wcid}, {wcid, WeenieRow{text}}, {wcid, WeenieName{text}}});
    return changes.at(random() % changes.size());
}

std::string label_or_nothing(const std::shared_ptr<const Weenie>& weenie) {
    return weenie ? weenie->label() : "";
}

TEST(ChangeIndex, GivesWhatApplyingEveryScriptWould) {
    for (unsigned seed = 1; seed <= 300; ++seed) {
        std::minstd_rand random(seed);
        std::array<ChangeIndex, 2> halves;
        InstanceTable instances;
        WeenieTable weenies;
        for (std::size_t rank = 0; rank < 5; ++rank) {
            const auto script = std::make_shared<SqlScript>();
            for (int count = 0; count < 6; ++count) {
                instances.apply(script->instance_changes.emplace_back(random_instance_change(random)));
                weenies.apply(script->weenie_changes.emplace_back(random_weenie_change(random)));
            }
            halves.at(random() % 2).add(rank, script);
        }
        const std::array<const ChangeIndex*, 2> indexes{&halves.front(), &halves.back()};
        for (LandblockId landblock{0}; landblock.value < indexed_landblocks; ++landblock.value) {
            const InstanceRows rows = ChangeIndex::rows_in(indexes, landblock);
            ASSERT_EQ(rows.instances, instances.rows_in(landblock).instances) << seed;
            ASSERT_EQ(rows.links, instances.rows_in(landblock).links) << seed;
        }
        for (Wcid wcid = 0; wcid < indexed_weenies; ++wcid) {
            ASSERT_EQ(label_or_nothing(ChangeIndex::weenie(indexes, wcid)), label_or_nothing(weenies.find(wcid)))
                << seed;
        }
    }
}

} // namespace
} // namespace sweepscope::formats
