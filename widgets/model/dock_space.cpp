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

void DockSpace::share_out() {
    Sizes usual{std::clamp(window_.width() * 15 / 100, 190, 300), std::clamp(window_.width() * 21 / 100, 260, 420)};
    usual.bottom = std::clamp(tallest_bottom(usual), 80, 300);
    resize(usual);
}

void DockSpace::make_room_below(int height) {
    window_.layout()->activate();
    Sizes wanted = sizes();
    if (wanted.bottom >= height || (is_folded() && wanted.bottom >= roomy_bottom)) {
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

void DockSpace::make_room(int right, int bottom) {
    window_.layout()->activate();
    Sizes wanted = sizes();
    wanted.right = std::max(wanted.right, std::min(right, window_.width() / 3));
    wanted.bottom = std::max(wanted.bottom, std::min(bottom, window_.height() / 3));
    if (tallest_bottom(wanted) < wanted.bottom && !open_in(Qt::LeftDockWidgetArea).isEmpty()) {
        fold();
    }
    resize(wanted);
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
