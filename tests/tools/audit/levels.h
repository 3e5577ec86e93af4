// Levels for the audit's tests: a generated pair of rooms, and the demo world with faults planted in it.
#pragma once

#include "core/engine/dat/records.h"
#include "core/tools/audit/audit.h"
#include "tests/support/test_world.h"

#include <gmock/gmock.h>

namespace sweepscope::audit {

void PrintTo(const Finding& finding, std::ostream* out);

}

namespace sweepscope::test {

/// A dungeon: room 0x100 from the origin to `size`, open all along its west side to room 0x101.
struct TwoRooms {
    explicit TwoRooms(const Vec3& room_size = {8, 6, 4}, float heading = 0);

    /// Cuts a rectangle from one of `faces`, which must lie across an axis.
    void cut(std::size_t face, const Box& gap);

    std::shared_ptr<const OpenedWorld> open() const;

    /// The order of `faces` before any is cut.
    enum Side : std::uint8_t { East, South, North, Floor, Ceiling };

    Vec3 size;
    Frame frame;
    /// Of room 0x100, in its own frame. They are drawn, and collide.
    std::vector<PolygonCorners> faces;
    std::vector<PolygonCorners> drawn_only;
    std::vector<PolygonCorners> solid_only;
    /// Room 0x100 has no lower bound.
    bool bottomless = false;
    TestWorld world;
};

inline constexpr CellId first_room = CellId::in(TestWorld::home, 0x100);

/// The demo world, with records changed and spawns added.
class PlantedDemo {
public:
    template <class Record, class Change>
    void change(std::uint32_t id, const Change& change) {
        Record record = dat::load<Record>(dat::LayeredSource(changed_, demo_world()->shared_source()), {id}).value();
        change(record);
        changed_->put(record);
    }

    /// Gives one room an Environment of its own, and changes its CellStruct.
    void change_shape(CellId room, const std::function<void(dat::CellStruct&)>& change);

    void put_bytes(dat::RecordKey key, std::string bytes) { changed_->put(key, std::move(bytes)); }

    std::shared_ptr<const OpenedWorld> open(const std::string& scene = "", std::vector<Spawn> spawns = {}) const;

private:
    std::shared_ptr<dat::MemorySource> changed_ = std::make_shared<dat::MemorySource>();
};

inline constexpr LandblockId hamlet_block{0x4040};
inline constexpr LandblockId sound_dungeon{0x0140};
inline constexpr LandblockId faulty_dungeon{0x0340};

/// Also runs every finding's scenario, from its saved text, and expects it to pass.
audit::Findings audit_and_replay(const std::shared_ptr<const OpenedWorld>& world, LandblockId landblock,
                                 const audit::AuditSettings& settings = {});

audit::Findings errors_of(audit::Findings findings);
audit::Findings of_kind(audit::Findings findings, audit::FindingKind kind);

/// Of this kind, in this cell, and within `tolerance` of the point horizontally.
testing::Matcher<const audit::Finding&> is_finding(audit::FindingKind kind, CellId cell, const Vec3& point,
                                                   float tolerance = 0.5f);

} // namespace sweepscope::test
