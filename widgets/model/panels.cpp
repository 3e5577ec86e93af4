#include "widgets/model/panels.h"

#include "widgets/model/actions.h"
#include "widgets/model/dock_space.h"
#include "widgets/model/jobs.h"

#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QTimer>
#include <QVBoxLayout>

namespace sweepscope::ui {
namespace {

/// Keeps a panel's own minimum size from squeezing the viewport.
QWidget* shrinkable_holder(QWidget* content) {
    auto* holder = new QWidget;
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(content);
    holder->setMinimumSize(120, 60);
    return holder;
}

} // namespace

Panels::Panels(QMainWindow& window, Actions& actions)
    : window_(window), actions_(actions), space_(new DockSpace(window)) {
    space_->setParent(this);
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    connect(space_, &DockSpace::asked_for, this,
            [this](const QDockWidget* dock) { reveal(std::ranges::find(entries_, dock, &Entry::dock)->spec.id); });
    connect(space_, &DockSpace::unfolded, this, [this] {
        for (Entry& panel : entries_) {
            panel.has_grown = false;
        }
    });
}

QDockWidget* Panels::add(const PanelSpec& spec, QWidget* content) {
    content->setObjectName(spec.id);
    auto* dock = new QDockWidget(spec.title, &window_);
    dock->setObjectName(spec.id + ".dock");
    dock->setWidget(shrinkable_holder(content));
    dock->hide();
    const auto place = [](const Entry& panel) { return std::pair(panel.spec.area, panel.spec.order); };
    const Entry added{spec, dock};
    const auto inserted = entries_.insert(std::ranges::upper_bound(entries_, place(added), {}, place), added);
    space_->insert(inserted - entries_.begin(), dock);

    connect(dock, &QDockWidget::visibilityChanged, this,
            [this, id = spec.id](bool visible) { visibility_changed(id, visible); });
    connect(dock, &QDockWidget::topLevelChanged, this, &Panels::schedule_update);
    connect(dock, &QDockWidget::dockLocationChanged, this, &Panels::schedule_update);

    QAction* action = actions_.add({.id = "panel." + spec.id,
                                    .menu = Menu::Window,
                                    .group = 10 + static_cast<int>(spec.area),
                                    .text = spec.title,
                                    .shortcut = spec.key == 0 ? QString() : QString("Ctrl+W, %1").arg(spec.key),
                                    .tooltip = spec.tooltip,
                                    .checkable = true},
                                   [this, id = spec.id] { is_in_front(id) ? hide(id) : reveal(id); });
    const auto tick_if_open = [action, dock] { action->setChecked(!dock->isHidden()); };
    connect(dock, &QDockWidget::visibilityChanged, action, tick_if_open);
    connect(action, &QAction::triggered, action, tick_if_open);
    return dock;
}

Panels::Entry* Panels::entry(const QString& id) {
    const auto found = std::ranges::find(entries_, id, [](const Entry& panel) { return panel.spec.id; });
    return found == entries_.end() ? nullptr : &*found;
}

void Panels::reveal(const QString& id) {
    if (const Entry* panel = entry(id)) {
        const Qt::DockWidgetArea area =
            panel->dock->isFloating() ? Qt::NoDockWidgetArea : window_.dockWidgetArea(panel->dock);
        if (area == Qt::LeftDockWidgetArea) {
            unfold();
        } else if (area == Qt::BottomDockWidgetArea) {
            raised_below_.clear(); // it gets its room even if it is in front already
            schedule_update();
        }
        panel->dock->show();
        // A tab can be raised only once the layout has made it.
        window_.layout()->activate();
        panel->dock->raise();
    }
}

void Panels::make_room_for_answers() {
    space_->make_room(std::max(380, window_.width() / 4), std::max(230, window_.height() * 28 / 100));
}

void Panels::unfold() {
    space_->unfold();
}

void Panels::hide(const QString& id) {
    if (const Entry* panel = entry(id)) {
        panel->dock->hide();
    }
}

bool Panels::is_in_front(const QString& id) const {
    return std::ranges::any_of(entries_, [&id](const Entry& panel) { return panel.spec.id == id && panel.in_front; });
}

std::function<void()> Panels::when_in_front(const QString& id, std::function<void()> refresh) {
    refreshers_.push_back({id, std::move(refresh), true});
    schedule_update();
    return [this, index = refreshers_.size() - 1] {
        refreshers_[index].is_due = true;
        schedule_update();
    };
}

bool Panels::is_idle() const {
    return !update_scheduled_;
}

void Panels::visibility_changed(const QString& id, bool visible) {
    entry(id)->in_front = visible;
    schedule_update();
}

void Panels::schedule_update() {
    if (!std::exchange(update_scheduled_, true)) {
        QTimer::singleShot(0, this, &Panels::update);
    }
}

void Panels::update() {
    update_scheduled_ = false;
    update_title_bars();
    make_room();
    for (Refresher& refresher : refreshers_) {
        if (is_in_front(refresher.id) && std::exchange(refresher.is_due, false)) {
            if (const auto failure = failure_of(refresher.refresh)) {
                emit failed(*failure);
            }
        }
    }
}

void Panels::make_room() {
    const auto below = std::ranges::find_if(entries_, [this](const Entry& panel) {
        return panel.in_front && !panel.dock->isFloating() &&
               window_.dockWidgetArea(panel.dock) == Qt::BottomDockWidgetArea;
    });
    const QString id = below == entries_.end() ? QString() : below->spec.id;
    if (!window_.isVisible() || window_.isMinimized() || std::exchange(raised_below_, id) == id) {
        return;
    }
    if (id.isEmpty() || below->spec.height == 0) {
        unfold();
    } else if (!std::exchange(below->has_grown, true)) {
        space_->make_room_below(below->spec.height);
    }
}

void Panels::show_title_bars(bool shown) {
    title_bars_ = shown;
    update_title_bars();
}

void Panels::update_title_bars() {
    for (const Entry& panel : entries_) {
        const bool has_tab = std::ranges::any_of(window_.tabifiedDockWidgets(panel.dock),
                                                 [](const QDockWidget* other) { return !other->isHidden(); });
        const bool wants_bar = title_bars_ || panel.dock->isFloating() || !has_tab;
        QWidget* blank = panel.dock->titleBarWidget();
        if (wants_bar && blank != nullptr) {
            panel.dock->setTitleBarWidget(nullptr);
            delete blank;
        } else if (!wants_bar && blank == nullptr) {
            blank = new QWidget(panel.dock);
            (new QHBoxLayout(blank))->setContentsMargins(0, 0, 0, 0);
            panel.dock->setTitleBarWidget(blank);
        }
    }
}

QDockWidget* Panels::first_in(Area area) const {
    const auto found = std::ranges::find(entries_, area, [](const Entry& panel) { return panel.spec.area; });
    return found == entries_.end() ? nullptr : found->dock;
}

void Panels::reset_layout() {
    unfold();
    for (Entry& panel : entries_) {
        panel.dock->setFloating(false);
        window_.removeDockWidget(panel.dock);
        panel.has_grown = false;
    }
    // Areas are split before any has tabs: Qt adds a tab when asked to split a dock that already is one.
    for (const auto& [area, side] :
         {std::pair{Area::Left, Qt::LeftDockWidgetArea}, std::pair{Area::LeftLower, Qt::LeftDockWidgetArea},
          std::pair{Area::Right, Qt::RightDockWidgetArea}, std::pair{Area::RightLower, Qt::RightDockWidgetArea},
          std::pair{Area::Bottom, Qt::BottomDockWidgetArea}}) {
        if (QDockWidget* first = first_in(area)) {
            window_.addDockWidget(side, first);
        }
    }
    for (const Entry& panel : entries_) {
        if (QDockWidget* first = first_in(panel.spec.area); first != panel.dock) {
            window_.tabifyDockWidget(first, panel.dock);
        }
        panel.dock->setVisible(panel.spec.shown);
    }
    window_.layout()->activate();
    for (const Entry& panel : entries_) {
        if (first_in(panel.spec.area) == panel.dock) {
            panel.dock->raise();
        }
    }
    update_title_bars();
    space_->share_out();
    const int half = window_.height() / 2;
    for (const auto& [upper, lower] : {std::pair{Area::Left, Area::LeftLower}, {Area::Right, Area::RightLower}}) {
        if (first_in(upper) != nullptr && first_in(lower) != nullptr) {
            window_.resizeDocks({first_in(upper), first_in(lower)}, {half, half}, Qt::Vertical);
        }
    }
}

} // namespace sweepscope::ui
