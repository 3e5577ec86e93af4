// A Cell is a place that a body can be in: a 24 m square of the outdoors, or a convex room.
#pragma once

#include "core/engine/geometry/cell_volume.h"
#include "core/engine/world/obstacle.h"

#include <array>

namespace sweepscope {

struct LandCell;
struct EnvCell;

struct Cell {
    /// An EnvCell's frame, or a land cell's centre at z = 0.
    Position position;
    /// Its place among the cells of its landblock, the land cells first.
    std::uint32_t index = 0;
    /// The server object, such as a house, that decides who may enter.
    ObjectId restriction;

    CellId id() const { return position.cell; }
    /// Each is null for a cell of the other kind.
    const LandCell* as_land() const;
    const EnvCell* as_env() const;

    /// `point` is in the cell's landblock. A land cell ignores z.
    bool point_in_cell(const Vec3& point) const;
};

struct BuildingPortal {
    CellId room;
    const EnvCell* room_cell = nullptr; // null if it is not loaded
    /// The room is loaded and the record names a portal of it, so a sphere outside can reach in.
    bool leads_in = false;
    /// The room's own portal to the outdoors; none if the record names none, or one that the room lacks.
    std::optional<std::uint32_t> room_portal;
};

/// The outer shell of a house. It is in no shadow list: only a body whose cell list has the owning land cell meets it.
struct Building {
    /// Its only shape is part 0. `cells` holds the owning land cell, or nothing if an earlier building has that.
    Obstacle shell;
    std::vector<BuildingPortal> portals;
};

enum class WaterType : std::uint8_t { None, Partial, Entire };

std::span<const Named<WaterType>> names_of(WaterType);

struct TerrainTriangle {
    std::array<Vec3, 3> corners{};
    Plane plane;
};

struct LandCell : Cell {
    std::array<TerrainTriangle, 2> triangles;
    WaterType water = WaterType::None;
    /// Indexed by [east][north].
    std::array<std::array<bool, 2>, 2> wet_corners{};
    /// The whole landblock is water, which makes it a wall.
    bool open_sea = false;
    const Building* building = nullptr;

    /// The first triangle that holds `point` in plan view, or null.
    const TerrainTriangle* find_terrain_poly(const Vec3& point) const;
    /// How far a body sinks below the triangles here.
    float get_water_depth(const Vec3& point) const;
};

/// A CellStruct, shared by every EnvCell that uses it. All of it is in the cell's own frame.
struct CellShape {
    DatId environment;
    std::uint32_t cell_struct = 0;
    CellVolume volume;
    PhysicsTree physics;
    /// The drawing polygons, the portals among them, in stored order.
    std::vector<Polygon> drawn;
    Box box;
};

struct CellPortal {
    const Polygon* polygon = nullptr; // never null: a cell with a portal that has none is damaged
    /// The side of the polygon's plane that this cell is on.
    Side side = Side::Positive;
    bool leads_outside = false;
    bool exact_match = false;
    CellId other_cell;              // 0 when it leads outside
    const EnvCell* other = nullptr; // null when it leads outside, or to a cell that is not loaded
    std::int16_t other_portal = -1; // as stored: it can be out of range
};

struct EnvCell : Cell {
    std::shared_ptr<const CellShape> shape;
    std::vector<CellPortal> portals;
    /// The numbers of the cells that may be visible from this one.
    std::vector<std::uint16_t> stab_list;
    bool seen_outside = false;
    /// It is numbered past its landblock's num_cells and nothing leads to it, so the game never loads it.
    bool left_over = false;
};

inline const LandCell* Cell::as_land() const {
    return id().is_indoors() ? nullptr : static_cast<const LandCell*>(this);
}

inline const EnvCell* Cell::as_env() const {
    return id().is_indoors() ? static_cast<const EnvCell*>(this) : nullptr;
}

} // namespace sweepscope
