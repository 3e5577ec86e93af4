#include "widgets/panels/editing/footing.h"

#include "core/engine/world/locate.h"
#include "core/formats/content/spawn_probes.h"
#include "widgets/model/document.h"
#include "widgets/viewport/viewport.h"

namespace sweepscope::ui {
namespace {

/// Where a human's origin rests above a level floor.
constexpr float resting_height = 0.005f;
constexpr float pivot_height = 1.5f;

} // namespace

std::optional<draw::Hit> surface_under(const Viewport& viewport, const Document& document, const Ray& ray,
                                       ObjectId ignored) {
    for (const draw::Hit& hit : viewport.pick(ray)) {
        const ObjectId id = hit.element.object ? hit.element.object->id() : ObjectId{};
        const bool is_in_the_way = id && (id == ignored || document.state()->find_body(id) != nullptr);
        if (hit.cell && !is_in_the_way) {
            return hit;
        }
    }
    return std::nullopt;
}

bool is_floor(const draw::Hit& hit) {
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

Position position_on(const Document& document, const draw::Hit& hit, Footing footing, const Mover& body,
                     const Quat& rotation) {
    WorldView& view = *document.view();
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
    return formats::resting_place(sweeper, document.state()->objects, {body, on_surface}).value_or(on_surface);
}

} // namespace sweepscope::ui
