// The Navigator moves the camera with whatever input the tools leave: orbit, pan, zoom to the pointer, and fly.
#pragma once

#include "widgets/viewport/tool.h"

#include <QElapsedTimer>
#include <QTimer>

#include <set>

namespace sweepscope::ui {

class Viewport;

class Navigator {
public:
    explicit Navigator(Viewport& viewport);

    void begin_drag(const PointerEvent& event);
    void drag_to(const QPointF& position);
    void end_drag(bool has_moved);
    /// The right button is down, so the flying keys come here before any tool or shortcut.
    bool is_looking() const { return gesture_ == Gesture::Look; }
    bool has_flown() const { return has_flown_; }

    void zoom(const QPointF& position, float notches);

    static bool flies_with(int key);
    void key_press(int key);
    void key_release(int key);
    void release_keys();

private:
    enum class Gesture : std::uint8_t { None, Orbit, Pan, Look };

    Spot spot_under(const QPointF& position) const;
    void fly();
    void settle_on_level();

    Viewport& viewport_;
    Gesture gesture_ = Gesture::None;
    QPointF last_position_;
    /// While panning, the spot that stays under the pointer.
    Spot grabbed_;
    bool has_flown_ = false;
    std::set<int> keys_;
    QTimer flight_timer_;
    QElapsedTimer flight_clock_;
};

} // namespace sweepscope::ui
