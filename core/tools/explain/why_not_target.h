// What a "why not" question is about, looked up in the level.
#pragma once

#include "core/model/trace/trace.h"
#include "core/tools/explain/sentence.h"

namespace sweepscope::explain {

struct WhyNotTarget {
    /// What the sweep would name. For a drawn polygon this is the physics polygon that lies in its place.
    Element element;
    /// Null when it belongs to a cell.
    const Obstacle* obstacle = nullptr;
    /// The tree that a polygon belongs to; null for anything else.
    const PhysicsTree* tree = nullptr;
    /// The cells through which a sweep can find it.
    std::vector<CellId> cells;
    /// Why no sweep ever tests this shape; empty if one does.
    Sentence unused;
};

/// None if the level has no such thing, or it is nothing that could collide.
std::optional<WhyNotTarget> find_target(const Trace& trace, WorldView& view, const Element& element);

/// For each node of the target's tree, whether some leaf at or below it lists the target polygon.
std::vector<bool> nodes_leading_to(const WhyNotTarget& target);

} // namespace sweepscope::explain
