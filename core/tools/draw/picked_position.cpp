#include "core/tools/draw/picked_position.h"

#include "core/engine/world/locate.h"
#include "core/formats/content/spawn_probes.h"

namespace sweepscope::draw {
namespace {

/// Where a human's origin rests above a level floor.
constexpr float resting_height = 0.005f;
constexpr float pivot_height = 1.5f;

} // namespace

std::optional<Hit> surface_under(const std::vector<Hit>& hits, const State& state, ObjectId ignored) {
    for (const Hit& hit : hits) {
        const ObjectId id = hit.element.object ? hit.element.object->id() : ObjectId{};
        const bool is_in_the_way = id && (id == ignored || state.find_body(id) != nullptr);
        if (hit.cell && !is_in_the_way) {
            return hit;
        }
    }
    return std::nullopt;
}

bool is_floor(const Hit& hit) {
    return hit.normal.z > 0.4f;
}

Position moved_to(WorldView& view, const Position& before, const Spot& spot) {
    Position moved = before;
    moved.frame.origin = spot.in(before.cell.landblock());
    if (const std::optional<Position> located = locate(view, moved)) {
        return *located;
    }
    return moved;
}

Position position_on(WorldView& view, const DynamicObjects& objects, const Hit& hit, Footing footing, const Mover& body,
                     const Quat& rotation) {
    const float radius = body.spheres[0].radius * body.scale;
    const Vec3 off_wall =
        footing == Footing::Exact || is_floor(hit) ? zero_vector : horizontal(hit.normal) * (radius + 0.02f);
    const float height = footing == Footing::Aloft && is_floor(hit) ? pivot_height : resting_height;
    const Position on_surface = moved_to(view, {hit.cell, Frame(zero_vector, rotation)},
                                         {hit.spot.landblock, hit.spot.point + off_wall + unit_z * height});
    if (footing != Footing::Standing) {
        return on_surface;
    }
    Sweeper sweeper(view);
    return formats::resting_place(sweeper, objects, {body, on_surface}).value_or(on_surface);
}

} // namespace sweepscope::draw
