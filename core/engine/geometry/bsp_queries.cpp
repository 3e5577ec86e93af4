#include "core/engine/geometry/bsp_queries.h"

namespace sweepscope {
namespace {

// On polygons a probe may back up by half as much again as its depth; every other ground finder allows a tenth.
constexpr float least_walk_interp = -0.5f;

// One sphere's way through one tree. `Watched` only decides whether the reports are compiled in.
template <bool Watched>
class Traversal {
public:
    Traversal(const PhysicsTree& tree, const Sphere& sphere, float search_radius, BspVisit& visit)
        : tree_(tree), nodes_(tree.nodes.data()), sphere_(sphere), reach_(search_radius - epsilon), visit_(visit) {}

    PolygonTouch intersects_poly(const Vec3& movement) {
        PolygonTouch touch;
        touch.runs_into = search(0, [&](const Polygon& polygon) {
            if (!touches(polygon)) {
                return false;
            }
            // Quirk: a touch that is not run into is passed up all the same.
            touch.polygon = &polygon;
            const float approach = dot(movement, polygon.normal());
            report(polygon, approach < 0 ? PolygonOutcome::Hit : PolygonOutcome::FacingAway, approach);
            return approach < 0;
        });
        return touch;
    }

    const Polygon* hits_walkable(const GroundFilter& ground) {
        const Polygon* support = nullptr;
        search(0, [&](const Polygon& polygon) {
            if (touches_ground(polygon, ground)) {
                support = polygon.check_small_walkable(sphere_, ground.up, ground.corners) ? &polygon : nullptr;
                report(polygon, support ? PolygonOutcome::Hit : PolygonOutcome::NoSupport, 0);
            }
            return support != nullptr;
        });
        return support;
    }

    // Later nodes and polygons see the sphere as earlier polygons have moved it.
    Settling find_walkable(Settling settling, const Vec3& movement, const GroundFilter& ground) {
        search(0, [&](const Polygon& polygon) {
            if (!touches_ground(polygon, ground)) {
                return false;
            }
            const float undone = polygon.share_to_undo(sphere_, movement).value_or(0);
            const float remaining = (1 - undone) * settling.walk_interp;
            if (remaining >= settling.walk_interp || remaining < least_walk_interp) {
                report(polygon, PolygonOutcome::OutOfReach, remaining);
                return false;
            }
            sphere_.center -= movement * undone;
            settling = {sphere_, remaining, &polygon};
            report(polygon, PolygonOutcome::Settled, remaining);
            return false;
        });
        return settling;
    }

    SolidOverlap intersects_solid(std::int32_t index, bool check_center) {
        while (index != no_node) {
            const PhysicsNode& node = nodes_[index];
            if (check_center && is_solid(node)) {
                report(index, NodeOutcome::Solid, 0);
                return {true, nullptr};
            }
            switch (enter(index)) {
            case NodeOutcome::Both: {
                const bool center_behind = node.plane.distance(sphere_.center) < 0;
                if (const auto found = intersects_solid(node.positive, check_center && !center_behind);
                    found.overlaps) {
                    return found;
                }
                check_center = check_center && center_behind;
                index = node.negative;
                break;
            }
            case NodeOutcome::Front:
                index = node.positive;
                break;
            case NodeOutcome::Back:
                index = node.negative;
                break;
            case NodeOutcome::Searched: {
                const Polygon* polygon = first_touched(node);
                return {polygon != nullptr, polygon};
            }
            default:
                return {};
            }
        }
        return {};
    }

    // Quirk: the answer can be false with a polygon found, or with center_solid set.
    bool intersects_solid_poly(std::int32_t index, bool check_center, Occupant& occupant) {
        if (index == no_node) {
            return false;
        }
        const PhysicsNode& node = nodes_[index];
        occupant.center_solid = occupant.center_solid || (check_center && is_solid(node));
        switch (enter(index)) {
        case NodeOutcome::Both: {
            const float height = node.plane.distance(sphere_.center);
            const bool center_behind = height < 0 || (height == 0 && occupant.tie == Side::Negative);
            intersects_solid_poly(center_behind ? node.negative : node.positive, check_center, occupant);
            return occupant.polygon
                       ? occupant.center_solid
                       : intersects_solid_poly(center_behind ? node.positive : node.negative, false, occupant);
        }
        case NodeOutcome::Front:
            return intersects_solid_poly(node.positive, check_center, occupant);
        case NodeOutcome::Back:
            return intersects_solid_poly(node.negative, check_center, occupant);
        case NodeOutcome::Searched:
            if (const Polygon* polygon = first_touched(node)) {
                occupant.polygon = polygon;
                return true;
            }
            return occupant.center_solid;
        default:
            return node.polygon_count > 0 && occupant.center_solid;
        }
    }

private:
    // Quirk: a solid leaf with no polygons counts as empty.
    static bool is_solid(const PhysicsNode& node) { return node.solid && node.polygon_count > 0; }

    // The rules that all five traversals share.
    NodeOutcome enter(std::int32_t index) {
        const PhysicsNode& node = nodes_[index];
        ++visit_.nodes;
        if (node.leaf && node.polygon_count == 0) {
            return report(index, NodeOutcome::Empty, 0);
        }
        if (!node.bounds.intersects(sphere_)) {
            return report(index, NodeOutcome::Pruned,
                          length(node.bounds.center - sphere_.center) - node.bounds.radius - sphere_.radius);
        }
        if (node.leaf) {
            return report(index, NodeOutcome::Searched, 0);
        }
        const float height = node.plane.distance(sphere_.center);
        if (height >= reach_) {
            return report(index, NodeOutcome::Front, height);
        }
        return report(index, height <= -reach_ ? NodeOutcome::Back : NodeOutcome::Both, height);
    }

    // Offers `accept` each polygon that the sphere can reach, the positive side first, until it takes one.
    template <class Accept>
    bool search(std::int32_t index, const Accept& accept) {
        while (index != no_node) {
            const PhysicsNode& node = nodes_[index];
            switch (enter(index)) {
            case NodeOutcome::Front:
                index = node.positive;
                break;
            case NodeOutcome::Both:
                if (search(node.positive, accept)) {
                    return true;
                }
                [[fallthrough]];
            case NodeOutcome::Back:
                index = node.negative;
                break;
            case NodeOutcome::Searched:
                return first_accepted(node, accept) != nullptr;
            default:
                return false;
            }
        }
        return false;
    }

    template <class Accept>
    const Polygon* first_accepted(const PhysicsNode& leaf, const Accept& accept) {
        for (const std::uint32_t listed : tree_.polygons_of(leaf)) {
            ++visit_.polygons;
            if (accept(tree_.polygons[listed])) {
                return &tree_.polygons[listed];
            }
        }
        return nullptr;
    }

    const Polygon* first_touched(const PhysicsNode& leaf) {
        const Polygon* polygon = first_accepted(leaf, [this](const Polygon& listed) { return touches(listed); });
        if (polygon) {
            report(*polygon, PolygonOutcome::Hit, 0);
        }
        return polygon;
    }

    bool touches(const Polygon& polygon) {
        bool touched = polygon.hits_sphere(sphere_);
        if constexpr (Watched) {
            touched = visit_.observer->touches(polygon.id(), touched);
            if (!touched) {
                report(polygon, PolygonOutcome::Missed,
                       length(polygon.nearest_point(sphere_.center) - sphere_.center) - sphere_.radius);
            }
        }
        return touched;
    }

    // Retail's walkable_hits_sphere.
    bool touches_ground(const Polygon& polygon, const GroundFilter& ground) {
        const float upward = dot(ground.up, polygon.normal());
        if (upward > ground.allowance) {
            return touches(polygon);
        }
        report(polygon, PolygonOutcome::TooSteep, upward);
        return false;
    }

    NodeOutcome report(std::int32_t index, NodeOutcome outcome, [[maybe_unused]] float distance) {
        if constexpr (Watched) {
            visit_.observer->node_visited({index, outcome, distance});
        }
        return outcome;
    }

    void report(const Polygon& polygon, PolygonOutcome outcome, [[maybe_unused]] float value) {
        if constexpr (Watched) {
            visit_.observer->polygon_tested({polygon.id(), outcome, value});
        }
    }

    const PhysicsTree& tree_;
    const PhysicsNode* nodes_;
    Sphere sphere_;
    float reach_;
    BspVisit& visit_;
};

template <class Query>
auto traverse(const PhysicsTree& tree, const Sphere& sphere, float search_radius, BspVisit& visit, const Query& query) {
    return visit.observer ? query(Traversal<true>(tree, sphere, search_radius, visit))
                          : query(Traversal<false>(tree, sphere, search_radius, visit));
}

} // namespace

PolygonTouch sphere_intersects_poly(const PhysicsTree& tree, const Sphere& sphere, const Vec3& movement,
                                    BspVisit& visit) {
    return traverse(tree, sphere, sphere.radius, visit, [&](auto way) { return way.intersects_poly(movement); });
}

const Polygon* hits_walkable(const PhysicsTree& tree, const Sphere& sphere, const GroundFilter& ground,
                             BspVisit& visit) {
    return traverse(tree, sphere, sphere.radius, visit, [&](auto way) { return way.hits_walkable(ground); });
}

Settling find_walkable(const PhysicsTree& tree, const Settling& start, const Vec3& movement, const GroundFilter& ground,
                       BspVisit& visit) {
    return traverse(tree, start.sphere, start.sphere.radius, visit,
                    [&](auto way) { return way.find_walkable(start, movement, ground); });
}

SolidOverlap sphere_intersects_solid(const PhysicsTree& tree, const Sphere& sphere, bool check_center,
                                     BspVisit& visit) {
    return traverse(tree, sphere, sphere.radius, visit,
                    [&](auto way) { return way.intersects_solid(0, check_center); });
}

bool sphere_intersects_solid_poly(const PhysicsTree& tree, const Sphere& sphere, float search_radius, bool check_center,
                                  Occupant& occupant, BspVisit& visit) {
    return traverse(tree, sphere, search_radius, visit,
                    [&](auto way) { return way.intersects_solid_poly(0, check_center, occupant); });
}

} // namespace sweepscope
