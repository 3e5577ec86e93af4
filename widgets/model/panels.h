// Panels holds the docked panels, which stand as tabs in five areas round the viewport.
#pragma once

#include <QObject>

#include <cstdint>
#include <functional>
#include <vector>

class QDockWidget;
class QMainWindow;

namespace sweepscope::ui {

class Actions;
class DockSpace;

enum class Area : std::uint8_t { Left, LeftLower, Right, RightLower, Bottom };

struct PanelSpec {
    /// The object name of the panel's widget, such as "inspector".
    QString id;
    QString title;
    Area area = Area::Right;
    /// Tabs stand in rising order.
    int order = 50;
    /// The panel's shortcut is Ctrl+W and then this letter.
    char key = 0;
    /// One sentence on what it shows.
    QString tooltip;
    /// Otherwise it has no tab until it is revealed.
    bool shown = true;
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

    /// Returns a function that asks for `refresh`. Requests are merged, and wait until the panel is in front, so a
    /// panel can connect it to every signal that concerns it and costs nothing while it is hidden.
    std::function<void()> when_in_front(const QString& id, std::function<void()> refresh);

    /// Lays every panel out as at the first start. The viewport gets at least half of the window.
    void reset_layout();
    /// For a job whose answers are in the panels that have just been revealed on the right and below.
    void make_room_for_answers();
    /// Brings back the left column, if it has folded to make room for a bottom panel.
    void unfold();
    /// Tabs name the panels, so title bars are hidden unless the user wants them to drag panels about by.
    void show_title_bars(bool shown);

    /// No panel in front is waiting to be refreshed.
    bool is_idle() const;

signals:
    void failed(const QString& message);

private:
    struct Entry {
        PanelSpec spec;
        QDockWidget* dock = nullptr;
        bool in_front = false;
        bool has_grown = false;
    };
    struct Refresher {
        QString id;
        std::function<void()> refresh;
        bool is_due = false;
    };

    Entry* entry(const QString& id);
    void visibility_changed(const QString& id, bool visible);
    void make_room();
    void schedule_update();
    void update();
    void update_title_bars();
    QDockWidget* first_in(Area area) const;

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
