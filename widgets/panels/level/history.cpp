#include "widgets/panels/level/history.h"

#include "core/tools/inspect/inspection.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/workspace.h"

#include <QApplication>
#include <QMouseEvent>

namespace sweepscope::ui {
namespace {

constexpr std::size_t history_length = 200;

} // namespace

History::History(Workspace& workspace, Viewport& viewport) : workspace_(workspace), viewport_(viewport) {
    add_actions();
    settling_.setSingleShot(true);
    connect(&settling_, &QTimer::timeout, this, &History::settle);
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

void History::add_actions() {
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

bool History::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::MouseButtonRelease || !watched->isWindowType() || QApplication::activeModalWidget()) {
        return false;
    }
    const Qt::MouseButton button = static_cast<QMouseEvent*>(event)->button();
    if (button == Qt::BackButton || button == Qt::ForwardButton) {
        (button == Qt::BackButton ? back_action_ : forward_action_)->trigger();
    }
    return false;
}

void History::settle() {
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

void History::turn(std::deque<Page>& from, std::deque<Page>& to) {
    settle();
    if (from.empty()) {
        return;
    }
    const Page page = from.back();
    from.pop_back();
    to.push_back(current_);
    workspace_.document().select(page.selection);
    if (inspect::is_of_lone_model(page.selection)) {
        viewport_.reveal(page.selection);
    } else {
        viewport_.go_to(page.focus);
        viewport_.set_camera(page.camera);
    }
    has_jumped_ = false;
    settle();
}

} // namespace sweepscope::ui
