// The layouts of the records that hold meshes.
#pragma once

#include "core/engine/dat/layout.h"
#include "core/engine/dat/records_geometry.h"

namespace sweepscope::dat {

void layout(auto& io, Vertex& vertex) {
    FIELDS(io, vertex.id);
    const std::size_t uvs = number<std::uint16_t>(io, vertex.uvs.size(), "UVs");
    FIELDS(io, vertex.position, vertex.normal);
    items(io, NAMED(vertex.uvs), uvs, "UVs");
}

void layout(auto& io, VertexArray& array) {
    if (const std::size_t type = number<std::uint32_t>(io, 1, "vertex type"); type != 1) {
        io.refuse(fmt::format("the vertex type is {}, and only 1 is known", type));
    }
    list(io, NAMED(array.vertices), "vertices");
}

void layout(auto& io, CPortalPoly& portal) {
    FIELDS(io, portal.polygon, portal.portal_index);
}

/// A polygon that was built without UV indices is written with the first UV of each corner.
template <class Io>
void uv_indices(Io& io, Member<std::vector<std::uint8_t>> indices, std::size_t corners) {
    std::vector<std::uint8_t> firsts(Io::reading ? 0 : corners);
    items(io, Io::reading || Lister<Io> || !indices.value.empty() ? indices : Member<std::vector<std::uint8_t>>{firsts},
          corners, "UV indices");
}

enum class TreeKind : std::uint8_t { Drawing, Physics, Cell };

// The letters of a tag are no guide to its children.
inline bool has_positive_child(BspTag tag) {
    using enum BspTag;
    return tag == Portal || tag == BPnn || tag == BPIn || tag == BPIN || tag == BPnN;
}

inline bool has_negative_child(BspTag tag) {
    using enum BspTag;
    return tag == Portal || tag == BpIN || tag == BpnN || tag == BPIN || tag == BPnN;
}

void leaf_fields(auto& io, BspNode& leaf, TreeKind kind) {
    FIELDS(io, leaf.leaf_index);
    if (kind == TreeKind::Physics) {
        FIELDS(io, leaf.solid, leaf.sphere);
        list(io, NAMED(leaf.polygons), "leaf polygons");
    }
}

void fields_after_children(auto& io, BspNode& node, TreeKind kind) {
    const bool is_portal = node.tag == BspTag::Portal;
    if (kind == TreeKind::Physics && !is_portal) {
        FIELDS(io, node.sphere);
    } else if (kind == TreeKind::Drawing) {
        FIELDS(io, node.sphere);
        const std::size_t polygons = number<std::uint32_t>(io, node.polygons.size(), "node polygons");
        const std::size_t portals = is_portal ? number<std::uint32_t>(io, node.portals.size(), "node portals") : 0;
        items(io, NAMED(node.polygons), polygons, "node polygons");
        items(io, NAMED(node.portals), portals, "node portals");
    }
}

/// Writes the node at `index`, or reads a new one. Returns its index either way.
template <class Io>
std::int32_t subtree(Io& io, std::vector<BspNode>& nodes, std::int32_t index, TreeKind kind, int depth) {
    if (depth > BspTree::max_depth) {
        io.refuse(fmt::format("a BSP tree is deeper than the limit of {}", BspTree::max_depth));
    }
    if constexpr (Io::reading) {
        index = static_cast<std::int32_t>(nodes.size());
        io.count_items(1);
        nodes.emplace_back();
    } else if (index < 0 || std::cmp_greater_equal(index, nodes.size())) {
        io.refuse("a BSP tree lacks its root, or a child that a tag calls for");
    }
    // Reading a child moves the nodes, so no reference is held across it.
    const auto node = [&]() -> BspNode& { return nodes[static_cast<std::size_t>(index)]; };
    const auto child = [&](std::int32_t BspNode::* side) {
        [[maybe_unused]] const std::int32_t found = subtree(io, nodes, node().*side, kind, depth + 1);
        if constexpr (Io::reading) {
            node().*side = found;
        }
    };
    layout(io, node().tag);
    if (node().is_leaf()) {
        leaf_fields(io, node(), kind);
        return index;
    }
    layout(io, node().plane);
    if (has_positive_child(node().tag)) {
        child(&BspNode::pos_node);
    }
    if (has_negative_child(node().tag)) {
        child(&BspNode::neg_node);
    }
    fields_after_children(io, node(), kind);
    return index;
}

/// A tree that the layout needs and the record lacks is written as one empty leaf.
template <class Io>
void bsp_tree(Io& io, Member<BspTree> tree, TreeKind kind) {
    if constexpr (Lister<Io>) {
        io.add(named(tree.spelling, tree.value.nodes));
    } else {
        std::vector<BspNode> one_leaf(Io::reading ? 0 : 1);
        subtree(io, Io::reading || !tree.value.nodes.empty() ? tree.value.nodes : one_leaf, 0, kind, 1);
    }
}

/// A node is stored with its children inside it, and listed with their indices.
void layout(Lister auto& io, BspNode& node) {
    FIELDS(io, node.tag, node.plane, node.pos_node, node.neg_node, node.sphere, node.leaf_index, node.solid,
           node.polygons, node.portals);
}

void layout(auto& io, Polygon& polygon) {
    FIELDS(io, polygon.id);
    const std::size_t corners = number<std::uint8_t>(io, polygon.vertex_ids.size(), "corners");
    flag_field<std::uint8_t>(io, NAMED(polygon.stippling));
    FIELDS(io, polygon.sides_type, polygon.pos_surface, polygon.neg_surface);
    items(io, NAMED(polygon.vertex_ids), corners, "corners");
    if (!polygon.stippling.has(Stippling::NoPos)) {
        uv_indices(io, NAMED(polygon.pos_uv), corners);
    }
    if (polygon.sides_type == Sides::OwnBack && !polygon.stippling.has(Stippling::NoNeg)) {
        uv_indices(io, NAMED(polygon.neg_uv), corners);
    }
}

void layout(auto& io, GfxObj& model) {
    layout(io, model.id);
    flag_field<std::uint32_t>(io, NAMED(model.flags));
    varint_list(io, NAMED(model.surfaces), "surfaces");
    layout(io, model.vertex_array);
    if (model.flags.has(GfxObjFlag::Physics)) {
        varint_list(io, NAMED(model.physics_polygons), "physics polygons");
        bsp_tree(io, NAMED(model.physics_bsp), TreeKind::Physics);
    }
    FIELDS(io, model.sort_center);
    if (model.flags.has(GfxObjFlag::Drawing)) {
        varint_list(io, NAMED(model.polygons), "drawing polygons");
        bsp_tree(io, NAMED(model.drawing_bsp), TreeKind::Drawing);
    }
    if (model.flags.has(GfxObjFlag::Degrades)) {
        FIELDS(io, model.degrade_id);
    }
}

void layout(auto& io, GfxObjInfo& level) {
    FIELDS(io, level.gfxobj, level.degrade_mode, level.distances);
}

void layout(auto& io, GfxObjDegradeInfo& info) {
    layout(io, info.id);
    list(io, NAMED(info.levels), "levels");
}

void layout(auto& io, CellStruct& cell) {
    FIELDS(io, cell.id);
    const std::size_t drawn = number<std::uint32_t>(io, cell.polygons.size(), "drawing polygons");
    const std::size_t solid = number<std::uint32_t>(io, cell.physics_polygons.size(), "physics polygons");
    const std::size_t portals = number<std::uint32_t>(io, cell.portal_polygons.size(), "portals");
    layout(io, cell.vertex_array);
    items(io, NAMED(cell.polygons), drawn, "drawing polygons");
    items(io, NAMED(cell.portal_polygons), portals, "portals");
    io.align();
    bsp_tree(io, NAMED(cell.cell_bsp), TreeKind::Cell);
    items(io, NAMED(cell.physics_polygons), solid, "physics polygons");
    bsp_tree(io, NAMED(cell.physics_bsp), TreeKind::Physics);
    if (number<std::uint32_t>(io, cell.drawing_bsp.nodes.empty() ? 0 : 1, "has_drawing_bsp") != 0) {
        bsp_tree(io, NAMED(cell.drawing_bsp), TreeKind::Drawing);
    }
    io.align();
}

void layout(auto& io, Environment& environment) {
    layout(io, environment.id);
    list(io, NAMED(environment.cells), "CellStructs");
}

} // namespace sweepscope::dat
