#include "core/tools/draw/placed_tree.h"

#include "core/engine/dat/source.h"
#include "core/tools/draw/shapes.h"

#include <set>

namespace sweepscope::draw {
namespace {

// Null unless `part` names a part that is there.
const Object* object_of_part(WorldView& view, const DynamicObjects& objects, const Element& part) {
    const Obstacle* found = part.object && part.part ? find_obstacle(view, objects, *part.object) : nullptr;
    return found && *part.part < found->object.model->parts.size() ? &found->object : nullptr;
}

template <class Mesh>
void take_tree(PlacedTree& tree, const Mesh& mesh) {
    const bool drawing = tree.kind == ElementKind::DrawingNode;
    tree.nodes = drawing ? mesh.drawing_bsp.nodes : mesh.physics_bsp.nodes;
    tree.polygons = drawing ? mesh.polygons : mesh.physics_polygons;
    tree.vertices = mesh.vertex_array;
}

std::set<std::uint16_t> polygons_under(const PlacedTree& tree, std::uint32_t index) {
    std::set<std::uint16_t> ids;
    // In pre-order a subtree is a run of nodes, which ends at the first whose parent comes before it.
    for (std::size_t at = index;
         at < tree.nodes.size() && (at == index || std::cmp_greater_equal(tree.parents[at], index)); ++at) {
        ids.insert(tree.nodes[at].polygons.begin(), tree.nodes[at].polygons.end());
    }
    return ids;
}

} // namespace

Element tree_owner(WorldView& view, const DynamicObjects& objects, const Element& element) {
    if (!element.object) {
        return element.cell.is_env_cell() && view.env_cell(element.cell) ? Element::of(element.cell) : Element{};
    }
    const Obstacle* obstacle = find_obstacle(view, objects, *element.object);
    if (!obstacle) {
        return {};
    }
    const std::vector<SolidPart>& solid = obstacle->shapes.parts;
    const Element part = Element::of_part(*element.object, element.part.value_or(solid.empty() ? 0 : solid[0].index));
    return object_of_part(view, objects, part) ? part : Element{};
}

PlacedTree load_tree(WorldView& view, const DynamicObjects& objects, const Element& owner, ElementKind kind) {
    PlacedTree tree{owner, kind};
    const dat::Source& source = view.world().source();
    if (const Object* object = object_of_part(view, objects, owner)) {
        const auto record = dat::load<dat::GfxObj>(source, object->model->parts[*owner.part].mesh->id);
        if (record && kind != ElementKind::CellNode) {
            take_tree(tree, *record);
        }
    } else if (const EnvCell* room = owner.cell ? view.env_cell(owner.cell) : nullptr) {
        const auto record = dat::load<dat::Environment>(source, room->shape->environment);
        if (const dat::CellStruct* shape =
                record ? dat::find_by_id(record->cells, room->shape->cell_struct) : nullptr) {
            take_tree(tree, *shape);
            tree.nodes = kind == ElementKind::CellNode ? shape->cell_bsp.nodes : tree.nodes;
        }
    }
    tree.parents.assign(tree.nodes.size(), dat::BspNode::none);
    for (std::int32_t index = 0; index < std::ssize(tree.nodes); ++index) {
        for (const std::int32_t child : {tree.nodes[index].pos_node, tree.nodes[index].neg_node}) {
            if (child != dat::BspNode::none) {
                tree.parents.at(child) = index;
            }
        }
    }
    return tree;
}

Overlay node_overlay(WorldView& view, const DynamicObjects& objects, const PlacedTree& tree, std::uint32_t index) {
    const Object* object = object_of_part(view, objects, tree.owner);
    const EnvCell* room = object ? nullptr : view.env_cell(tree.owner.cell);
    if (index >= tree.nodes.size() || (!object && !room)) {
        return {};
    }
    const Position position = object ? object->part_position(*tree.owner.part) : room->position;
    const float scale = object ? object->part_scale(*tree.owner.part).z : 1;
    const Frame& frame = position.frame;
    const dat::BspNode& node = tree.nodes[index];
    Overlay overlay{position.cell.landblock()};
    for (const std::uint16_t id : polygons_under(tree, index)) {
        if (const dat::Polygon* polygon = dat::find_by_id(tree.polygons, id)) {
            add_polygon(overlay, tree.vertices.corners(*polygon), frame, scale, {colors::selection, 0.3f});
        }
    }

    // A cell tree has no spheres, and an empty leaf's is junk.
    const bool has_sphere = node.sphere.radius > 0 && (!node.is_leaf() || !node.polygons.empty());
    const Box box = object ? object->model->parts[*tree.owner.part].mesh->box : room->shape->box;
    const Sphere local = has_sphere ? node.sphere : Sphere{box.center(), length(box.size()) / 2};
    const Sphere sphere{frame.localtoglobal(local.center * scale), local.radius * scale};
    if (has_sphere) {
        add_sphere(overlay, sphere, {colors::round_shape, 0, 1.5f});
    }
    if (!node.is_leaf() && !box.empty()) {
        const Plane plane = Plane::through(frame.localtoglobalvec(node.plane.normal),
                                           frame.localtoglobal(node.plane.normal * -node.plane.d * scale));
        const Vec3 foot = sphere.center - plane.normal * plane.distance(sphere.center);
        add_plane_patch(overlay, plane, foot, sphere.radius, {colors::portal, 0.2f, 3});
        add_arrow(overlay, foot, foot + plane.normal * 0.7f, {colors::portal, 3});
    }
    return overlay;
}

} // namespace sweepscope::draw
