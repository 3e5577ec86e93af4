#include "widgets/viewport/input_router.h"

#include "widgets/viewport/viewport.h"

#include <QCoreApplication>
#include <QMouseEvent>

namespace sweepscope::ui {
namespace {

/// A hand wobbles by this many pixels during a click.
constexpr qreal click_slack = 4;

bool is_flying_key(const QKeyEvent& event) {
    return Navigator::flies_with(event.key()) &&
           !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

} // namespace

void InputRouter::add_first(ViewportTool* tool) {
    std::erase(tools_, tool);
    tools_.insert(tools_.begin(), tool);
    connect(tool, &QObject::destroyed, this, &InputRouter::remove, Qt::UniqueConnection);
}

void InputRouter::add_last(ViewportTool* tool) {
    std::erase(tools_, tool);
    tools_.push_back(tool);
    connect(tool, &QObject::destroyed, this, &InputRouter::remove, Qt::UniqueConnection);
}

void InputRouter::remove(const QObject* tool) {
    std::erase(tools_, tool);
    if (dragger_ == tool) {
        dragger_ = nullptr;
        pressed_.reset();
    }
}

/// Returns the tool that takes the event. A tool may add and remove tools as it answers.
template <class Event>
ViewportTool* InputRouter::offer(bool (ViewportTool::*handler)(const Event&), const Event& event) {
    for (ViewportTool* tool : std::vector(tools_)) {
        if (std::ranges::count(tools_, tool) > 0 && (tool->*handler)(event)) {
            return tool;
        }
    }
    return nullptr;
}

bool InputRouter::eventFilter(QObject* /*watched*/, QEvent* event) {
    // The view is a window of its own, so files that are dropped on it would not reach the main one.
    if (event->type() == QEvent::DragEnter || event->type() == QEvent::DragMove || event->type() == QEvent::Drop) {
        return static_cast<QObject*>(viewport_.window())->event(event);
    }
    return route_pointer(event) || route_keyboard(event);
}

bool InputRouter::route_pointer(QEvent* event) {
    const auto pointer = [&] { return pointer_event(*static_cast<QMouseEvent*>(event)); };
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        press(pointer());
        return true;
    case QEvent::MouseMove:
        move(pointer());
        return true;
    case QEvent::MouseButtonRelease:
        // A second button's press was ignored, so its release is too.
        if (!pressed_ || static_cast<QMouseEvent*>(event)->button() == pressed_->button) {
            release(pointer());
        }
        return true;
    case QEvent::MouseButtonDblClick:
        // A window hears the second press first. Forgetting it keeps its release from being a click as well.
        if (offer(&ViewportTool::double_click, pointer()) != nullptr && dragger_ == nullptr) {
            pressed_.reset();
        }
        return true;
    case QEvent::Wheel: {
        const auto* wheel = static_cast<QWheelEvent*>(event);
        navigator_.zoom(wheel->position(), static_cast<float>(wheel->angleDelta().y()) / 120);
        return true;
    }
    default:
        return false;
    }
}

bool InputRouter::route_keyboard(QEvent* event) {
    const auto key = [&]() -> const QKeyEvent& { return *static_cast<QKeyEvent*>(event); };
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        event->setAccepted(claims(key()));
        return event->isAccepted();
    case QEvent::KeyPress:
        return key().isAutoRepeat() || key_press(key());
    case QEvent::KeyRelease:
        if (!key().isAutoRepeat()) {
            navigator_.key_release(key().key());
            offer(&ViewportTool::key_release, key());
        }
        return true;
    case QEvent::FocusOut:
        navigator_.release_keys();
        std::ranges::for_each(std::vector(tools_), &ViewportTool::focus_lost);
        return false;
    default:
        return false;
    }
}

PointerEvent InputRouter::pointer_event(const QMouseEvent& event) const {
    return {event.position(), viewport_.ray_at(event.position()), pressed_ ? pressed_->button : event.button(),
            event.modifiers()};
}

void InputRouter::press(const PointerEvent& event) {
    if (pressed_) {
        return;
    }
    viewport_.take_keyboard();
    pressed_ = event;
    is_dragging_ = false;
    dragger_ = offer(&ViewportTool::press, event);
    if (!dragger_ && event.button == Qt::RightButton) {
        navigator_.begin_drag(event);
    }
}

void InputRouter::move(const PointerEvent& event) {
    if (!pressed_) {
        for (ViewportTool* tool : std::vector(tools_)) {
            tool->hover(event);
        }
    } else if (dragger_) {
        dragger_->drag(event);
    } else if (is_dragging_ || (event.position - pressed_->position).manhattanLength() > click_slack) {
        if (!std::exchange(is_dragging_, true)) {
            navigator_.begin_drag(*pressed_);
        }
        navigator_.drag_to(event.position);
    }
}

void InputRouter::release(const PointerEvent& event) {
    const bool was_pressed = std::exchange(pressed_, std::nullopt).has_value();
    const bool has_navigated = is_dragging_ || (navigator_.is_looking() && navigator_.has_flown());
    navigator_.end_drag(has_navigated);
    if (ViewportTool* tool = std::exchange(dragger_, nullptr)) {
        tool->release(event);
    } else if (was_pressed && !has_navigated) {
        offer(&ViewportTool::click, event);
    }
}

bool InputRouter::claims(const QKeyEvent& event) const {
    return (navigator_.is_looking() && is_flying_key(event)) ||
           std::ranges::any_of(tools_, [&](const ViewportTool* tool) { return tool->claims_key(event); });
}

bool InputRouter::key_press(const QKeyEvent& event) {
    const bool flies = is_flying_key(event);
    if (!(flies && navigator_.is_looking()) && offer(&ViewportTool::key_press, event)) {
        return true;
    }
    if (flies) {
        navigator_.key_press(event.key());
    }
    return flies;
}

} // namespace sweepscope::ui
