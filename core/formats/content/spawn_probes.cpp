#include "core/formats/content/spawn_probes.h"

#include "core/engine/world/locate.h"

namespace sweepscope::formats {
namespace {

constexpr float feeler_radius = 0.1f;
constexpr float no_wall = std::numeric_limits<float>::infinity();

/// The door's solid parts when it is closed, in its own frame.
Box leaves_box(const World& world, Spawn door) {
    door.state.clear(PhysicsFlag::Ethereal);
    door.position.frame = Frame();
    const Object object = make_object(world, door);
    Box box;
    for (std::size_t i = 0; object.pose && i < object.model->parts.size(); ++i) {
        const PartMesh& mesh = *object.model->parts[i].mesh;
        for (const Vec3& corner : mesh.box.corners()) {
            if (mesh.physics) {
                box.add(object.part_position(i).frame.localtoglobal(corner * object.part_scale(i).z));
            }
        }
    }
    return box;
}

/// Feels for the walls on either side of a door.
class Feeler {
public:
    Feeler(const Stage& stage, const Spawn& door, const Box& leaves, float reach)
        : stage_(stage), door_(door), centre_(leaves.center()), reach_(reach) {
        mover_.spheres[0] = {zero_vector, feeler_radius};
        mover_.flags = {MoverFlag::PathClipped, MoverFlag::IgnoreCreatures};
        mover_.id = door.id;
    }

    /// The distances to both walls along `axis`, where they are closest together. A doorway's jambs may be a little way
    /// along `aside`.
    std::pair<float, float> narrowest(const Vec3& axis, const Vec3& aside, float farthest_aside) const {
        std::pair best{no_wall, no_wall};
        for (const float share : {0.0f, 0.25f, -0.25f, 0.5f, -0.5f, 1.0f, -1.0f}) {
            const Vec3 start = centre_ + aside * (share * farthest_aside);
            const std::pair found{distance_to_wall(start, axis), distance_to_wall(start, -axis)};
            best = found.first + found.second < best.first + best.second ? found : best;
        }
        return best;
    }

private:
    float distance_to_wall(const Vec3& start, const Vec3& direction) const {
        const Position& at = door_.position;
        const auto from = locate(stage_.view(), {at.cell, Frame(at.frame.localtoglobal(start))}, zero_vector);
        if (!from) {
            return no_wall;
        }
        const Position to{from->cell, Frame(from->frame.origin + at.frame.localtoglobalvec(direction * reach_))};
        const SweepResult& result = stage_.sweeper.sweep({mover_, *from, to}, stage_.objects);
        const float gone = distance(*from, result.position);
        return result.ok && gone < reach_ - feeler_radius ? gone + feeler_radius : no_wall;
    }

    const Stage& stage_;
    const Spawn& door_;
    Vec3 centre_;
    float reach_;
    Mover mover_;
};

std::optional<Position> end_of_fall(Sweeper& sweeper, const DynamicObjects& objects, Mover mover, Position at) {
    constexpr float stride = 1;
    constexpr int strides = 300;
    mover.flags = {MoverFlag::PathClipped, MoverFlag::IgnoreCreatures};
    for (int i = 0; i < strides; ++i) {
        Position below = at;
        below.frame.origin.z -= stride;
        const SweepResult& result = sweeper.sweep({mover, at, below}, objects);
        if (!result.ok || !result.in_cell) {
            return result.ok ? std::nullopt : std::optional(at);
        }
        const bool is_stopped = -at.get_offset(result.position).z < stride - 0.01f;
        at = result.position;
        if (is_stopped) {
            return at;
        }
    }
    return std::nullopt;
}

} // namespace

DoorFit fit_of_door(const Stage& stage, const Spawn& door) {
    constexpr float tolerated_gap = 0.5f;
    const Box leaves = leaves_box(stage.view().world(), door);
    const Vec3 size = leaves.size();
    const float width = std::max(size.x, size.y);
    const float thickness = std::min(size.x, size.y);
    if (leaves.empty() || thickness > width / 2 || thickness > size.z / 3 || door.position.frame.up().z < 0.95f) {
        return {}; // a trapdoor, or a block that slides
    }
    const Vec3 across = size.x > size.y ? Vec3{1, 0, 0} : Vec3{0, 1, 0};
    const Vec3 through{across.y, across.x, 0};
    // Anything wider is a room, in which the thing merely stands.
    const float widest = std::max(2.5f * width, width + 3);
    const Feeler feeler(stage, door, leaves, widest);

    const auto [left, right] = feeler.narrowest(across, through, 0.5f);
    const float gap = std::max(left, right) - width / 2;
    if (gap <= tolerated_gap) {
        return {.closes = left + right > width / 2};
    }
    const auto [front, back] = feeler.narrowest(through, across, width / 2);
    if (front + back < std::min(widest, left + right) && front + back > width / 2) {
        return {.opening = fmt::format("stands edge-on in a doorway {} m wide, and does not close it",
                                       format_number(front + back, 1))};
    }
    if (left + right < widest) {
        return {.opening = fmt::format("leaves {} m of its doorway open", format_number(gap, 1)),
                .to_middle = across * ((left - right) / 2)};
    }
    return {};
}

std::optional<Position> resting_place(Sweeper& sweeper, const DynamicObjects& objects, PlacementRequest drop) {
    const float radius = drop.mover.spheres[0].radius * drop.mover.scale;
    // A fall can end a whole sub-step above the floor, and the body must step down the rest of the way.
    drop.mover.step_down = 1.5f * radius;
    // From a little above, for a slope lifts the foot.
    Position at = drop.at;
    at.frame.origin.z += radius / 2;
    // A body that starts in a wall can fall only once it has slid clear, and so gets a second fall.
    for (int falls = 0; falls < 2; ++falls) {
        const std::optional<Position> stopped = end_of_fall(sweeper, objects, drop.mover, at);
        if (!stopped) {
            return std::nullopt;
        }
        const SweepResult& placed = sweeper.place({drop.mover, *stopped, drop.slide}, objects);
        if (!placed.ok || !placed.in_cell) {
            return stopped->frame.origin.z < drop.at.frame.origin.z ? *stopped : drop.at;
        }
        at = placed.position;
        if (placed.collisions.contact_plane.valid) {
            break;
        }
    }
    return at;
}

PlacementRequest drop_of(ObjectId spawn, const Position& at) {
    return {{.flags = {MoverFlag::IgnoreCreatures}, .id = spawn}, at, false};
}

std::optional<Position> centred_in_doorway(const Stage& stage, const Spawn& door) {
    const std::optional<Vec3> to_middle = fit_of_door(stage, door).to_middle;
    if (!to_middle) {
        return std::nullopt;
    }
    Position moved = door.position;
    moved.frame.origin = moved.frame.localtoglobal(*to_middle);
    return locate(stage.view(), moved);
}

} // namespace sweepscope::formats
