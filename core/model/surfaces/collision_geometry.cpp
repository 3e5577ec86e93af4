#include "core/model/surfaces/collision_geometry.h"

#include "core/engine/world/poses.h"
#include "core/model/surfaces/cell_geometry.h"

namespace sweepscope {
namespace {

constexpr int round_segments = 16;

/// Collects the faces that belong to one element.
class Gatherer {
public:
    Gatherer(const Element& wanted, LandblockId landblock) : wanted_(wanted), landblock_(landblock) {}

    void add_cell(const Cell& cell) {
        Piece piece = cell.as_env() ? pieces_.of_room(*cell.as_env())
                                    : Piece{Element::of(cell.id()), cell.id(),
                                            std::make_shared<const Shape>(terrain_shape(*cell.as_land()))};
        piece.frame.origin += block_offset(landblock_, cell.id().landblock());
        add(piece);
    }

    void add_obstacle(const Obstacle& obstacle) {
        for (const Piece& piece : pieces_.of_obstacle(obstacle, landblock_)) {
            add(piece);
        }
    }

    void add_if_within(const Obstacle& obstacle) {
        if (wanted_.contains(Element::of(obstacle.object.position.cell))) {
            add_obstacle(obstacle);
        }
    }

    std::vector<CollisionGroup> groups;

private:
    void add(const Piece& piece) {
        const bool is_place = wanted_.kind == ElementKind::Landblock || wanted_.kind == ElementKind::Cell;
        CollisionGroup group{piece.owner, piece.cell, {}};
        for (const Face& face : piece.shape->faces) {
            if (is_place || wanted_.contains(piece.element_of(face))) {
                group.polygons.push_back(piece.place(face.corners));
            }
        }
        if (!group.polygons.empty()) {
            groups.push_back(std::move(group));
        }
    }

    const Element& wanted_;
    LandblockId landblock_;
    CollisionPieces pieces_;
};

void gather_contents(Gatherer& gatherer, WorldView& view, const DynamicObjects& objects, LandblockId id) {
    for (const Building& building : view.landblock(id).buildings) {
        gatherer.add_if_within(building.shell);
    }
    for (const std::span<const Obstacle> obstacles : {view.statics(id), objects.all()}) {
        for (const Obstacle& obstacle : obstacles) {
            gatherer.add_if_within(obstacle);
        }
    }
}

void gather_cells(Gatherer& gatherer, const Landblock& landblock) {
    if (!landblock.is_dungeon()) {
        for (const LandCell& cell : landblock.land_cells) {
            gatherer.add_cell(cell);
        }
    }
    for (const EnvCell& cell : landblock.env_cells) {
        gatherer.add_cell(cell);
    }
}

} // namespace

Piece CollisionPieces::of_room(const EnvCell& room) {
    return {Element::of(room.id()), room.id(), shape_of(room.shape->physics), room.position.frame};
}

std::vector<Piece> CollisionPieces::of_obstacle(const Obstacle& obstacle, LandblockId landblock) {
    const Object& object = obstacle.object;
    std::vector<Piece> pieces;
    add_round(pieces, object, obstacle.shapes, landblock);
    for (const SolidPart& part : obstacle.shapes.parts) {
        pieces.push_back({Element::of_part(object.ref, part.index), object.position.cell, shape_of(*part.tree),
                          frame_in(part.position, landblock), Vec3(part.scale)});
    }
    return pieces;
}

std::vector<Piece> CollisionPieces::round_shapes_of(const Object& object, LandblockId landblock) {
    std::vector<Piece> pieces;
    add_round(pieces, object, {object.model->cylspheres, object.model->spheres, {}}, landblock);
    return pieces;
}

ShapePtr CollisionPieces::shape_of(const PhysicsTree& tree) {
    ShapePtr& shape = trees_[&tree];
    if (!shape) {
        shape = std::make_shared<const Shape>(physics_shape(tree.polygons));
    }
    return shape;
}

void CollisionPieces::add_round(std::vector<Piece>& pieces, const Object& object, const Shapes& shapes,
                                LandblockId landblock) {
    if (!sphere_) {
        sphere_ = std::make_shared<const Shape>(solid_shape(sphere_faces({zero_vector, 1}, round_segments)));
        cylinder_ = std::make_shared<const Shape>(solid_shape(cylinder_faces({zero_vector, 1, 1}, round_segments)));
    }
    const Frame frame = frame_in(object.position, landblock);
    const auto add = [&](const Element& owner, const ShapePtr& shape, const Vec3& at, const Vec3& size) {
        // A cylsphere stays upright however its object is turned.
        pieces.push_back(
            {owner, object.position.cell, shape, Frame(frame.localtoglobal(at * object.scale)), size * object.scale});
    };
    for (std::uint32_t i = 0; i < shapes.cylspheres.size(); ++i) {
        const auto& [low_point, radius, height] = shapes.cylspheres[i];
        add(Element::of(object.ref).member(ElementKind::CylSphere, i), cylinder_, low_point, {radius, radius, height});
    }
    for (std::uint32_t i = 0; i < shapes.spheres.size(); ++i) {
        const auto& [center, radius] = shapes.spheres[i];
        add(Element::of(object.ref).member(ElementKind::Sphere, i), sphere_, center, Vec3(radius));
    }
}

std::vector<CollisionGroup> collision_geometry(WorldView& view, const DynamicObjects& objects, const Element& element,
                                               LandblockId landblock) {
    Gatherer gatherer(element, landblock);
    if (element.object) {
        if (const std::optional<Obstacle> obstacle = resolve_object(view, objects, *element.object)) {
            gatherer.add_obstacle(*obstacle);
        }
    } else if (element.kind == ElementKind::Landblock) {
        gather_cells(gatherer, view.landblock(element.cell.landblock()));
        gather_contents(gatherer, view, objects, element.cell.landblock());
    } else if (const Cell* cell = element.cell ? view.cell(element.cell) : nullptr) {
        gatherer.add_cell(*cell);
        gather_contents(gatherer, view, objects, element.cell.landblock());
    }
    return std::move(gatherer.groups);
}

Color owner_color(const ObjectRef& ref) {
    if (ref.source == ObjectSource::Building) {
        return colors::shell;
    }
    return ref.source == ObjectSource::Spawn ? colors::spawn : colors::fixture;
}

Frame frame_in(const Position& position, LandblockId landblock) {
    Frame frame = position.frame;
    frame.origin = position.origin_in(landblock);
    return frame;
}

std::optional<Obstacle> resolve_object(WorldView& view, const DynamicObjects& objects, const ObjectRef& ref) {
    if (ref.source != ObjectSource::Model) {
        const Obstacle* found = find_obstacle(view, objects, ref);
        return found ? std::optional(*found) : std::nullopt;
    }
    const std::shared_ptr<const Model> model = view.world().model(DatId{ref.owner});
    if (!model) {
        return std::nullopt;
    }
    Object object = make_object(ref, model, {}, default_physics_state);
    object.pose = resting_pose(view.world(), *model);
    return make_obstacle(std::move(object), view.rules());
}

} // namespace sweepscope
