// The RulerTool measures distance, height and slope between two clicks on the level.
#include "core/tools/draw/measurement.h"
#include "core/tools/draw/pick.h"
#include "widgets/model/actions.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/view/install.h"
#include "widgets/viewport/viewport.h"

#include <QClipboard>
#include <QGuiApplication>

namespace sweepscope::ui {
namespace {

/// An end snaps to a polygon's corner from this many pixels away.
constexpr float snap_reach = 8;

class RulerTool : public ModalTool {
public:
    RulerTool(Workspace& workspace, Viewport& viewport) : viewport_(viewport) {
        const MenuGroup menu{workspace.actions(), Menu::View, 60};
        action_ = menu.add_toggle({.id = "view.ruler",
                                   .text = "Ruler",
                                   .shortcut = "M",
                                   .tooltip = "Measures distance, height and slope between two clicks.",
                                   .icon = "rulers",
                                   .toolbar = Toolbar::Main},
                                  [this](bool on) { set_active(on); });
        copy_action_ =
            menu.add({.id = "view.copy_measurement",
                      .text = "Copy Measurement",
                      .shortcut = "Ctrl+L, Y",
                      .tooltip = "Copies what the ruler says."},
                     [this] { QGuiApplication::clipboard()->setText(to_qt(to_string(draw::measure(*from_, to_)))); });
        show();
    }

    bool click(const PointerEvent& event) override {
        if (event.button != Qt::LeftButton) {
            return false;
        }
        if (const std::optional<Spot> spot = spot_under(event)) {
            is_fixed_ = from_ && !is_fixed_;
            from_ = is_fixed_ ? from_ : spot;
            to_ = *spot;
            show();
        }
        return true;
    }

    void hover(const PointerEvent& event) override {
        if (from_ && !is_fixed_) {
            to_ = spot_under(event).value_or(to_);
            show();
        }
    }

private:
    void end() override { action_->setChecked(false); }

    void set_active(bool active) {
        from_.reset();
        is_fixed_ = false;
        if (active) {
            viewport_.add_tool(this);
            viewport_.take_keyboard();
        } else {
            viewport_.remove_tool(this);
        }
        viewport_.set_pointer(active ? Qt::CrossCursor : Qt::ArrowCursor);
        show();
    }

    std::optional<Spot> spot_under(const PointerEvent& event) const {
        const std::vector<draw::Hit> hits = viewport_.pick(event.ray);
        if (hits.empty()) {
            return std::nullopt;
        }
        const draw::Hit& hit = hits.front();
        const bool snaps =
            !event.modifiers.testFlag(Qt::ControlModifier) &&
            length(hit.nearest_corner - hit.spot.point) < snap_reach * viewport_.metres_per_pixel(hit.spot);
        return snaps ? Spot{hit.spot.landblock, hit.nearest_corner} : hit.spot;
    }

    void show() {
        draw::Hud hud;
        if (from_) {
            hud.lines.push_back({to_string(draw::measure(*from_, to_))});
        } else if (action_->isChecked()) {
            hud.lines.push_back({"Ruler: click two points. They snap to corners unless Ctrl is held. Esc ends."});
        }
        viewport_.set_hud("view.ruler", std::move(hud));
        viewport_.set_overlay("view.ruler", from_ ? draw::ruler_overlay(*from_, to_) : draw::Overlay{});
        copy_action_->setEnabled(from_.has_value());
    }

    Viewport& viewport_;
    QAction* action_ = nullptr;
    QAction* copy_action_ = nullptr;
    std::optional<Spot> from_;
    Spot to_;
    /// Until the second click, the far end follows the pointer.
    bool is_fixed_ = false;
};

} // namespace

void add_ruler_tool(Workspace& workspace, Viewport& viewport) {
    workspace.add_feature<RulerTool>(workspace, viewport);
}

} // namespace sweepscope::ui
