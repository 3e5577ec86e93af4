#include "widgets/panels/editing/key_catcher.h"

#include "widgets/viewport/tool.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>
#include <QWindow>

namespace sweepscope::ui {
namespace {

bool keys_belong_elsewhere() {
    const QWidget* focus = QApplication::focusWidget();
    const bool is_typing = focus != nullptr && (focus->inherits("QLineEdit") || focus->inherits("QAbstractSpinBox"));
    return is_typing || QApplication::activePopupWidget() != nullptr;
}

} // namespace

KeyCatcher::KeyCatcher(QWidget& window, ViewportTool& tool) : tool_(tool) {
    window.windowHandle()->installEventFilter(this);
}

bool KeyCatcher::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut) {
        tool_.focus_lost();
    }
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease) {
        return false;
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (type == QEvent::KeyRelease) {
        return !key.isAutoRepeat() && tool_.key_release(key);
    }
    if (!tool_.claims_key(key) || keys_belong_elsewhere()) {
        return false;
    }
    event->accept();
    // The key may end the tool, and destroy this with it.
    return type == QEvent::ShortcutOverride || key.isAutoRepeat() || tool_.key_press(key);
}

} // namespace sweepscope::ui
