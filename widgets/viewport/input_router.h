// The InputRouter hands the 3D window's events to the tools, in order, and what they leave to the Navigator.
#pragma once

#include "widgets/viewport/navigator.h"

#include <vector>

class QMouseEvent;

namespace sweepscope::ui {

class InputRouter : public QObject {
public:
    explicit InputRouter(Viewport& viewport) : viewport_(viewport), navigator_(viewport) {}

    void add_first(ViewportTool* tool);
    void add_last(ViewportTool* tool);
    void remove(const QObject* tool);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    template <class Event>
    ViewportTool* offer(bool (ViewportTool::*handler)(const Event&), const Event& event);

    bool route_pointer(QEvent* event);
    bool route_keyboard(QEvent* event);
    PointerEvent pointer_event(const QMouseEvent& event) const;
    void press(const PointerEvent& event);
    void move(const PointerEvent& event);
    void release(const PointerEvent& event);
    bool claims(const QKeyEvent& event) const;
    bool key_press(const QKeyEvent& event);

    Viewport& viewport_;
    Navigator navigator_;
    std::vector<ViewportTool*> tools_;
    /// The press that is still down, and the tool that took it, if one did.
    std::optional<PointerEvent> pressed_;
    ViewportTool* dragger_ = nullptr;
    bool is_dragging_ = false;
};

} // namespace sweepscope::ui
