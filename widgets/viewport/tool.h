// A ViewportTool takes mouse and key events from the view. What no tool takes moves the camera.
#pragma once

#include "core/engine/world/spot.h"

#include <QKeyEvent>
#include <QObject>
#include <QPointF>

namespace sweepscope::ui {

struct PointerEvent {
    QPointF position;
    /// From the camera through the pointer.
    Ray ray;
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;
};

/// A function that returns true has taken the event, and no other tool sees it.
class ViewportTool : public QObject {
public:
    /// The tool that takes a press gets the drag and the release that follow, and there is no click.
    virtual bool press(const PointerEvent& /*event*/) { return false; }
    virtual void drag(const PointerEvent& /*event*/) {}
    virtual void release(const PointerEvent& /*event*/) {}

    /// A press and a release of any button, with no drag between.
    virtual bool click(const PointerEvent& /*event*/) { return false; }
    /// It follows a click, and takes the place of the second.
    virtual bool double_click(const PointerEvent& /*event*/) { return false; }
    /// Every tool hears of moves with no button down.
    virtual void hover(const PointerEvent& /*event*/) {}

    /// A key that the tool claims comes to it even if it is an action's shortcut.
    virtual bool claims_key(const QKeyEvent& /*event*/) const { return false; }
    /// A key that is held down is pressed once: repeats are left out.
    virtual bool key_press(const QKeyEvent& /*event*/) { return false; }
    virtual bool key_release(const QKeyEvent& /*event*/) { return false; }
    /// The keyboard has gone elsewhere, so keys that are down will not be heard coming up.
    virtual void focus_lost() {}
};

/// A tool that is in use until the user presses Esc.
class ModalTool : public ViewportTool {
public:
    bool claims_key(const QKeyEvent& event) const override { return event.key() == Qt::Key_Escape; }

    bool key_press(const QKeyEvent& event) override {
        if (claims_key(event)) {
            end();
        }
        return claims_key(event);
    }

private:
    virtual void end() = 0;
};

} // namespace sweepscope::ui
