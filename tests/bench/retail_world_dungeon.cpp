#include "core/engine/dat/mesh_building.h"
#include "core/engine/geometry/bsp_compiler.h"
#include "tests/bench/retail_world_parts.h"

#include <bit>

namespace sweepscope::test {
namespace {

constexpr float room_width = 10;
constexpr float room_height = 6;
/// West, east, north, south. A side's opposite is its number with bit 0 flipped.
constexpr std::array<Vec3, 4> room_sides{Vec3{-1, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, -1, 0}};

/// A rectangle whose front is along `u` × `v`.
dat::Polygon& add_rectangle(dat::CellStruct& room, const Vec3& corner, const Vec3& u, const Vec3& v, int surface) {
    dat::Polygon polygon{.id = static_cast<std::uint16_t>(room.polygons.size()),
                         .stippling = {dat::Stippling::RepeatPos},
                         .pos_surface = static_cast<std::int16_t>(surface)};
    for (const glm::vec2 at : {glm::vec2{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
        const auto id = static_cast<std::uint16_t>(room.vertex_array.vertices.size());
        room.vertex_array.vertices.push_back(
            {id, corner + u * at.x + v * at.y, glm::normalize(cross(u, v)), {at * 2.f}});
        polygon.vertex_ids.push_back(id);
    }
    return room.polygons.emplace_back(polygon);
}

void compile_room_trees(dat::CellStruct& room) {
    std::vector<Polygon> solid;
    for (dat::Polygon polygon : room.polygons) {
        if (std::ranges::count(room.portal_polygons, polygon.id) == 0) {
            polygon.id = static_cast<std::uint16_t>(solid.size());
            solid.emplace_back(polygon.id, room.vertex_array.corners(polygon));
            room.physics_polygons.push_back(polygon);
        }
    }
    const PhysicsTree tree = compile_physics_tree(solid);
    room.physics_bsp = dat::stored_physics_tree(tree);
    room.drawing_bsp = dat::flat_drawing_tree(room.polygons.size(), tree.bounds());
}

/// Polygons 0 to 3 are its sides, and the floor and the ceiling are each in quarters.
dat::CellStruct dungeon_room(std::uint32_t open_sides) {
    constexpr float half = room_width / 2;
    const Vec3 up{0, 0, room_height};
    dat::CellStruct room{.id = open_sides};
    std::vector<Plane> planes{{unit_z, 0}, {-unit_z, room_height}};
    for (std::uint32_t side = 0; side < room_sides.size(); ++side) {
        const Vec3 along = cross(room_sides[side], unit_z) * room_width;
        dat::Polygon& wall = add_rectangle(room, room_sides[side] * half - along * 0.5f, along, up, 0);
        planes.push_back({-room_sides[side], half});
        if ((open_sides >> side & 1) != 0) {
            wall.stippling = {dat::Stippling::NoPos};
            room.portal_polygons.push_back(wall.id);
        }
    }
    for (const Vec3 corner : {Vec3{-half, -half, 0}, {0, -half, 0}, {-half, 0, 0}, {0, 0, 0}}) {
        add_rectangle(room, corner, {half, 0, 0}, {0, half, 0}, 1);
        add_rectangle(room, corner + up, {0, half, 0}, {half, 0, 0}, 2);
    }
    room.cell_bsp = dat::cell_tree(planes);
    compile_room_trees(room);
    return room;
}

/// Every room but the first opens to the west or the north, which joins them all; one in four opens both ways.
class Maze {
public:
    Maze(LandblockId landblock, int count)
        : seed_(landblock.value), count_(count), width_(static_cast<int>(std::ceil(std::sqrt(count)))) {}

    Vec3 origin(int room) const {
        const std::div_t place = std::div(room, width_);
        return Vec3(place.rem, -place.quot, 0) * room_width;
    }
    int neighbour(int room, std::size_t side) const { return room + std::array{-1, 1, -width_, width_}[side]; }

    std::uint32_t open_sides(int room) const {
        return (opens_west(room) ? 1 : 0) | (opens_west(room + 1) ? 2 : 0) | (opens_north(room) ? 4 : 0) |
               (opens_north(room + width_) ? 8 : 0);
    }

    /// The rooms within four of this one, which gives about retail's 77.
    std::vector<std::uint16_t> visible_from(int room) const {
        std::vector<std::uint16_t> cells;
        cells.reserve(80);
        for (int row = std::max(room / width_ - 4, 0); row <= room / width_ + 4; ++row) {
            for (int column = std::max(room % width_ - 4, 0); column < std::min(room % width_ + 5, width_); ++column) {
                if (const int other = row * width_ + column; other != room && other < count_) {
                    cells.push_back(cell_number(other));
                }
            }
        }
        return cells;
    }

    static std::uint16_t cell_number(int room) { return static_cast<std::uint16_t>(CellId::first_env_cell + room); }

private:
    /// The rooms on the diagonal open both ways, so that a benchmark knows one that is open to the west.
    std::uint32_t choice(int room) const {
        return room % width_ == room / width_ ? 3 : scatter(seed_, static_cast<std::uint32_t>(room)) % 8;
    }
    bool opens_west(int room) const {
        return room < count_ && room % width_ > 0 && (room < width_ || choice(room) < 5);
    }
    bool opens_north(int room) const {
        return room < count_ && room >= width_ && (room % width_ == 0 || choice(room) > 2);
    }

    std::uint32_t seed_;
    int count_;
    int width_;
};

std::vector<dat::CCellPortal> maze_portals(const Maze& maze, int room) {
    std::vector<dat::CCellPortal> portals;
    for (std::uint16_t side = 0; side < 4; ++side) {
        if ((maze.open_sides(room) >> side & 1) != 0) {
            const int other = maze.neighbour(room, side);
            const int portals_before = std::popcount(maze.open_sides(other) & ((1U << (side ^ 1)) - 1));
            portals.push_back({{dat::PortalFlag::ExactMatch, dat::PortalFlag::OwnerInFront},
                               side,
                               Maze::cell_number(other),
                               static_cast<std::int16_t>(portals_before)});
        }
    }
    return portals;
}

} // namespace

dat::Environment dungeon_rooms(DatId id) {
    dat::Environment environment{.id = id};
    for (std::uint32_t open_sides = 0; open_sides < 16; ++open_sides) {
        environment.cells.push_back(dungeon_room(open_sides));
    }
    return environment;
}

std::vector<dat::EnvCell> dungeon_cells(const dat::Source& demo, LandblockId landblock, std::uint32_t count) {
    constexpr std::array furniture{DatId{0x02000007}, DatId{0x02000008}, DatId{0x0200000A}}; // barrel, chest, lamp
    const Copies surfaces(demo, dat::RecordType::Surface, retail_surfaces);
    const Copies setups(demo, dat::RecordType::Setup, retail_setups);
    const Maze maze(landblock, static_cast<int>(count));
    std::vector<dat::EnvCell> cells(count);
    for (int room = 0; dat::EnvCell & cell : cells) {
        cell.id = CellId::in(landblock, Maze::cell_number(room)).record();
        const std::uint32_t dice = scatter(cell.id.value, 1);
        const std::uint32_t style = landblock.value + dice % 8;
        for (const std::uint32_t surface : {0x08000002, 0x08000007, 0x08000009}) {
            cell.surfaces.push_back(surfaces.in_round({surface}, style));
        }
        cell.environment = {first_room_environment.value + style % room_environments};
        cell.cell_struct = static_cast<std::uint16_t>(maze.open_sides(room));
        cell.frame = Frame(maze.origin(room));
        cell.portals = maze_portals(maze, room);
        cell.stab_list = maze.visible_from(room);
        if (dice % 5 != 0) {
            cell.flags.set(dat::EnvCellFlag::HasStatics);
            cell.statics = {
                {setups.in_round(furniture[dice % 3], style), Frame(cell.frame.origin + Vec3{3.5f, 3.5f, 0})}};
        }
        ++room;
    }
    return cells;
}

} // namespace sweepscope::test
