// DockSpace shares the window between the docks and the viewport, which keeps at least half of it.
//
// A small window has no room for both side columns and a tall bottom panel. There the left column folds into a strip
// of tabs for as long as the bottom one needs its room.
#pragma once

#include <QList>
#include <QObject>

class QDockWidget;
class QMainWindow;
class QTabBar;
class QToolBar;

namespace sweepscope::ui {

class DockSpace : public QObject {
    Q_OBJECT

public:
    explicit DockSpace(QMainWindow& window);

    /// The strip lists docks in this order.
    void insert(qsizetype index, QDockWidget* dock) { docks_.insert(index, dock); }

    /// Gives each area the size that it has at the first start.
    void share_out();
    /// Grows the bottom area towards `height`, taking the room from the side columns.
    void make_room_below(int height);
    /// Grows the right column and the bottom area to these sizes, even if the viewport is left with less than half.
    void make_room(int right, int bottom);
    /// Brings the left column back, and with it the sizes from before it folded.
    void unfold();
    bool is_folded() const { return !folded_.isEmpty(); }

signals:
    void unfolded();
    /// The user has clicked its tab in the strip.
    void asked_for(QDockWidget* dock);

private:
    struct Sizes {
        int left = 0;
        int right = 0;
        int bottom = 0;
    };

    Sizes sizes() const;
    void resize(const Sizes& wanted);
    int height_between_bars() const;
    /// The tallest bottom area that leaves the viewport half of the window between these columns.
    int tallest_bottom(const Sizes& columns) const;
    QList<QDockWidget*> open_in(Qt::DockWidgetArea area) const;
    void fold();

    QMainWindow& window_;
    QToolBar* strip_;
    QTabBar* tabs_;
    QList<QDockWidget*> docks_;
    QList<QDockWidget*> folded_;
    QList<QDockWidget*> were_in_front_;
    Sizes before_folding_;
};

} // namespace sweepscope::ui
