#include "core/tools/draw/display_list_builder.h"

#include "core/model/surfaces/cell_geometry.h"
#include "core/model/surfaces/collision_geometry.h"
#include "core/model/surfaces/mismatch.h"
#include "core/tools/draw/shapes.h"
#include "core/tools/draw/terrain_painter.h"

#include <utility>

namespace sweepscope::draw {
namespace {

constexpr float veil_lift = 0.015f;
constexpr float marker_radius = 0.45f;
constexpr float ethereal_opacity = 0.45f;

/// What the wanted layers come to, given what there is to draw.
Layers effective_layers(Layers layers, bool has_surfaces) {
    if (layers.has(Layer::Slope) || (!has_surfaces && layers.has_any({Layer::Drawn, Layer::Mismatch}))) {
        layers.set(Layer::Collision);
    }
    if (!has_surfaces) {
        layers.clear(Layer::Drawn);
        layers.clear(Layer::Mismatch);
    } else if (layers.has(Layer::Mismatch)) {
        layers.set(Layer::Drawn);
        layers.set(Layer::Edges);
        layers.clear(Layer::Textures);
        layers.clear(Layer::Collision);
    }
    return layers;
}

Piece piece_of(const Cell& cell, Shape shape) {
    return {Element::of(cell.id()), cell.id(), std::make_shared<const Shape>(std::move(shape)),
            cell.as_env() ? cell.position.frame : Frame()};
}

} // namespace

DisplayListBuilder::DisplayListBuilder(const Assets& assets, LandblockId landblock, const DisplayOptions& options)
    : assets_(assets), layers_(effective_layers(options.layers, assets.has_surfaces())),
      list_{.landblock = landblock, .guides = {landblock, Occlusion::Hidden}, .floor_z = options.rules.floor_z()} {}

void DisplayListBuilder::add_land_cell(const LandCell& cell, Shape terrain, const TerrainPainter& painter) {
    const Piece bare = piece_of(cell, std::move(terrain));
    if (layers_.has(Layer::Mismatch)) {
        add_drawn(bare, colors::terrain);
        solid_.add(bare);
        seen_.add(bare);
    } else if (layers_.has(Layer::Drawn)) {
        bool is_base = true;
        for (Shape& coat : painter.paint(cell, *bare.shape)) {
            Piece piece = piece_of(cell, std::move(coat));
            piece.look = {Coloring::Skins, {}, layers_.has(Layer::Edges), std::exchange(is_base, false)};
            list_.add(std::move(piece));
        }
    }
    add_collision(bare, colors::terrain);
    if (layers_.has(Layer::Water) && cell.water != WaterType::None) {
        add_veil(bare, colors::water.faded(cell.water == WaterType::Entire ? 0.6f : 0.28f), false);
    }
    if (layers_.has(Layer::Grid)) {
        add_grid(terrain_shape(cell));
    }
}

void DisplayListBuilder::add_room(const EnvCell& room) {
    const Piece solid = collision_.of_room(room);
    if (layers_.has(Layer::Drawn)) {
        Piece drawn = solid;
        drawn.shape = assets_.room_shape(room.id());
        add_faults(drawn.shape->faults, drawn.owner, {room.id(), Frame(cell_bounds(room).center())});
        add_drawn(drawn, colors::room);
        if (layers_.has(Layer::Mismatch)) {
            seen_.add(drawn);
            solid_.add(solid);
        }
    }
    add_collision(solid, colors::room);
    if (layers_.has(Layer::CellVolumes)) {
        ShapePtr& volume = volumes_[room.shape.get()];
        volume = volume ? volume : std::make_shared<const Shape>(solid_shape(room_faces(*room.shape)));
        add_veil({solid.owner, solid.cell, volume, solid.frame}, colors::contact_plane.faded(0.08f), false);
    }
    if (layers_.has(Layer::Portals)) {
        add_portals(room);
    }
}

void DisplayListBuilder::add_obstacle(const Obstacle& obstacle, bool is_mover) {
    const Object& object = obstacle.object;
    const CutRole still_role = object.ref.source == ObjectSource::Building ? CutRole::Shell : CutRole::Level;
    const CutRole role = is_mover ? CutRole::Whole : still_role;
    const Color color = owner_color(object.ref);
    if (layers_.has(Layer::Drawn)) {
        add_drawn_parts(obstacle, role, color);
    }
    const bool is_ethereal = object.state.has(PhysicsFlag::Ethereal);
    for (Piece& piece : collision_.of_obstacle(obstacle, list_.landblock)) {
        piece.role = role;
        if (layers_.has(Layer::Mismatch) && piece.owner.part && !is_ethereal) {
            solid_.add(piece);
        }
        // A mover's spheres are always outlined, so a veil of them would only hide its model.
        if (!is_mover || piece.owner.part || !layers_.has(Layer::Drawn)) {
            add_collision(std::move(piece), color.faded(is_ethereal || is_mover ? ethereal_opacity / 2 : 1));
        }
    }
    if (layers_.has(Layer::RoundShapes)) {
        for (Piece& piece : collision_.round_shapes_of(object, list_.landblock)) {
            const bool collides = piece.owner.kind == ElementKind::Sphere ? !obstacle.shapes.spheres.empty()
                                                                          : !obstacle.shapes.cylspheres.empty();
            piece.role = role;
            add_veil(std::move(piece), (collides ? colors::round_shape : colors::wanted).faded(0.22f), true);
        }
    }
}

void DisplayListBuilder::add_marker(const Problem& problem) {
    if (!problem.position) {
        return;
    }
    const Vec3 at = problem.position->origin_in(list_.landblock) + unit_z * (marker_radius * 2);
    list_.add({.owner = problem.element ? problem.element : Element::of(problem.record),
               .cell = problem.position->cell,
               .shape = std::make_shared<const Shape>(solid_shape(sphere_faces({zero_vector, marker_radius}, 4))),
               .frame = Frame(at),
               .scale = {1, 1, 2},
               .look = {Coloring::Tint, colors::problem, true}});
    add_label(list_.guides, at + unit_z * (marker_radius * 2),
              fmt::format("{} {}", problem.kind == ProblemKind::Missing ? "Missing" : "Damaged", problem.record),
              colors::problem);
}

void DisplayListBuilder::add_faults(std::span<const Fault> faults, const Element& owner, const Position& position) {
    for (const Fault& fault : faults) {
        if (reported_.insert(fault.record).second) {
            list_.problems.push_back({ProblemKind::Damaged, owner, fault.record, position, fault.message});
            add_marker(list_.problems.back());
        }
    }
}

DisplayList DisplayListBuilder::finish() && {
    const auto add_differences = [this](const DisplayList& of, const DisplayList& from, Color color) {
        for (Piece& piece : uncovered_parts(of.pieces, from.pieces)) {
            piece.look = {Coloring::Tint, color.faded(0.72f), false, true, veil_lift};
            list_.add(std::move(piece));
        }
    };
    add_differences(solid_, seen_, colors::collides_unseen);
    add_differences(seen_, solid_, colors::seen_only);
    return std::move(list_);
}

void DisplayListBuilder::add_drawn(Piece piece, Color plain, float opacity) {
    // The mismatches' two colours need a neutral ground.
    const Color tint = layers_.has(Layer::Mismatch) && plain != colors::terrain ? colors::room : plain;
    piece.look = {is_textured() ? Coloring::Skins : Coloring::Tint, tint.faded(opacity), layers_.has(Layer::Edges)};
    list_.add(std::move(piece));
}

void DisplayListBuilder::add_collision(Piece piece, Color color) {
    if (!layers_.has(Layer::Collision)) {
        return;
    }
    const bool by_slope = layers_.has(Layer::Slope);
    piece.look = {by_slope ? Coloring::Slope : Coloring::Tint, color, true};
    if (layers_.has(Layer::Drawn)) {
        piece.look.tint = by_slope ? color.faded(0.6f) : colors::contact_plane.faded(0.14f);
        piece.look.lift = veil_lift;
    }
    list_.add(std::move(piece));
}

void DisplayListBuilder::add_veil(Piece piece, Color color, bool pickable) {
    piece.look = {Coloring::Tint, color, true, pickable, 2 * veil_lift};
    list_.add(std::move(piece));
}

void DisplayListBuilder::add_drawn_parts(const Obstacle& obstacle, CutRole role, Color plain) {
    const Object& object = obstacle.object;
    const bool is_passable = object.has_weenie() && object.state.has(PhysicsFlag::Ethereal);
    // A tree is not meant to match its cylsphere, nor an open door to stop anybody.
    const bool is_compared = layers_.has(Layer::Mismatch) && !is_passable && role != CutRole::Whole &&
                             obstacle.shapes.spheres.empty() && obstacle.shapes.cylspheres.empty();
    for (std::uint32_t i = 0; i < object.model->parts.size(); ++i) {
        const ModelPart& part = object.model->parts[i];
        const Piece piece{Element::of_part(object.ref, i),
                          object.position.cell,
                          assets_.part_shape(part.named, part.mesh->id, role == CutRole::Shell),
                          frame_in(object.part_position(i), list_.landblock),
                          object.part_scale(i),
                          role};
        add_faults(piece.shape->faults, piece.owner, object.position);
        add_drawn(piece, plain, is_passable ? ethereal_opacity : 1);
        if (is_compared) {
            seen_.add(piece);
        }
    }
}

void DisplayListBuilder::add_grid(const Shape& terrain) {
    for (const Face& face : terrain.faces) {
        for (std::size_t i = 0; i < 3; ++i) {
            const Vec3& from = face.corners[i];
            const Vec3& to = face.corners[(i + 1) % 3];
            const float across = from.x == to.x ? from.x : from.y;
            if (across == 0 && (from.x == to.x || from.y == to.y)) {
                add_line(list_.guides, from, to, {colors::text.faded(0.9f), 2.5f});
            } else if (from.x == to.x || from.y == to.y) {
                add_line(list_.guides, from, to, {colors::text.faded(0.35f), 1.5f});
            }
        }
    }
}

void DisplayListBuilder::add_portals(const EnvCell& room) {
    Shape portals;
    for (std::uint32_t i = 0; i < room.portals.size(); ++i) {
        // Each room shows the side that faces into it, and the outer side too where no room is behind.
        const CellPortal& portal = room.portals[i];
        const Face face{ElementKind::Portal, i, portal.polygon->corners()};
        if (portal.other) {
            portals.add(portal.side == Side::Positive ? face : face.reversed());
        } else {
            portals.add_both_sides(face);
        }
    }
    add_veil(piece_of(room, std::move(portals)), colors::portal.faded(0.3f), true);
}

} // namespace sweepscope::draw
