// The SelectTool selects what is clicked, and then what is behind it, and highlights whatever is selected.
#pragma once

#include "core/tools/draw/pick.h"
#include "widgets/model/serial_job.h"
#include "widgets/viewport/viewport.h"

namespace sweepscope::ui {

class Document;
class LevelView;
class Workspace;

class SelectTool : public ViewportTool {
public:
    SelectTool(Workspace& workspace, Viewport& viewport, LevelView& level);

    bool click(const PointerEvent& event) override;
    bool double_click(const PointerEvent& event) override;

private:
    std::vector<Element> elements_under(const Ray& ray) const;
    void highlight();

    Workspace& workspace_;
    Document& document_;
    Viewport& viewport_;
    LevelView& level_;
    SerialJob highlight_job_;
    /// What the last click met. It is kept, since selecting a room opens it up and so changes what a ray meets.
    std::vector<Element> stack_;
    QPointF stack_position_;
    Camera stack_camera_;
};

} // namespace sweepscope::ui
