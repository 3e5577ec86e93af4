#include "core/tools/conform/landblock_choice.h"

#include "core/base/error.h"
#include "core/engine/dat/records_cell.h"
#include "core/engine/dat/source.h"
#include "core/engine/world/terrain.h"

namespace sweepscope::conform {
namespace {

enum class LandblockTrait : std::uint8_t {
    Rooms = 0x1,
    Buildings = 0x2,
    Statics = 0x4,
    Restrictions = 0x8,
    Shore = 0x10,
    OpenSea = 0x20,
    Hills = 0x40,
    Cliffs = 0x80,
};

using LandblockTraits = Flags<LandblockTrait>;

// Of the landblocks that hold only terrain, more than this many would show no new sort.
constexpr std::size_t bare_landblocks_read = 4096;

LandblockTraits terrain_traits(const dat::LandBlock& block) {
    constexpr std::size_t side = cells_per_side + 1;
    constexpr int unwalkable_rise = 12; // in height indices, of about 2 m, across one land cell
    int rise = 0;
    for (std::size_t i = 0; i < block.height.size(); ++i) {
        const std::size_t north = i % side == side - 1 ? i : i + 1;
        const std::size_t east = i + side < block.height.size() ? i + side : i;
        rise = std::max(
            {rise, std::abs(block.height[i] - block.height[north]), std::abs(block.height[i] - block.height[east])});
    }
    const auto wet = static_cast<std::size_t>(
        std::ranges::count_if(block.terrain, [](std::uint16_t word) { return TerrainVertex{word}.is_water(); }));
    LandblockTraits traits;
    traits.set(LandblockTrait::Shore, wet > 0 && wet < block.terrain.size());
    traits.set(LandblockTrait::OpenSea, wet == block.terrain.size());
    traits.set(LandblockTrait::Hills, rise > 0);
    traits.set(LandblockTrait::Cliffs, rise >= unwalkable_rise);
    return traits;
}

// None if its records are damaged.
std::optional<LandblockTraits> traits_of(const dat::Source& source, LandblockId id) {
    try {
        const auto terrain = dat::load<dat::LandBlock>(source, id.terrain_record());
        LandblockTraits traits = terrain ? terrain_traits(*terrain) : LandblockTraits{LandblockTrait::Rooms};
        if (const auto info = dat::load<dat::LandBlockInfo>(source, id.info_record())) {
            traits = traits | (info->num_cells > 0 ? LandblockTraits{LandblockTrait::Rooms} : LandblockTraits{});
            traits.set(LandblockTrait::Buildings, !info->buildings.empty());
            traits.set(LandblockTrait::Statics, !info->objects.empty());
            traits.set(LandblockTrait::Restrictions, (info->pack_mask & dat::LandBlockInfo::has_restrictions) != 0);
        }
        return traits;
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::vector<std::vector<LandblockId>> landblocks_by_sort(const World& world, Dice& dice) {
    std::vector<LandblockId> ids = world.landblock_ids();
    dice.shuffle(ids);
    std::map<std::uint32_t, std::vector<LandblockId>> sorts;
    std::size_t bare = 0;
    for (const LandblockId id : ids) {
        const bool wanted =
            world.source().contains(dat::Kind::Cell, id.info_record()) || ++bare <= bare_landblocks_read;
        if (const auto traits = wanted ? traits_of(world.source(), id) : std::nullopt) {
            sorts[traits->bits()].push_back(id);
        }
    }
    // Nothing moves in the open sea, and its edge is met from the landblock beside it.
    if (sorts.size() > 1) {
        sorts.erase(LandblockTraits{LandblockTrait::OpenSea}.bits());
        sorts.erase(LandblockTraits{LandblockTrait::OpenSea, LandblockTrait::Hills}.bits());
    }
    std::vector<std::vector<LandblockId>> lists;
    for (auto& [traits, list] : sorts) {
        // Dungeons are all of a few sorts, but differ more than any other landblocks do.
        const LandblockTraits sort = LandblockTraits::from_bits(traits);
        const std::size_t shares = sort.has(LandblockTrait::Rooms) && !sort.has(LandblockTrait::Buildings) ? 4 : 1;
        lists.resize(lists.size() + shares);
        for (std::size_t i = 0; i < list.size(); ++i) {
            lists[lists.size() - 1 - i % shares].push_back(list[i]);
        }
    }
    dice.shuffle(lists);
    return lists;
}

} // namespace

std::vector<LandblockId> choose_landblocks(const World& world, std::size_t count, Dice& dice) {
    const auto sorts = landblocks_by_sort(world, dice);
    std::vector<LandblockId> chosen;
    for (std::size_t turn = 0; turn < count; ++turn) {
        for (const std::vector<LandblockId>& sort : sorts) {
            if (turn < sort.size() && chosen.size() < count) {
                chosen.push_back(sort[turn]);
            }
        }
    }
    std::ranges::sort(chosen);
    return chosen;
}

} // namespace sweepscope::conform
