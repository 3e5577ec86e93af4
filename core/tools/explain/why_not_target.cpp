#include "core/tools/explain/why_not_target.h"

#include "core/base/lookup.h"
#include "core/engine/dat/records_geometry.h"
#include "core/engine/dat/source.h"
#include "core/tools/explain/phrases.h"

#include <algorithm>
#include <numeric>

namespace sweepscope::explain {
namespace {

/// A drawn face and the face that collides for it are often a little apart.
constexpr float same_surface_distance = 0.05f;

std::vector<Vec3> drawn_corners(WorldView& view, const WhyNotTarget& target) {
    const Element& element = target.element;
    if (!target.obstacle) {
        const Polygon* drawn = find_by(view.env_cell(element.cell)->shape->drawn, element.index, &Polygon::id);
        return drawn ? drawn->corners() : std::vector<Vec3>();
    }
    const DatId mesh = target.obstacle->object.model->parts[*element.part].mesh->id;
    const auto record = dat::load<dat::GfxObj>(view.world().source(), mesh);
    const dat::Polygon* polygon = record ? dat::find_by_id(record->polygons, element.index) : nullptr;
    return polygon ? record->vertex_array.corners(*polygon) : std::vector<Vec3>();
}

const Polygon* physics_polygon_at(const PhysicsTree& tree, const std::vector<Vec3>& corners) {
    const Vec3 middle =
        std::accumulate(corners.begin(), corners.end(), zero_vector) / static_cast<float>(corners.size());
    const Vec3 normal = make_plane(corners).value_or(Plane{}).normal;
    const Polygon* best = nullptr;
    float best_agreement = 0.5f;
    for (const Polygon& polygon : tree.polygons) {
        const float agreement = dot(polygon.normal(), normal);
        if (agreement > best_agreement && length(polygon.nearest_point(middle) - middle) <= same_surface_distance) {
            best = &polygon;
            best_agreement = agreement;
        }
    }
    return best;
}

std::string_view family_in_use(const Shapes& shapes) {
    if (!shapes.parts.empty()) {
        return "the physics BSP of its parts";
    }
    return shapes.cylspheres.empty() ? "its spheres" : "its cylspheres";
}

/// The tree of the part that the target is or belongs to. Without one it says why, unless the object has no shapes at
/// all.
const PhysicsTree* part_tree(const Trace& trace, WhyNotTarget& target) {
    const Obstacle& obstacle = *target.obstacle;
    const std::uint32_t part = *target.element.part;
    if (const SolidPart* solid = find_by(obstacle.shapes.parts, part, &SolidPart::index)) {
        return solid->tree;
    }
    const Sentence name = link(trace, Element::of_part(obstacle.object.ref, part));
    if (!obstacle.object.model->parts[part].mesh->physics) {
        target.unused = say("{} has no physics BSP, so it is only drawn", name);
    } else if (obstacle.object.ref.source == ObjectSource::Building) {
        target.unused = say("only the first part of a building collides, and this is {}", name);
    } else {
        target.unused = say("{} is not tested, because under {} the object collides by {} alone", name,
                            rules_name(trace.rules), std::string(family_in_use(obstacle.shapes)));
    }
    return nullptr;
}

bool resolve_round_shape(const Trace& trace, WhyNotTarget& target) {
    const Model& model = *target.obstacle->object.model;
    const Shapes& shapes = target.obstacle->shapes;
    const bool sphere = target.element.kind == ElementKind::Sphere;
    if (target.element.index < (sphere ? shapes.spheres.size() : shapes.cylspheres.size())) {
        return true;
    }
    target.unused = say("{} is not tested, because the object collides by {} alone", link(trace, target.element),
                        std::string(family_in_use(shapes)));
    return target.element.index < (sphere ? model.spheres.size() : model.cylspheres.size());
}

bool resolve_polygon(const Trace& trace, WorldView& view, WhyNotTarget& target) {
    if (target.element.kind == ElementKind::DrawnPolygon) {
        const std::vector<Vec3> corners = drawn_corners(view, target);
        if (corners.empty()) {
            return false;
        }
        const Polygon* twin = physics_polygon_at(*target.tree, corners);
        if (!twin) {
            target.unused = say("{} has no physics polygon in its place", link(trace, target.element));
            return true;
        }
        target.element = target.element.member(ElementKind::PhysicsPolygon, twin->id());
    }
    if (!target.tree->find_polygon(target.element.index)) {
        return false;
    }
    if (!nodes_leading_to(target).front()) {
        target.unused = say("no leaf of the physics BSP lists {}", link(trace, target.element));
    }
    return true;
}

bool is_polygon(const Element& element) {
    return element.kind == ElementKind::PhysicsPolygon || element.kind == ElementKind::DrawnPolygon;
}

bool resolve_in_object(const Trace& trace, WorldView& view, WhyNotTarget& target) {
    const Element& element = target.element;
    target.obstacle = find_obstacle(view, trace.objects, *element.object);
    if (!target.obstacle) {
        return false;
    }
    target.cells = target.obstacle->cells;
    if (element.kind == ElementKind::Sphere || element.kind == ElementKind::CylSphere) {
        return resolve_round_shape(trace, target);
    }
    if (!element.part) {
        return element.kind == ElementKind::Object;
    }
    if (*element.part >= target.obstacle->object.model->parts.size()) {
        return false;
    }
    const PhysicsTree* tree = part_tree(trace, target);
    if (!tree || !is_polygon(element)) {
        return true;
    }
    target.tree = tree;
    return resolve_polygon(trace, view, target);
}

bool resolve_in_cell(const Trace& trace, WorldView& view, WhyNotTarget& target) {
    const Cell* cell = target.element.cell ? view.cell(target.element.cell) : nullptr;
    if (!cell) {
        return false;
    }
    target.cells = {cell->id()};
    if (!is_polygon(target.element)) {
        return true;
    }
    if (!cell->as_env()) {
        return false;
    }
    target.tree = &cell->as_env()->shape->physics;
    return resolve_polygon(trace, view, target);
}

/// A node or a portal does not collide, so the question passes to what it belongs to.
Element collidable(const Element& element) {
    const bool passes = element.kind == ElementKind::PhysicsNode || element.kind == ElementKind::DrawingNode ||
                        element.kind == ElementKind::CellNode || element.kind == ElementKind::Portal;
    return passes ? element.parent() : element;
}

} // namespace

std::optional<WhyNotTarget> find_target(const Trace& trace, WorldView& view, const Element& element) {
    WhyNotTarget target{collidable(element)};
    const bool found = element.object ? resolve_in_object(trace, view, target) : resolve_in_cell(trace, view, target);
    return found ? std::optional(target) : std::nullopt;
}

std::vector<bool> nodes_leading_to(const WhyNotTarget& target) {
    const PhysicsTree& tree = *target.tree;
    std::vector<bool> leads(tree.nodes.size());
    const auto child_leads = [&](std::int32_t child) {
        return child != no_node && leads[static_cast<std::size_t>(child)];
    };
    const auto is_target = [&](std::uint32_t listed) { return tree.polygons[listed].id() == target.element.index; };
    // In pre-order a node's children come after it.
    for (std::size_t index = tree.nodes.size(); index-- > 0;) {
        const PhysicsNode& node = tree.nodes[index];
        leads[index] = node.leaf ? std::ranges::any_of(tree.polygons_of(node), is_target)
                                 : child_leads(node.positive) || child_leads(node.negative);
    }
    return leads;
}

} // namespace sweepscope::explain
