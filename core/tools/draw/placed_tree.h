// A PlacedTree is one BSP tree of a cell or a part as its record stores it, with the polygons that its nodes name.
#pragma once

#include "core/engine/dat/records_geometry.h"
#include "core/engine/world/dynamic_objects.h"
#include "core/tools/draw/overlay.h"

namespace sweepscope::draw {

struct PlacedTree {
    /// A cell or a part.
    Element owner;
    /// PhysicsNode, CellNode or DrawingNode.
    ElementKind kind = ElementKind::PhysicsNode;
    std::vector<dat::BspNode> nodes;
    /// By node; none for the root.
    std::vector<std::int32_t> parents;
    dat::VertexArray vertices;
    std::vector<dat::Polygon> polygons;

    ElementKind polygon_kind() const {
        return kind == ElementKind::DrawingNode ? ElementKind::DrawnPolygon : ElementKind::PhysicsPolygon;
    }
};

/// The cell or the part whose trees an element is in; for a whole object, its first part that collides. None if it has
/// no tree.
Element tree_owner(WorldView& view, const DynamicObjects& objects, const Element& element);

/// It has no nodes if the owner has no such tree. Throws Error if the record is damaged.
PlacedTree load_tree(WorldView& view, const DynamicObjects& objects, const Element& owner, ElementKind kind);

/// A node's plane with its normal, its sphere, and the polygons in and under it, where the owner now stands.
Overlay node_overlay(WorldView& view, const DynamicObjects& objects, const PlacedTree& tree, std::uint32_t index);

} // namespace sweepscope::draw
