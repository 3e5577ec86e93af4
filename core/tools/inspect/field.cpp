#include "core/tools/inspect/field.h"

namespace sweepscope::inspect {

Field warning_field(std::string name, std::string message) {
    return {.name = std::move(name), .value = std::move(message), .warning = true};
}

Field group_field(std::string name, Fields children, bool open) {
    return {.name = std::move(name),
            .value = children.empty() ? "none" : std::to_string(children.size()),
            .open = open,
            .children = std::move(children)};
}

Field position_field(std::string name, const Position& position) {
    const Quat& q = position.frame.rotation();
    return {
        .name = std::move(name),
        .value = format_vector(position.frame.origin),
        .copy = "@teleloc " + to_string(position),
        .children = {id_field("Cell", position.cell),
                     {"Heading", format_number(position.frame.get_heading(), 1) + "°"},
                     {"Rotation", fmt::format("{}, {}", format_number(q.w, 6), format_vector({q.x, q.y, q.z}, 6))}}};
}

std::string plane_text(const Vec3& normal, float d) {
    return fmt::format("{}; d {}", format_vector(normal, 4), format_number(d, 4));
}

} // namespace sweepscope::inspect
