#include "core/engine/geometry/bsp_compiler.h"

#include "core/engine/geometry/box.h"

#include <algorithm>

namespace sweepscope {
namespace {

/// A corner this close to a plane lies in it. It is well under epsilon, so it decides no hit.
constexpr double plane_thickness = 2e-5;
/// Above this many faces, a region is first halved along an axis: face planes alone make a round mesh one long chain.
constexpr std::size_t most_faces_unhalved = 24;
constexpr std::size_t splitter_candidates = 8;
// Past either limit a region becomes one leaf, which is slower to search but gives the same hits.
constexpr int deepest_split = 160;
constexpr double fragments_per_polygon = 48;

/// The part of a polygon that lies in one region.
struct Fragment {
    std::uint32_t polygon = 0;
    std::vector<glm::dvec3> corners;
    /// It lies in a plane that bounds the region, and faces out of it.
    bool on_boundary = false;
};

struct TreeRegion {
    std::vector<Fragment> fragments;
    /// Holds as much of the region as lies within the mesh's own box.
    Box box;
    double budget = 0;
};

struct Splitter {
    Plane plane;
    std::optional<std::uint32_t> polygon; // whose plane it is
    int axis = 0;                         // or else the axis that it halves
};

enum class Lies : std::uint8_t { InPlane = 0, InFront = 1, Behind = 2, Across = 3 };

double height_above(const Plane& plane, const glm::dvec3& point) {
    const double height = glm::dot(glm::dvec3(plane.normal), point) + plane.d;
    return std::abs(height) <= plane_thickness ? 0 : height;
}

Lies classify(const Fragment& fragment, const Splitter& splitter) {
    if (splitter.polygon == fragment.polygon) {
        return Lies::InPlane;
    }
    int sides = 0;
    for (const glm::dvec3& corner : fragment.corners) {
        const double height = height_above(splitter.plane, corner);
        sides |= (height > 0 ? 1 : 0) | (height < 0 ? 2 : 0);
    }
    return static_cast<Lies>(sides);
}

/// The part of a fragment on one side of a plane: `side` is 1 for the front and -1 for the back.
Fragment clipped(const Fragment& fragment, const Plane& plane, double side) {
    Fragment part{.polygon = fragment.polygon, .on_boundary = fragment.on_boundary};
    glm::dvec3 previous = fragment.corners.back();
    for (const glm::dvec3& corner : fragment.corners) {
        const double before = side * height_above(plane, previous);
        const double now = side * height_above(plane, corner);
        if (before * now < 0) {
            part.corners.push_back(previous + (corner - previous) * (before / (before - now)));
        }
        if (now >= 0) {
            part.corners.push_back(corner);
        }
        previous = corner;
    }
    return part;
}

Box box_of(std::span<const Fragment> fragments) {
    Box box;
    for (const Fragment& fragment : fragments) {
        for (const glm::dvec3& corner : fragment.corners) {
            box.add(Vec3(corner));
        }
    }
    return box;
}

Sphere sphere_round(const Box& box) {
    return box.empty() ? Sphere{} : Sphere{box.center(), length(box.size()) * 0.5001f + epsilon};
}

struct SideCounts {
    double front = 0;
    double back = 0;
};

SideCounts count_sides(std::span<const Fragment* const> faces, const Splitter& splitter) {
    SideCounts counts;
    for (const Fragment* face : faces) {
        const Lies lies = classify(*face, splitter);
        counts.front += lies == Lies::InFront || lies == Lies::Across ? 1 : 0;
        counts.back += lies == Lies::Behind || lies == Lies::Across ? 1 : 0;
    }
    return counts;
}

/// The plane through the middle face along the best axis, unless none parts the faces well. Both sides keep a face,
/// so the face planes below decide what is solid.
std::optional<Splitter> halving_splitter(std::span<const Fragment* const> faces) {
    std::optional<Splitter> best;
    double least = 0.85 * static_cast<double>(faces.size());
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<float> middles;
        for (const Fragment* face : faces) {
            middles.push_back(box_of({face, 1}).center()[axis]);
        }
        const auto median = middles.begin() + std::ssize(middles) / 2;
        std::ranges::nth_element(middles, median);
        Splitter splitter{.plane = {zero_vector, -*median}, .axis = axis};
        splitter.plane.normal[axis] = 1;
        const auto [front, back] = count_sides(faces, splitter);
        if (front > 0 && back > 0 && std::max(front, back) < least) {
            least = std::max(front, back);
            best = splitter;
        }
    }
    return best;
}

class TreeCompiler {
public:
    TreeCompiler(PhysicsTree& tree, const std::vector<bool>& bounds_solid) : tree_(tree), bounds_solid_(bounds_solid) {}

    std::int32_t add_subtree(TreeRegion region, int depth) {
        const auto index = static_cast<std::int32_t>(tree_.nodes.size());
        std::vector<const Fragment*> faces;
        for (const Fragment& fragment : region.fragments) {
            if (!fragment.on_boundary) {
                faces.push_back(&fragment);
            }
        }
        if (faces.empty() || depth >= deepest_split || static_cast<double>(region.fragments.size()) > region.budget) {
            add_leaf(region, faces.empty());
            return index;
        }
        const Splitter splitter = choose_splitter(faces);
        tree_.nodes.push_back({.bounds = sphere_round(region.box), .plane = splitter.plane});
        auto [front, back] = split(std::move(region), splitter);
        const std::int32_t positive = add_subtree(std::move(front), depth + 1);
        const std::int32_t negative = add_subtree(std::move(back), depth + 1);
        tree_.nodes[static_cast<std::size_t>(index)].positive = positive;
        tree_.nodes[static_cast<std::size_t>(index)].negative = negative;
        return index;
    }

private:
    void add_leaf(const TreeRegion& region, bool behind_all) {
        PhysicsNode leaf{.bounds = sphere_round(box_of(region.fragments)),
                         .first_polygon = static_cast<std::uint32_t>(tree_.leaf_polygons.size()),
                         .polygon_count = static_cast<std::uint32_t>(region.fragments.size()),
                         .leaf = true};
        for (const Fragment& fragment : region.fragments) {
            tree_.leaf_polygons.push_back(fragment.polygon);
            leaf.solid |= behind_all && fragment.polygon < bounds_solid_.size() && bounds_solid_[fragment.polygon];
        }
        tree_.nodes.push_back(leaf);
    }

    Splitter choose_splitter(std::span<const Fragment* const> faces) const {
        if (const auto halving = faces.size() > most_faces_unhalved ? halving_splitter(faces) : std::nullopt) {
            return *halving;
        }
        Splitter best;
        double least = std::numeric_limits<double>::infinity();
        for (std::size_t i = 0; i < faces.size(); i += faces.size() / splitter_candidates + 1) {
            const Splitter splitter{tree_.polygons[faces[i]->polygon].plane(), faces[i]->polygon};
            const auto [front, back] = count_sides(faces, splitter);
            // Cutting a face costs more than an uneven split.
            if (const double cost = 4 * (front + back) + std::abs(front - back); cost < least) {
                least = cost;
                best = splitter;
            }
        }
        return best;
    }

    std::pair<TreeRegion, TreeRegion> split(TreeRegion region, const Splitter& splitter) const {
        TreeRegion front{.box = region.box};
        TreeRegion back{.box = region.box};
        if (!splitter.polygon) {
            front.box.min[splitter.axis] = back.box.max[splitter.axis] = -splitter.plane.d;
        }
        for (Fragment& fragment : region.fragments) {
            Lies lies = classify(fragment, splitter);
            if (lies == Lies::InPlane) {
                const bool faces_front = dot(tree_.polygons[fragment.polygon].normal(), splitter.plane.normal) > 0;
                lies = faces_front ? Lies::Behind : Lies::InFront;
                fragment.on_boundary = true;
            }
            if (lies == Lies::Across) {
                front.fragments.push_back(clipped(fragment, splitter.plane, 1));
                back.fragments.push_back(clipped(fragment, splitter.plane, -1));
            } else {
                (lies == Lies::InFront ? front : back).fragments.push_back(std::move(fragment));
            }
        }
        const double each = region.budget / static_cast<double>(front.fragments.size() + back.fragments.size());
        front.budget = each * static_cast<double>(front.fragments.size());
        back.budget = each * static_cast<double>(back.fragments.size());
        return {std::move(front), std::move(back)};
    }

    PhysicsTree& tree_;
    const std::vector<bool>& bounds_solid_;
};

} // namespace

PhysicsTree compile_physics_tree(std::vector<Polygon> polygons, const std::vector<bool>& bounds_solid) {
    PhysicsTree tree{.polygons = std::move(polygons)};
    TreeRegion whole;
    for (std::uint32_t i = 0; i < tree.polygons.size(); ++i) {
        const Polygon& polygon = tree.polygons[i];
        if (polygon.is_degenerate()) {
            continue;
        }
        Fragment& fragment = whole.fragments.emplace_back(Fragment{.polygon = i});
        // A polygon collides where its plane is, which its corners may be slightly off.
        for (const Vec3& corner : polygon.corners()) {
            const glm::dvec3 point(corner);
            fragment.corners.push_back(point - glm::dvec3(polygon.normal()) * height_above(polygon.plane(), point));
        }
    }
    whole.box = box_of(whole.fragments);
    whole.budget = fragments_per_polygon * static_cast<double>(whole.fragments.size());
    TreeCompiler(tree, bounds_solid).add_subtree(std::move(whole), 1);
    return tree;
}

} // namespace sweepscope
