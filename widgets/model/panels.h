// Panels holds the docked panels, which stand as tabs in five areas round the viewport.
#pragma once

#include "widgets/model/arrangement.h"

#include <QObject>

#include <functional>
#include <vector>

class QDockWidget;
class QMainWindow;

namespace sweepscope::ui {

class Actions;
class DockSpace;

struct PanelSpec {
    /// The object name of the panel's widget, such as "inspector".
    QString id;
    QString title;
    /// Where it opens in a layout that does not list it. Such tabs stand in rising order.
    PanelArea area = PanelArea::Right;
    int order = 50;
    /// The panel's shortcut is Ctrl+W and then this letter.
    char key = 0;
    /// One sentence on what it shows.
    QString tooltip;
    /// The bottom area grows towards this height when the panel is raised. 0 leaves it as it is.
    int height = 0;
};

class Panels : public QObject {
    Q_OBJECT

public:
    Panels(QMainWindow& window, Actions& actions);

    /// The window takes `content`.
    QDockWidget* add(const PanelSpec& spec, QWidget* content);

    /// Shows the panel and raises its tab, leaving the keyboard where it is.
    void reveal(const QString& id);
    void hide(const QString& id);
    /// It is the raised tab of its area.
    bool is_in_front(const QString& id) const;

    /// While a panel has nothing to show, it leaves its room to the other panel of its column, or to the viewport.
    void set_empty(const QString& id, bool empty);

    /// Returns a function that asks for `refresh`. Requests are merged, and wait until the panel is in front, so a
    /// panel can connect it to every signal that concerns it and costs nothing while it is hidden.
    std::function<void()> when_in_front(const QString& id, std::function<void()> refresh);

    /// For a feature whose job has just begun. Ask before revealing its panels.
    void ask_for(Layout layout) { emit layout_wanted(layout); }
    /// Lays every panel out as `state` says. What that leaves out, or all if it is empty, is as in `arrangement`.
    void arrange(const Arrangement& arrangement, const QByteArray& state);
    /// Where the panels stand, with none folded or shrunk for the moment.
    QByteArray state();
    /// Tabs name the panels, so title bars are hidden unless the user wants them to drag panels about by.
    void show_title_bars(bool shown);

    /// No panel in front is waiting to be refreshed.
    bool is_idle() const;

signals:
    void failed(const QString& message);
    void layout_wanted(sweepscope::ui::Layout layout);
    void about_to_reveal();

private:
    struct Entry {
        PanelSpec spec;
        QDockWidget* dock = nullptr;
        bool in_front = false;
        bool is_empty = false;
        bool has_grown = false;
    };
    struct Refresher {
        QString id;
        std::function<void()> refresh;
        bool is_due = false;
    };

    Entry* entry(const QString& id);
    void visibility_changed(const QString& id, bool visible);
    std::vector<Entry*> in_front_at(Qt::DockWidgetArea side);
    void make_room();
    void share_columns();
    void schedule_update();
    void update();
    void update_title_bars();
    std::map<PanelArea, QList<QDockWidget*>> tabs_of(const Arrangement& arrangement);
    void lay_out_afresh(const Arrangement& arrangement);

    QMainWindow& window_;
    Actions& actions_;
    DockSpace* space_;
    std::vector<Entry> entries_;
    std::vector<Refresher> refreshers_;
    /// The bottom panel that was in front when room was last made.
    QString raised_below_;
    bool title_bars_ = false;
    bool update_scheduled_ = false;
};

} // namespace sweepscope::ui
