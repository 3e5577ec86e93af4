// Small worlds for tests, built from dat-shaped records in memory; and the demo world.
#pragma once

#include "core/engine/dat/records.h"
#include "core/engine/dat/source.h"
#include "core/engine/sweep/sweeper.h"

namespace sweepscope::test {

/// Its corners, anticlockwise as seen from the front.
using PolygonCorners = std::vector<Vec3>;

/// The six faces of a box, facing outwards, in the order -x, +x, -y, +y, -z, +z.
std::vector<PolygonCorners> box_polygons(const Box& box);
/// The same, facing inwards.
std::vector<PolygonCorners> room_faces(const Box& box);
/// A wall in the plane y = `y` that faces -y.
PolygonCorners wall_facing_south(float y, float west, float east, float bottom, float top);
PolygonCorners floor_face(float z, float west, float east, float south, float north);

struct TestPortal {
    PolygonCorners face;               // facing into the room
    std::uint16_t other_cell = 0xFFFF; // the outdoors
};

/// A convex room, in landblock coordinates.
struct TestRoom {
    std::uint16_t number = 0x100;
    Box volume;
    std::vector<PolygonCorners> physics;
    /// A room with none holds no point.
    std::vector<TestPortal> portals;
    std::vector<std::uint16_t> stab_list;
    std::vector<dat::Stab> statics;
    ObjectId restriction;
};

/// Starts as level ground at z = 0 in `home` and its eight neighbours, with the human Setup.
class TestWorld {
public:
    static constexpr LandblockId home{0xA9B4};
    static constexpr DatId human{0x02000001};

    TestWorld();

    /// The position of a point given in home's coordinates, in the land cell under it.
    static Position outdoors(const Vec3& point, float heading = 0);
    static Position indoors(std::uint16_t number, const Vec3& point);

    /// Each returns the id that it gave the record. With no faces the GfxObj has no physics tree.
    DatId add_gfx_obj(const std::vector<PolygonCorners>& faces, bool solid = false);
    /// A Setup with no parts gets one that does not collide, and one with no placement an identity placement.
    DatId add_setup(dat::Setup setup);

    /// These stand in home. A building's portals lead to the first portal of each room named.
    void add_static(DatId model, const Frame& frame);
    void add_building(DatId model, const Frame& frame, const std::vector<std::uint16_t>& rooms = {});
    void add_room(const TestRoom& room);

    /// Home's records, to change directly. A height byte h is 2·h metres.
    dat::LandBlock terrain;
    dat::LandBlockInfo info;
    dat::MemorySource records{"test world"};

    std::shared_ptr<const dat::MemorySource> source() const;
    std::shared_ptr<const World> build() const { return std::make_shared<const World>(source()); }

private:
    std::uint32_t next_id_ = 0x100;
};

/// Opened once.
const std::shared_ptr<const World>& demo_world();

} // namespace sweepscope::test
