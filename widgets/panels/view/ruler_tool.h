// The RulerTool measures distance, height and slope between two clicks on the level.
#pragma once

#include "widgets/viewport/viewport.h"

class QAction;

namespace sweepscope::ui {

class Workspace;

class RulerTool : public ModalTool {
public:
    RulerTool(Workspace& workspace, Viewport& viewport);

    bool click(const PointerEvent& event) override;
    void hover(const PointerEvent& event) override;

private:
    void end() override { action_->setChecked(false); }
    void set_active(bool active);
    std::optional<Spot> spot_under(const PointerEvent& event) const;
    void show();

    Viewport& viewport_;
    QAction* action_ = nullptr;
    QAction* copy_action_ = nullptr;
    std::optional<Spot> from_;
    Spot to_;
    /// Until the second click, the far end follows the pointer.
    bool is_fixed_ = false;
};

} // namespace sweepscope::ui
