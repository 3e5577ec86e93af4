#include "core/tools/captures/outcome_text.h"

namespace sweepscope::captures {
namespace {

// Empty for a normal that names nothing. Straight up is also what a sub-step gets when it is refused without one.
std::string_view surface_name(const std::optional<Vec3>& normal) {
    constexpr float overhead = -0.5f;
    if (!normal || !is_finite(*normal) || *normal == unit_z) {
        return {};
    }
    if (normal->z <= overhead) {
        return "ceiling";
    }
    if (normal->z >= Rules{}.floor_z()) {
        return "floor";
    }
    return normal->z > z_for_landing ? "steep slope" : "wall";
}

std::string describe_end(const formats::RecordedAnswer& answer) {
    if (!answer.origin) {
        return "does not say where it ends";
    }
    const std::string place = is_finite(*answer.origin) ? fmt::format("({})", format_vector(*answer.origin))
                                                        : "a position that is not a number";
    if (!answer.cell) {
        return "ends at " + place;
    }
    return fmt::format("ends at {} in {}", place, *answer.cell ? to_string(*answer.cell) : "no cell");
}

} // namespace

std::string describe(const formats::RecordedAnswer& answer, const formats::RecordedAnswer& other) {
    if (answer.error) {
        return "ends in the error " + excerpt(*answer.error);
    }
    std::string end = describe_end(answer);
    if (!answer.collision_normal) {
        return end;
    }
    if (const std::optional<Vec3>& normal = *answer.collision_normal) {
        const std::string_view met = surface_name(normal);
        return met.empty() ? fmt::format("{} with the collision normal ({})", end, format_vector(*normal))
                           : fmt::format("{} and meets a {}, normal ({})", end, met, format_vector(*normal));
    }
    const std::string_view missed = surface_name(other.collision_normal.value_or(std::nullopt));
    return missed.empty() ? end + " with no collision"
                          : fmt::format("{} and meets no {}: there is no collision", end, missed);
}

} // namespace sweepscope::captures
