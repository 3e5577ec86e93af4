// History is Back and Forward. Each jump of the camera and each new selection is a page, as in a browser.
#pragma once

#include "core/engine/world/element.h"
#include "widgets/viewport/viewport.h"

#include <QTimer>

#include <deque>

class QAction;

namespace sweepscope {
class World;
}

namespace sweepscope::ui {

class Workspace;

class History : public QObject {
public:
    History(Workspace& workspace, Viewport& viewport);

protected:
    /// Takes the mouse's back and forward buttons anywhere in the window.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Page {
        Focus focus;
        Camera camera;
        Element selection;
    };

    void add_actions();
    void settle();
    void turn(std::deque<Page>& from, std::deque<Page>& to);

    Workspace& workspace_;
    Viewport& viewport_;
    QAction* back_action_ = nullptr;
    QAction* forward_action_ = nullptr;
    std::deque<Page> back_;
    std::deque<Page> forward_;
    /// As things last stood. A jump is announced only once the camera has moved.
    Page current_;
    std::weak_ptr<const World> world_;
    bool has_jumped_ = false;
    /// One jump is several signals, so they are gathered until control returns to the event loop.
    QTimer settling_;
};

} // namespace sweepscope::ui
