#include "widgets/model/dock_space.h"

#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>

#include <algorithm>

namespace sweepscope::ui {
namespace {

constexpr int separator = 3;
constexpr int strip_width = 20;
constexpr int narrow_left = 204;
constexpr int narrow_right = 286;
/// A bottom panel that can have this much is not worth folding the left column for.
constexpr int roomy_bottom = 200;
/// With less, a table shows no rows. Only in a window under 1366 by 700 does this cost the viewport its half.
constexpr int usable_bottom = 170;
constexpr int tab_height = 21;
/// The tabs of an empty panel, and two lines that say what would fill it.
constexpr int hint_height = 84;

int pixels_of(const Share& share, int whole) {
    return std::clamp(whole * share.percent / 100, share.least, share.most);
}

} // namespace

DockSpace::DockSpace(QMainWindow& window) : window_(window), strip_(new QToolBar), tabs_(new QTabBar) {
    tabs_->setObjectName("folded_tabs");
    tabs_->setShape(QTabBar::RoundedWest);
    tabs_->setDrawBase(false);
    // A toolbar does not always ask again for the size of a widget that changed while it was hidden.
    tabs_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    tabs_->setExpanding(false);
    tabs_->setFocusPolicy(Qt::NoFocus);
    tabs_->setToolTip("Folded to make room for the panel below. Click to bring it back.");
    strip_->setObjectName("folded_strip");
    strip_->setMovable(false);
    strip_->setFixedWidth(strip_width);
    strip_->addWidget(tabs_);
    window.addToolBar(Qt::LeftToolBarArea, strip_);
    strip_->hide();
    // Queued, since unfolding removes the tab that is handling the click.
    connect(
        tabs_, &QTabBar::tabBarClicked, this,
        [this](int index) {
            if (QDockWidget* dock = folded_.value(index)) {
                emit asked_for(dock);
            }
        },
        Qt::QueuedConnection);
}

void DockSpace::share_out(const AreaShares& room) {
    view_keeps_half_ = room.view_keeps_half;
    window_.setCorner(Qt::BottomRightCorner, view_keeps_half_ ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea);
    Sizes usual{pixels_of(room.left, window_.width()), pixels_of(room.right, window_.width()),
                pixels_of(room.bottom, window_.height())};
    if (view_keeps_half_) {
        usual.bottom = std::clamp(tallest_bottom(usual), room.bottom.least, usual.bottom);
    }
    resize(usual);
}

void DockSpace::make_room_below(int height) {
    window_.layout()->activate();
    Sizes wanted = sizes();
    if (!view_keeps_half_ || wanted.bottom >= height || (is_folded() && wanted.bottom >= roomy_bottom)) {
        return;
    }
    if (tallest_bottom(wanted) < height) {
        wanted.left = std::min(wanted.left, narrow_left);
        wanted.right = std::min(wanted.right, narrow_right);
    }
    if (std::max(wanted.bottom, tallest_bottom(wanted)) < std::min(height, roomy_bottom) &&
        !open_in(Qt::LeftDockWidgetArea).isEmpty()) {
        fold();
        wanted.left = strip_width - separator;
    }
    wanted.bottom = std::max(wanted.bottom, std::min(height, std::max(tallest_bottom(wanted), usable_bottom)));
    resize(wanted);
}

void DockSpace::share_column(Qt::DockWidgetArea side, const QList<QDockWidget*>& docks, QDockWidget* empty) {
    const qsizetype index = docks.indexOf(empty);
    if (const auto found = shrunk_.find(side); found != shrunk_.end()) {
        found->second.docks = docks;
        if (found->second.shrunk == index) {
            return;
        }
        set_height(found->second, found->second.height_before);
        shrunk_.erase(found);
    }
    if (empty != nullptr) {
        window_.layout()->activate();
        const Column& column = shrunk_[side] = {docks, index, empty->height() + tab_height};
        set_height(column, std::min(column.height_before, hint_height));
    }
}

void DockSpace::set_height(const Column& column, int height) {
    const int both = column.docks[0]->height() + column.docks[1]->height() + 2 * tab_height;
    window_.resizeDocks({column.docks[column.shrunk], column.docks[1 - column.shrunk]}, {height, both - height},
                        Qt::Vertical);
    window_.layout()->activate();
}

void DockSpace::give_room_back() {
    unfold();
    for (const auto& [side, column] : std::exchange(shrunk_, {})) {
        set_height(column, column.height_before);
    }
}

void DockSpace::fold() {
    before_folding_ = sizes();
    folded_ = were_in_front_ = open_in(Qt::LeftDockWidgetArea);
    were_in_front_.removeIf([](const QDockWidget* dock) { return dock->visibleRegion().isEmpty(); });
    for (QDockWidget* dock : folded_) {
        tabs_->addTab(dock->windowTitle());
        dock->hide();
    }
    strip_->show();
}

void DockSpace::unfold() {
    if (!is_folded()) {
        return;
    }
    strip_->hide();
    for (QDockWidget* dock : std::exchange(folded_, {})) {
        tabs_->removeTab(0);
        dock->show();
    }
    // A tab can be raised only once the layout has made it.
    window_.layout()->activate();
    std::ranges::for_each(were_in_front_, &QDockWidget::raise);
    resize(before_folding_);
    emit unfolded();
}

DockSpace::Sizes DockSpace::sizes() const {
    const QRect middle = window_.centralWidget()->geometry();
    return {middle.x() - separator, window_.width() - middle.x() - middle.width() - separator,
            height_between_bars() - middle.height() - separator};
}

void DockSpace::resize(const Sizes& wanted) {
    const auto resize_area = [this](Qt::DockWidgetArea area, int size, Qt::Orientation orientation) {
        if (const QList<QDockWidget*> docks = open_in(area); !docks.isEmpty() && size > 0) {
            window_.resizeDocks({docks.front()}, {size}, orientation);
        }
    };
    resize_area(Qt::LeftDockWidgetArea, wanted.left, Qt::Horizontal);
    resize_area(Qt::RightDockWidgetArea, wanted.right, Qt::Horizontal);
    resize_area(Qt::BottomDockWidgetArea, wanted.bottom, Qt::Vertical);
}

int DockSpace::height_between_bars() const {
    return window_.height() - window_.menuWidget()->height() - window_.statusBar()->height();
}

int DockSpace::tallest_bottom(const Sizes& columns) const {
    const int view_width = std::max(window_.width() - columns.left - columns.right - 2 * separator, 1);
    const int view_height = window_.width() * window_.height() / 2 / view_width + 1;
    return height_between_bars() - view_height - separator;
}

QList<QDockWidget*> DockSpace::open_in(Qt::DockWidgetArea area) const {
    QList<QDockWidget*> open = docks_;
    open.removeIf([&](QDockWidget* dock) {
        return dock->isHidden() || dock->isFloating() || window_.dockWidgetArea(dock) != area;
    });
    return open;
}

} // namespace sweepscope::ui
