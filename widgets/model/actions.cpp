#include "widgets/model/actions.h"

#include "widgets/model/icons.h"
#include "widgets/model/jobs.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QWidgetAction>

#include <array>

namespace sweepscope::ui {
namespace {

constexpr const char* rank_property = "rank";
constexpr const char* path_property = "menuPath";
constexpr int ranks_per_menu = 1000;

constexpr std::array menu_titles{"&File", "&Edit", "&View", "&Go", "&Scenario", "&Debug", "&Tools", "&Window", "&Help"};

int rank_of(Menu menu, int group) {
    return static_cast<int>(menu) * ranks_per_menu + group;
}

/// Puts `action` after the others of its rank, and keeps a separator wherever rank / `section` changes.
void insert_ranked(QWidget& container, QAction* action, int rank, int section) {
    action->setProperty(rank_property, rank);
    const auto rank_at = [](const QAction* other) { return other->property(rank_property).toInt(); };
    for (QAction* other : container.actions()) {
        if (other->isSeparator()) {
            delete other;
        }
    }
    const QList<QAction*> others = container.actions();
    const auto next = std::ranges::find_if(others, [&](const QAction* other) { return rank_at(other) > rank; });
    container.insertAction(next == others.end() ? nullptr : *next, action);

    const QList<QAction*> entries = container.actions();
    for (qsizetype i = 1; i < entries.size(); ++i) {
        if (rank_at(entries[i]) / section != rank_at(entries[i - 1]) / section) {
            auto* separator = new QAction(&container);
            separator->setSeparator(true);
            container.insertAction(entries[i], separator);
        }
    }
}

QString action_tooltip(const QAction& action, const QString& sentence) {
    return QString("<p style='white-space:pre'><b>%1</b>  %2</p>%3")
        .arg(action.iconText().toHtmlEscaped(), action.shortcut().toString(QKeySequence::NativeText).toHtmlEscaped(),
             sentence.toHtmlEscaped());
}

} // namespace

QAction* MenuGroup::add(const ActionSpec& spec, std::function<void()> triggered) const {
    QAction* action = actions.add(*this, spec);
    if (triggered) {
        QObject::connect(action, &QAction::triggered, &actions,
                         [&all = actions, triggered = std::move(triggered)] { all.attempt(triggered); });
    }
    return action;
}

QAction* MenuGroup::add_toggle(ActionSpec spec, std::function<void(bool)> toggled) const {
    spec.checkable = true;
    QAction* action = add(spec);
    QObject::connect(action, &QAction::toggled, &actions,
                     [&all = actions, toggled = std::move(toggled)](bool on) { all.attempt([&] { toggled(on); }); });
    return action;
}

Actions::Actions(QMainWindow& window) : window_(window), menu_bar_(new QMenuBar(&window)) {
    for (std::size_t i = 0; i < menu_titles.size(); ++i) {
        QMenu* menu = menu_bar_->addMenu(menu_titles.at(i));
        menu->setToolTipsVisible(true);
        menus_[static_cast<Menu>(i)] = menu;
    }
    for (const Toolbar which : {Toolbar::Main, Toolbar::Transport}) {
        auto* bar = new QToolBar(&window);
        bar->setIconSize({16, 16});
        toolbars_[which] = bar;
    }
}

QAction* Actions::add(const MenuGroup& group, const ActionSpec& spec) {
    auto* action = new QAction(spec.text, this);
    action->setObjectName(spec.id);
    action->setShortcuts(QKeySequence::listFromString(spec.shortcut));
    action->setWhatsThis(spec.tooltip);
    action->setToolTip(action_tooltip(*action, spec.tooltip));
    action->setCheckable(spec.checkable);
    action->setChecked(spec.checked);
    if (!spec.icon.isEmpty()) {
        action->setIcon(icon(spec.icon));
        action->setIconVisibleInMenu(!spec.checkable);
    }

    QMenu* top = menus_.at(group.menu);
    QMenu* menu = group.submenu.isEmpty() ? top : submenu(group.menu, group.order, group.submenu);
    const QString path = top->menuAction()->iconText();
    action->setProperty(path_property, menu == top ? path : path + " > " + menu->menuAction()->iconText());
    insert_ranked(*menu, action, rank_of(group.menu, group.order), 1);
    if (spec.toolbar != Toolbar::None) {
        insert_ranked(toolbar(spec.toolbar), action, rank_of(group.menu, group.order), ranks_per_menu);
    }
    window_.addAction(action);
    actions_.push_back(action);
    return action;
}

void Actions::attempt(const std::function<void()>& command) {
    if (const auto failure = failure_of(command)) {
        emit failed(*failure);
    }
}

QMenu* Actions::submenu(Menu menu, int group, const QString& title) {
    QMenu* parent = menus_.at(menu);
    auto* found = parent->findChild<QMenu*>(title, Qt::FindDirectChildrenOnly);
    if (found == nullptr) {
        found = new QMenu(title, parent);
        found->setObjectName(title);
        found->setToolTipsVisible(true);
        insert_ranked(*parent, found->menuAction(), rank_of(menu, group), 1);
    }
    return found;
}

void Actions::add_widget(Toolbar toolbar, Menu menu, int group, QWidget* widget) {
    QToolBar* bar = toolbars_.at(toolbar);
    auto* holder = new QWidgetAction(bar);
    holder->setDefaultWidget(widget);
    insert_ranked(*bar, holder, rank_of(menu, group), ranks_per_menu);
}

QAction* Actions::find(const QString& id) const {
    return findChild<QAction*>(id, Qt::FindDirectChildrenOnly);
}

int Actions::menu_rank(const QAction& action) {
    return action.property(rank_property).toInt();
}

QString Actions::menu_path(const QAction& action) {
    return action.property(path_property).toString();
}

} // namespace sweepscope::ui
