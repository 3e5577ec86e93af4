#include "core/engine/dat/mesh_building.h"

#include <numeric>

namespace sweepscope::dat {

BspTree stored_physics_tree(const PhysicsTree& tree) {
    BspTree stored;
    std::int32_t leaves = 0;
    for (const PhysicsNode& node : tree.nodes) {
        BspNode& copy = stored.nodes.emplace_back(BspNode{.tag = node.leaf ? BspTag::Leaf : BspTag::BPnN,
                                                          .plane = node.plane,
                                                          .pos_node = node.positive,
                                                          .neg_node = node.negative,
                                                          .sphere = node.bounds,
                                                          .leaf_index = node.leaf ? leaves++ : 0,
                                                          .solid = node.solid ? 1 : 0});
        for (const std::uint32_t polygon : tree.polygons_of(node)) {
            copy.polygons.push_back(tree.polygons[polygon].id());
        }
    }
    return stored;
}

BspTree flat_drawing_tree(std::size_t count, const Sphere& bounds) {
    BspNode root{.tag = BspTag::BPOL, .plane = {unit_z, 0}, .sphere = bounds};
    root.polygons.resize(count);
    std::iota(root.polygons.begin(), root.polygons.end(), std::uint16_t{0});
    return {{root}};
}

BspTree cell_tree(std::span<const Plane> planes) {
    BspTree tree;
    for (const Plane& plane : planes) {
        const auto next = static_cast<std::int32_t>(tree.nodes.size() + 1);
        tree.nodes.push_back({.tag = BspTag::BPnn, .plane = plane, .pos_node = next});
    }
    tree.nodes.emplace_back();
    return tree;
}

} // namespace sweepscope::dat
