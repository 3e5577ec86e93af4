#include "tests/bench/retail_world_parts.h"

namespace sweepscope::test {
namespace {

constexpr std::uint32_t retail_env_cells = 734976;
constexpr std::uint32_t retail_dungeons = 1773;
constexpr std::uint32_t retail_buildings = 6979;
constexpr std::uint32_t landblocks_with_buildings = 1636;
constexpr std::uint32_t landblocks_with_statics_only = 1937;
constexpr std::uint32_t large_dungeon_cells = 4213;
constexpr std::uint16_t cottage_rooms = 7;
constexpr LandblockId demo_hamlet{0x4040};
/// The westernmost landblocks are ocean, and hold the dungeons.
constexpr int ocean_columns = 8;

struct Contents {
    std::uint32_t dungeon_cells = 0;
    std::uint32_t cottages = 0;
    std::uint32_t statics = 0;
};

/// The `index`th of `parts` nearly equal shares.
std::uint32_t share_of(std::uint32_t total, std::uint32_t parts, std::uint32_t index) {
    return total / parts + (index < total % parts ? 1 : 0);
}

std::map<LandblockId, Contents> plan_contents() {
    std::map<LandblockId, Contents> plan;
    auto pick = [&plan, draws = 0U](int first_column, int columns) mutable -> Contents& {
        LandblockId id;
        do {
            ++draws;
            id = LandblockId::at(first_column + static_cast<int>(scatter(draws, 1) % 65521) % columns,
                                 static_cast<int>(scatter(draws, 2) % 255));
        } while (plan.contains(id));
        return plan[id];
    };
    for (int i = 0; i < 9; ++i) {
        plan[LandblockId::at(dense_town.x() + i / 3 - 1, dense_town.y() + i % 3 - 1)] = {.cottages = 6, .statics = 30};
    }
    plan[dense_town] = {.cottages = 24, .statics = 140};
    plan[large_dungeon] = {.dungeon_cells = large_dungeon_cells};
    const std::uint32_t other_cells = retail_env_cells - large_dungeon_cells - retail_buildings * cottage_rooms;
    for (std::uint32_t i = 0; i < retail_dungeons - 1; ++i) {
        pick(0, ocean_columns) = {.dungeon_cells = share_of(other_cells, retail_dungeons - 1, i)};
    }
    const std::uint32_t villages = landblocks_with_buildings - 9;
    for (std::uint32_t i = 0; i < villages + landblocks_with_statics_only; ++i) {
        const std::uint32_t cottages = i < villages ? share_of(retail_buildings - 24 - 8 * 6, villages, i) : 0;
        pick(ocean_columns + 1, 254 - ocean_columns) = {.cottages = cottages, .statics = 12};
    }
    return plan;
}

/// Rolling hills that pass the town's height at the town. Index i of the height table is 2i metres.
std::uint8_t hill_height(int x, int y) {
    const double east = x - (8 * dense_town.x() + 4);
    const double north = y - (8 * dense_town.y() + 4);
    const double rise = 25 * std::sin(east / 61) * std::cos(north / 47) + 6 * std::sin(east / 7) * std::sin(north / 5);
    return static_cast<std::uint8_t>(std::lround(town_height / 2 + rise));
}

class CellDatGenerator {
public:
    CellDatGenerator(const dat::Source& demo, dat::DatWriter& writer)
        : demo_(demo), writer_(writer), gfx_objs_(demo, dat::RecordType::GfxObj, retail_gfx_objs),
          setups_(demo, dat::RecordType::Setup, retail_setups),
          cottage_(dat::load<dat::LandBlockInfo>(demo, demo_hamlet.info_record())->buildings.front()),
          countryside_(dat::load<dat::LandBlock>(demo, LandblockId{0x3F41}.terrain_record())->terrain) {}

    void write(LandblockId id, const Contents* contents) {
        dat::LandBlock terrain = terrain_of(id);
        if (contents) {
            terrain.lbi_exists = 1;
            write_contents(id, *contents, level_the_middle(terrain));
        }
        add_record(writer_, terrain);
    }

private:
    dat::LandBlock terrain_of(LandblockId id) const {
        constexpr std::uint16_t deep_sea = 20 << 2;
        dat::LandBlock block{.id = id.terrain_record()};
        for (int i = 0; i < 81; ++i) {
            const int x = 8 * id.x() + i / 9;
            const int y = 8 * id.y() + i % 9;
            const bool is_ocean = x <= 8 * ocean_columns;
            const int pattern = (x + y / 24) % 8 * 9 + (y + x / 40) % 8;
            block.terrain[i] = is_ocean ? deep_sea : countryside_[pattern];
            block.height[i] = is_ocean ? 0 : hill_height(x, y);
        }
        return block;
    }

    /// Leaves the edges, which the neighbours share. Returns the level in metres.
    static float level_the_middle(dat::LandBlock& block) {
        const std::uint8_t level = block.height[9 * 4 + 4];
        for (std::ptrdiff_t x = 1; x < 8; ++x) {
            std::fill_n(block.height.begin() + 9 * x + 1, 7, level);
        }
        return 2.f * static_cast<float>(level);
    }

    void write_contents(LandblockId id, const Contents& contents, float level) {
        dat::LandBlockInfo info{.id = id.info_record(),
                                .num_cells = contents.dungeon_cells + contents.cottages * cottage_rooms};
        if (contents.dungeon_cells > 0) {
            for (const dat::EnvCell& cell : dungeon_cells(demo_, id, contents.dungeon_cells)) {
                add_record(writer_, cell);
            }
        }
        for (std::uint32_t i = 0; i < contents.cottages; ++i) {
            const std::uint32_t plot = i * 7 % 36;
            const std::uint32_t column = 1 + plot / 6;
            info.buildings.push_back(write_cottage(id, i, {24 * column + 12, 24 * (1 + plot % 6) + 15, level}));
        }
        for (std::uint32_t i = 0; i < contents.statics; ++i) {
            // Along the lanes between the cottages: barrels, chests, lamps and gates.
            const std::uint32_t dice = scatter(id.value, i);
            const DatId model{std::array<std::uint32_t, 4>{0x02000007, 0x02000008, 0x0200000A, 0x02000011}[i % 4]};
            const Vec3 at{24 * (1 + dice % 6) + 4 + dice / 36 % 17, 24 * (1 + dice / 6 % 6) + 3, level};
            info.objects.push_back({setups_.in_round(model, id.value + i % 5), Frame(at)});
        }
        add_record(writer_, info);
    }

    /// Writes the rooms of a copy of the demo world's first cottage, and returns its shell.
    dat::BuildInfo write_cottage(LandblockId id, std::uint32_t index, const Vec3& at) {
        const Vec3 shift = at - cottage_.frame.origin;
        const auto renumber = [index](std::uint16_t& cell) {
            cell = cell == dat::CCellPortal::outdoors ? cell : static_cast<std::uint16_t>(cell + index * cottage_rooms);
        };
        const auto relink = [&](auto& portals) {
            std::ranges::for_each(portals, renumber, &std::remove_cvref_t<decltype(portals[0])>::other_cell);
        };
        for (std::uint32_t room = CellId::first_env_cell; room < CellId::first_env_cell + cottage_rooms; ++room) {
            dat::EnvCell cell = *dat::load<dat::EnvCell>(demo_, CellId::in(demo_hamlet, room).record());
            cell.id = CellId::in(id, room + index * cottage_rooms).record();
            cell.frame.origin += shift;
            relink(cell.portals);
            std::ranges::for_each(cell.stab_list, renumber);
            for (dat::Stab& object : cell.statics) {
                object.frame.origin += shift;
            }
            add_record(writer_, cell);
        }
        dat::BuildInfo shell = cottage_;
        shell.model = gfx_objs_.in_round(shell.model, id.value + index % 6);
        shell.frame.origin = at;
        relink(shell.portals);
        for (dat::CBldPortal& portal : shell.portals) {
            std::ranges::for_each(portal.stab_list, renumber);
        }
        return shell;
    }

    const dat::Source& demo_;
    dat::DatWriter& writer_;
    Copies gfx_objs_;
    Copies setups_;
    dat::BuildInfo cottage_;
    std::array<std::uint16_t, 81> countryside_;
};

} // namespace

void write_cell_records(const dat::Source& demo, dat::DatWriter& cell) {
    const auto plan = plan_contents();
    CellDatGenerator generator(demo, cell);
    for (int x = 0; x < 255; ++x) {
        for (int y = 0; y < 255; ++y) {
            const auto planned = plan.find(LandblockId::at(x, y));
            generator.write(LandblockId::at(x, y), planned == plan.end() ? nullptr : &planned->second);
        }
    }
}

} // namespace sweepscope::test
