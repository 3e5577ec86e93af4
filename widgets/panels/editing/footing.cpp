#include "widgets/panels/editing/footing.h"

#include "core/engine/world/locate.h"
#include "widgets/model/document.h"
#include "widgets/viewport/viewport.h"

namespace sweepscope::ui {
namespace {

/// Where a human's origin rests above a level floor.
constexpr float resting_height = 0.005f;
constexpr float pivot_height = 1.5f;
constexpr float deepest_drop = 300;
/// Less than the placement's own step down, so that no floor is passed over.
constexpr float drop_step = 0.25f;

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

std::optional<Position> rest_on_floor(WorldView& view, const DynamicObjects& objects, const Mover& body,
                                      const Position& position) {
    Sweeper sweeper(view);
    // From a little above, for a slope lifts the foot. Sliding comes last: it is the slow way, and moves sideways.
    for (const bool slide : {false, true}) {
        const int steps = static_cast<int>((slide ? 3 : deepest_drop) / drop_step);
        for (int step = -1; step < steps; ++step) {
            Position tried = position;
            tried.frame.origin.z -= static_cast<float>(step) * drop_step;
            const std::optional<Position> located = locate(view, tried);
            if (!located || view.cell(located->cell) == nullptr) {
                break;
            }
            const SweepResult& placed = sweeper.place({body, *located, slide}, objects);
            if (placed.ok && placed.in_cell && placed.collisions.contact_plane.valid) {
                return placed.position;
            }
            // It has reached something solid. Going on would find the floor below this one.
            if (!placed.ok && step >= 0) {
                break;
            }
        }
    }
    return std::nullopt;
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
    return rest_on_floor(view, document.state()->objects, body, on_surface).value_or(on_surface);
}

} // namespace sweepscope::ui
