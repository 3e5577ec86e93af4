// The MoveTool puts a gizmo on each anchor of the subject, and moves or turns it as the user drags.
#pragma once

#include "core/model/scenario/anchors.h"
#include "widgets/panels/editing/gizmo.h"
#include "widgets/viewport/tool.h"

class QAction;

namespace sweepscope::ui {

class Document;
class Editor;
class Workspace;

class MoveTool : public ViewportTool {
public:
    MoveTool(Workspace& workspace, Viewport& viewport, Editor& editor);

    bool press(const PointerEvent& event) override;
    void drag(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;
    /// Selects a probe, which has no polygons to be picked by.
    bool click(const PointerEvent& event) override;
    void hover(const PointerEvent& event) override;

private:
    struct Hold {
        /// As it was when the drag began.
        Anchor anchor;
        Grip grip = Grip::None;
        PointerEvent pressed;
        int gesture = 0;
    };

    std::vector<Anchor> anchors() const;
    std::optional<Hold> hold_at(const PointerEvent& event) const;
    std::optional<Position> dragged_position(const Hold& hold, const PointerEvent& event) const;
    std::optional<Position> dragged_over_floor(const Hold& hold, const PointerEvent& event) const;
    void draw();

    Workspace& workspace_;
    Document& document_;
    Viewport& viewport_;
    Editor& editor_;
    QAction* shown_;
    QAction* snap_;
    std::optional<Hold> hovered_;
    std::optional<Hold> held_;
};

} // namespace sweepscope::ui
