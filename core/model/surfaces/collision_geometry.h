// The collision geometry of any element, as plain polygons: for highlights, and for export.
#pragma once

#include "core/engine/world/dynamic_objects.h"
#include "core/engine/world/landblock.h"
#include "core/model/surfaces/color.h"
#include "core/model/surfaces/piece.h"

#include <map>

namespace sweepscope {

/// Makes the pieces of what collides. It shares shapes by address, so it must not outlive the geometry given to it.
class CollisionPieces {
public:
    Piece of_room(const EnvCell& room);
    /// The parts, cylspheres or spheres by which it collides, as seen from `landblock`.
    std::vector<Piece> of_obstacle(const Obstacle& obstacle, LandblockId landblock);
    /// Every sphere and cylsphere of its model, whether it collides by them or not.
    std::vector<Piece> round_shapes_of(const Object& object, LandblockId landblock);

private:
    ShapePtr shape_of(const PhysicsTree& tree);
    void add_round(std::vector<Piece>& pieces, const Object& object, const Shapes& shapes, LandblockId landblock);

    std::map<const PhysicsTree*, ShapePtr> trees_;
    ShapePtr sphere_;
    ShapePtr cylinder_;
};

/// The polygons of one cell, part or round shape. Spheres and cylspheres are cut into faces.
struct CollisionGroup {
    /// A cell, a part, or an object's Sphere or CylSphere.
    Element owner;
    /// The cell that it is in.
    CellId cell;
    /// In the coordinates of the landblock that was asked for.
    std::vector<Corners> polygons;
};

/// What collides in a landblock or a cell, with all that stands in it, or in an object, a part, a shape or a polygon.
/// A dungeon's terrain is left out. It is empty for anything else, and for what is not there.
std::vector<CollisionGroup> collision_geometry(WorldView& view, const DynamicObjects& objects, const Element& element,
                                               LandblockId landblock);

/// The colour of an object's collision geometry, by what placed it.
Color owner_color(const ObjectRef& ref);

/// A position's frame, as seen from any landblock.
Frame frame_in(const Position& position, LandblockId landblock);

/// The object that a reference names: a static, a shell, a spawn, or a model standing alone at the world's corner.
std::optional<Obstacle> resolve_object(WorldView& view, const DynamicObjects& objects, const ObjectRef& ref);

} // namespace sweepscope
