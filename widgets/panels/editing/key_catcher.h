// A KeyCatcher brings a tool the keys that it claims while a panel has the keyboard, as after a click on the timeline.
#pragma once

#include <QObject>

class QWidget;

namespace sweepscope::ui {

class ViewportTool;

class KeyCatcher : public QObject {
public:
    /// It catches for as long as it lives, except while the user is typing into a field of `window`.
    KeyCatcher(QWidget& window, ViewportTool& tool);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    ViewportTool& tool_;
};

} // namespace sweepscope::ui
