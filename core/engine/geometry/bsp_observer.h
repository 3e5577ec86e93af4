// What a traversal of a physics tree reports. Lengths are in the tree's own units: times its scale they are metres.
#pragma once

#include "core/base/names.h"
#include "core/engine/geometry/sphere.h"

#include <cstdint>

namespace sweepscope {

enum class NodeOutcome : std::uint8_t {
    Pruned,   // the sphere misses the node's bounds; `distance` is the gap
    Front,    // only the positive child is visited; `distance` is the centre's from the plane
    Back,     // only the negative child
    Both,     // the sphere straddles the plane
    Empty,    // a leaf with no polygons
    Solid,    // the centre is in a solid leaf
    Searched, // a leaf whose polygons are tested
};

enum class PolygonOutcome : std::uint8_t {
    Missed,     // `value` is the gap between sphere and polygon
    Hit,        // touched, and moved into where that matters; `value` is movement·normal, or else 0
    FacingAway, // touched while moving along it or away from its front; `value` is movement·normal
    TooSteep,   // not ground, so not tested; `value` is up·normal
    NoSupport,  // touched, but not under the sphere's middle
    Settled,    // the sphere was backed up onto it; `value` is the share of the probe that remains
    OutOfReach, // backing up onto it would take more than the probe has; `value` is the share that would remain
};

std::span<const Named<NodeOutcome>> names_of(NodeOutcome);
std::span<const Named<PolygonOutcome>> names_of(PolygonOutcome);

struct NodeVisited {
    std::int32_t node = 0;
    NodeOutcome outcome = NodeOutcome::Pruned;
    float distance = 0;

    bool operator==(const NodeVisited&) const = default;
};

/// Follows the NodeVisited of its leaf.
struct PolygonTested {
    std::uint16_t polygon = 0;
    PolygonOutcome outcome = PolygonOutcome::Missed;
    float value = 0;

    bool operator==(const PolygonTested&) const = default;
};

class BspObserver {
public:
    virtual ~BspObserver() = default;
    /// Whether the sphere counts as touching a polygon. Only a what-if answers otherwise than `retail`.
    virtual bool touches(std::uint16_t /*polygon*/, bool retail) { return retail; }
    virtual void node_visited(const NodeVisited& event) = 0;
    virtual void polygon_tested(const PolygonTested& event) = 0;
};

} // namespace sweepscope
