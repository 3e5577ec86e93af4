#include "widgets/panels/view/legend.h"

#include "core/base/text.h"
#include "widgets/viewport/viewport.h"

namespace sweepscope::ui {
namespace {

using draw::Layer;

std::vector<draw::HudLine> geometry_key(draw::Layers layers, const Rules& rules) {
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

std::string_view isolation_text(draw::Isolation isolation) {
    switch (isolation) {
    case draw::Isolation::Cell:
        return "this cell only";
    case draw::Isolation::VisibleCells:
        return "its visible cells only";
    case draw::Isolation::Floor:
        return "this floor only";
    default:
        return {};
    }
}

} // namespace

void show_legend(Viewport& viewport, draw::Layers layers, const Rules& rules) {
    viewport.set_hud("view.legend", {draw::HudCorner::BottomLeft, geometry_key(layers, rules), true});
}

void show_view_status(Viewport& viewport, const draw::ViewSettings& settings, const draw::Cutaway& cutaway) {
    draw::Hud status{draw::HudCorner::BottomRight, {}, true};
    const auto add = [&](std::string text) { status.lines.push_back({std::move(text), {}, colors::quiet_text}); };
    if (settings.lone_model) {
        add(fmt::format("Model {} alone. Esc returns to the level.", settings.lone_model));
    } else if (viewport.focus().cell) {
        add(to_string(viewport.focus().cell));
        if (settings.isolation != draw::Isolation::None) {
            add(std::string(isolation_text(settings.isolation)));
        }
        if (cutaway.is_active() && !viewport.is_looking_through()) {
            add(fmt::format("cut at z {}", format_number(cutaway.height, 1)));
        }
    }
    viewport.set_hud("view.status", std::move(status));
}

} // namespace sweepscope::ui
