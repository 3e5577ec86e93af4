// What the pieces of the retail-size world's generator share.
#pragma once

#include "core/engine/dat/dat_writer.h"
#include "core/engine/dat/records.h"
#include "core/engine/dat/source.h"

namespace sweepscope::test {

inline constexpr LandblockId large_dungeon{0x00D1};
inline constexpr LandblockId dense_town{0xA9B4};
inline constexpr float town_height = 94;

inline constexpr std::uint32_t retail_gfx_objs = 15318;
inline constexpr std::uint32_t retail_setups = 5935;
inline constexpr std::uint32_t retail_surfaces = 6152;
/// Environments from here on each hold the sixteen dungeon rooms.
inline constexpr DatId first_room_environment{0x0D000241};
inline constexpr std::uint32_t room_environments = 196;

/// A fixed pseudo-random number for each pair.
constexpr std::uint32_t scatter(std::uint32_t a, std::uint32_t b) {
    std::uint32_t h = a * 0x9E3779B1 + b * 0x85EBCA77;
    h = (h ^ h >> 15) * 0x2C1B3C6D;
    h = (h ^ h >> 12) * 0x297A2D39;
    return h ^ h >> 15;
}

/// The demo world's ids of each type run from 1, and the copies follow them in rounds.
class Copies {
public:
    Copies(const dat::Source& demo, dat::RecordType type, std::uint32_t total)
        : originals_(dat::ids_of(demo, type)), total_(total) {}

    std::uint32_t total() const { return total_; }
    DatId id(std::uint32_t index) const { return {originals_.front().value + index}; }
    DatId original(std::uint32_t index) const { return originals_[index % count()]; }
    std::uint32_t round(std::uint32_t index) const { return index / count(); }
    /// The copy of a demo record in some round; any number names one.
    DatId in_round(DatId original, std::uint32_t round) const {
        return {original.value + round % (total_ / count()) * count()};
    }

private:
    std::uint32_t count() const { return static_cast<std::uint32_t>(originals_.size()); }

    std::vector<DatId> originals_;
    std::uint32_t total_;
};

void add_record(dat::DatWriter& writer, const auto& record) {
    writer.add(record.id, dat::serialize(record));
}

void write_portal_records(const dat::Source& demo, dat::DatWriter& portal, dat::DatWriter& highres);
void write_cell_records(const dat::Source& demo, dat::DatWriter& cell);

/// CellStruct n is a room that is open on the sides whose bits n has: west, east, north, south.
dat::Environment dungeon_rooms(DatId id);
/// A maze of rooms, in rows from the landblock's corner southwards.
std::vector<dat::EnvCell> dungeon_cells(const dat::Source& demo, LandblockId landblock, std::uint32_t count);

} // namespace sweepscope::test
