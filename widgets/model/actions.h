// Actions holds everything that the user can ask for. Each action gets a menu entry, a shortcut and a tooltip, and
// appears in the command palette and the list of shortcuts.
#pragma once

#include <QAction>
#include <QObject>

#include <cstdint>
#include <functional>
#include <map>
#include <vector>

class QMainWindow;
class QMenu;
class QMenuBar;
class QToolBar;

namespace sweepscope::ui {

enum class Menu : std::uint8_t { File, Edit, View, Go, Scenario, Debug, Tools, Window, Help };

/// Main is at the top of the window, and Transport at the bottom.
enum class Toolbar : std::uint8_t { None, Main, Transport };

struct ActionSpec {
    /// The action's object name, such as "debug.step_into".
    QString id;
    QString text;
    /// "F11", a chord such as "Ctrl+K, C", or several with "; " between.
    QString shortcut;
    /// One sentence of plain text.
    QString tooltip;
    /// The name of a file in resources/icons, without ".svg".
    QString icon;
    Toolbar toolbar = Toolbar::None;
    bool checkable = false;
    bool checked = false;
};

class Actions;

/// Actions that stand together in a menu, in the order in which they are added.
struct MenuGroup {
    Actions& actions;
    Menu menu;
    /// Groups stand in rising order with separators between.
    /// The File menu has opening at 10, saving at 20, importing at 30, exporting at 40 and Quit at 90.
    int order;
    /// The title of a submenu to put them in.
    QString submenu;

    /// The window shows whatever `triggered` throws.
    QAction* add(const ActionSpec& spec, std::function<void()> triggered = {}) const;
    /// A checkable action, whose `toggled` hears of every change of its state.
    QAction* add_toggle(ActionSpec spec, std::function<void(bool)> toggled) const;
};

class Actions : public QObject {
    Q_OBJECT

public:
    explicit Actions(QMainWindow& window);

    /// Finds or makes a submenu, for entries that come and go such as recent files.
    QMenu* submenu(Menu menu, int group, const QString& title);
    /// Toolbars are ordered as the menus are: by menu, then by group.
    void add_widget(Toolbar toolbar, Menu menu, int group, QWidget* widget);

    /// Null when there is none.
    QAction* find(const QString& id) const;
    const std::vector<QAction*>& all() const { return actions_; }
    QMenuBar& menu_bar() const { return *menu_bar_; }
    QToolBar& toolbar(Toolbar which) const { return *toolbars_.at(which); }

    /// "Debug" or "View > Layers".
    static QString menu_path(const QAction& action);
    /// Rises along the menu bar, and down each menu's groups.
    static int menu_rank(const QAction& action);

signals:
    void failed(const QString& message);

private:
    friend MenuGroup;
    QAction* add(const MenuGroup& group, const ActionSpec& spec);
    void attempt(const std::function<void()>& command);

    std::vector<QAction*> actions_;
    std::map<Menu, QMenu*> menus_;
    std::map<Toolbar, QToolBar*> toolbars_;
    QMainWindow& window_;
    QMenuBar* menu_bar_;
};

} // namespace sweepscope::ui
