// The PlaceHistory is Back and Forward. Each jump of the camera and each new selection is a page, as in a browser.
#include "core/engine/world/element.h"
#include "core/tools/inspect/inspection.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/level/install.h"
#include "widgets/viewport/viewport.h"

#include <QApplication>
#include <QMouseEvent>
#include <QTimer>

#include <deque>

namespace sweepscope::ui {
namespace {

constexpr std::size_t history_length = 200;

class PlaceHistory : public QObject {
public:
    PlaceHistory(Workspace& workspace, Viewport& viewport) : workspace_(workspace), viewport_(viewport) {
        add_actions();
        settling_.setSingleShot(true);
        connect(&settling_, &QTimer::timeout, this, &PlaceHistory::settle);
        workspace.add_idle_check([this] { return !settling_.isActive(); });

        const auto jumped = [this] {
            has_jumped_ = true;
            settling_.start();
        };
        connect(&viewport, &Viewport::went_to, this, jumped);
        connect(&workspace.document(), &Document::selection_changed, this, [this, jumped] {
            // A click on nothing is no place to come back to.
            workspace_.document().selection() ? jumped() : void();
        });
        connect(&viewport, &Viewport::camera_changed, &settling_, qOverload<>(&QTimer::start));
        connect(&workspace.document(), &Document::world_changed, &settling_, qOverload<>(&QTimer::start));
        qApp->installEventFilter(this);
        settle();
    }

protected:
    /// Takes the mouse's back and forward buttons anywhere in the window.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::MouseButtonRelease || !watched->isWindowType() ||
            QApplication::activeModalWidget()) {
            return false;
        }
        const Qt::MouseButton button = static_cast<QMouseEvent*>(event)->button();
        if (button == Qt::BackButton || button == Qt::ForwardButton) {
            (button == Qt::BackButton ? back_action_ : forward_action_)->trigger();
        }
        return false;
    }

private:
    struct Page {
        Focus focus;
        Camera camera;
        Element selection;
    };

    void add_actions() {
        const MenuGroup menu{workspace_.actions(), Menu::Go, 5};
        back_action_ = menu.add({.id = "level.back",
                                 .text = "Back",
                                 .shortcut = "Alt+Left",
                                 .tooltip = "Return to the last place and selection.",
                                 .icon = "arrow-left",
                                 .toolbar = Toolbar::Main},
                                [this] { turn(back_, forward_); });
        forward_action_ = menu.add({.id = "level.forward",
                                    .text = "Forward",
                                    .shortcut = "Alt+Right",
                                    .tooltip = "Return to where you went back from.",
                                    .icon = "arrow-right",
                                    .toolbar = Toolbar::Main},
                                   [this] { turn(forward_, back_); });
    }

    void settle() {
        const Document& document = workspace_.document();
        const Page now{viewport_.focus(), viewport_.camera(), document.selection()};
        const bool differs = now.camera != current_.camera || now.selection != current_.selection;
        if (std::exchange(world_, document.world()).lock() != document.world()) {
            back_.clear();
            forward_.clear();
        } else if (has_jumped_ && differs && current_.focus.cell) {
            back_.push_back(current_);
            forward_.clear();
        }
        if (back_.size() > history_length) {
            back_.pop_front();
        }
        has_jumped_ = false;
        current_ = now;
        back_action_->setEnabled(!back_.empty());
        forward_action_->setEnabled(!forward_.empty());
    }

    void turn(std::deque<Page>& from, std::deque<Page>& to) {
        settle();
        if (from.empty()) {
            return;
        }
        const Page page = from.back();
        from.pop_back();
        to.push_back(current_);
        workspace_.document().select(page.selection);
        if (inspect::lone_model_of(page.selection)) {
            viewport_.reveal(page.selection);
        } else {
            viewport_.go_to(page.focus);
            viewport_.set_camera(page.camera);
        }
        has_jumped_ = false;
        settle();
    }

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

} // namespace

void add_history(Workspace& workspace, Viewport& viewport) {
    workspace.add_feature<PlaceHistory>(workspace, viewport);
}

} // namespace sweepscope::ui
