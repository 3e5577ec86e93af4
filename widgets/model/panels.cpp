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

/// A stored state of another version is not restored.
constexpr int state_version = 1;

/// Keeps a panel's own minimum size from squeezing the viewport.
QWidget* shrinkable_holder(QWidget* content) {
    auto* holder = new QWidget;
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(content);
    holder->setMinimumSize(120, 60);
    return holder;
}

Qt::DockWidgetArea side_of(PanelArea area) {
    if (area == PanelArea::Bottom) {
        return Qt::BottomDockWidgetArea;
    }
    return area == PanelArea::Left || area == PanelArea::LeftLower ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea;
}

} // namespace

Panels::Panels(QMainWindow& window, Actions& actions)
    : window_(window), actions_(actions), space_(new DockSpace(window)) {
    space_->setParent(this);
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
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

    const MenuGroup menu{actions_, Menu::Window, 10 + static_cast<int>(spec.area)};
    QAction* action = menu.add({.id = "panel." + spec.id,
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
    emit about_to_reveal();
    if (const Entry* panel = entry(id)) {
        const Qt::DockWidgetArea area =
            panel->dock->isFloating() ? Qt::NoDockWidgetArea : window_.dockWidgetArea(panel->dock);
        if (area == Qt::LeftDockWidgetArea) {
            space_->unfold();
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

void Panels::set_empty(const QString& id, bool empty) {
    if (Entry* panel = entry(id); panel != nullptr && std::exchange(panel->is_empty, empty) != empty) {
        schedule_update();
    }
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
    for (Refresher& refresher : refreshers_) {
        if (is_in_front(refresher.id) && std::exchange(refresher.is_due, false)) {
            if (const auto failure = failure_of(refresher.refresh)) {
                emit failed(*failure);
            }
        }
    }
    // After the refreshers, which say what is empty.
    make_room();
    share_columns();
}

std::vector<Panels::Entry*> Panels::in_front_at(Qt::DockWidgetArea side) {
    std::vector<Entry*> found;
    for (Entry& panel : entries_) {
        if (panel.in_front && !panel.dock->isFloating() && window_.dockWidgetArea(panel.dock) == side) {
            found.push_back(&panel);
        }
    }
    std::ranges::sort(found, {}, [](const Entry* panel) { return panel->dock->y(); });
    return found;
}

void Panels::make_room() {
    const std::vector<Entry*> below = in_front_at(Qt::BottomDockWidgetArea);
    const QString id = below.empty() || below.front()->is_empty ? QString() : below.front()->spec.id;
    if (!window_.isVisible() || window_.isMinimized() || std::exchange(raised_below_, id) == id) {
        return;
    }
    if (id.isEmpty() || below.front()->spec.height == 0) {
        space_->unfold();
    } else if (!std::exchange(below.front()->has_grown, true)) {
        space_->make_room_below(below.front()->spec.height);
    }
}

void Panels::share_columns() {
    for (const Qt::DockWidgetArea side : {Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea}) {
        if (const std::vector<Entry*> column = in_front_at(side); column.size() == 2) {
            const Entry* empty = column[1]->is_empty ? column[1] : column[0];
            space_->share_column(side, {column[0]->dock, column[1]->dock}, empty->is_empty ? empty->dock : nullptr);
        }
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

std::map<PanelArea, QList<QDockWidget*>> Panels::tabs_of(const Arrangement& arrangement) {
    std::map<PanelArea, QList<QDockWidget*>> tabs;
    QStringList listed;
    for (const auto& [area, ids] : arrangement.open) {
        for (const QString& id : ids) {
            if (const Entry* panel = entry(id)) {
                tabs[area] << panel->dock;
            }
        }
        listed << ids;
    }
    for (const Entry& panel : entries_) {
        if (!listed.contains(panel.spec.id)) {
            tabs[panel.spec.area] << panel.dock;
        }
    }
    return tabs;
}

void Panels::lay_out_afresh(const Arrangement& arrangement) {
    for (Entry& panel : entries_) {
        panel.dock->setFloating(false);
        window_.removeDockWidget(panel.dock);
        panel.has_grown = false;
    }
    // Areas are split before any has tabs: Qt adds a tab when asked to split a dock that already is one.
    const std::map<PanelArea, QList<QDockWidget*>> tabs = tabs_of(arrangement);
    for (const auto& [area, docks] : tabs) {
        window_.addDockWidget(side_of(area), docks.front());
    }
    for (const auto& [area, docks] : tabs) {
        for (QDockWidget* dock : docks.mid(1)) {
            window_.tabifyDockWidget(docks.front(), dock);
        }
    }
    for (const auto& [area, ids] : arrangement.open) {
        std::ranges::for_each(tabs.at(area).mid(0, ids.size()), &QDockWidget::show);
    }
    // A tab can be raised only once the layout has made it.
    window_.layout()->activate();
    for (const auto& [area, ids] : arrangement.open) {
        tabs.at(area).front()->raise();
        window_.resizeDocks({tabs.at(area).front()}, {window_.height() / 2}, Qt::Vertical);
    }
    update_title_bars();
}

void Panels::arrange(const Arrangement& arrangement, const QByteArray& state) {
    space_->give_room_back();
    lay_out_afresh(arrangement);
    space_->share_out(arrangement.room);
    if (!state.isEmpty()) {
        window_.restoreState(state, state_version);
    }
    window_.layout()->activate();
    raised_below_.clear();
    schedule_update();
}

QByteArray Panels::state() {
    space_->give_room_back();
    window_.layout()->activate();
    return window_.saveState(state_version);
}

} // namespace sweepscope::ui
