#include "core/tools/draw/legend.h"

#include "core/base/text.h"

namespace sweepscope::draw {
namespace {

std::vector<HudLine> geometry_key(Layers layers, const Rules& rules) {
    if (layers.has(Layer::Mismatch)) {
        return {{"Collides, not drawn", colors::collides_unseen}, {"Drawn, does not collide", colors::seen_only}};
    }
    if (layers.has(Layer::Slope)) {
        return {{fmt::format("Walkable (to {}°)", format_number(slope_degrees(rules.floor_z()), 1)), colors::walkable},
                {"Too steep", colors::too_steep},
                {"Wall or ceiling", colors::wall}};
    }
    if (layers.has(Layer::Collision) && !layers.has(Layer::Drawn)) {
        return {{"Terrain", colors::terrain},
                {"Cell", colors::room},
                {"Shell", colors::shell},
                {"Static", colors::fixture},
                {"Spawn", colors::spawn}};
    }
    return {};
}

/// In the order of Isolation.
constexpr std::array isolation_texts{"", "this cell only", "its visible cells only", "this floor only"};

} // namespace

Hud legend_hud(Layers layers, const Rules& rules) {
    return {HudCorner::BottomLeft, geometry_key(layers, rules), true};
}

Hud view_status_hud(const ViewSettings& settings, CellId focus, const Cutaway& cutaway) {
    Hud status{HudCorner::BottomRight, {}, true};
    const auto add = [&](std::string text) { status.lines.push_back({std::move(text), {}, colors::quiet_text}); };
    if (settings.lone_model) {
        add(fmt::format("Model {} alone. Esc returns to the level.", settings.lone_model));
    } else if (focus) {
        add(to_string(focus));
        if (settings.isolation != Isolation::None) {
            add(isolation_texts.at(static_cast<std::size_t>(settings.isolation)));
        }
        if (cutaway.is_active()) {
            add(fmt::format("cut at z {}", format_number(cutaway.height, 1)));
        }
    }
    return status;
}

} // namespace sweepscope::draw
