#include "core/engine/world/position.h"

namespace sweepscope {

std::string to_string(const Position& position) {
    const auto six = [](float value) {
        const std::string text = fmt::format("{:.6f}", value);
        return text == "-0.000000" ? text.substr(1) : text;
    };
    const Vec3& at = position.frame.origin;
    const Quat& turn = position.frame.rotation();
    return fmt::format("{} [{} {} {}] {} {} {} {}", position.cell, six(at.x), six(at.y), six(at.z), six(turn.w),
                       six(turn.x), six(turn.y), six(turn.z));
}

} // namespace sweepscope
