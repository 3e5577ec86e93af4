// DockSpace shares the window between the docks and the viewport, which in most layouts keeps at least half of it.
//
// A small window has no room for both side columns and a tall bottom panel. There the left column folds into a strip
// of tabs for as long as the bottom one needs its room.
#pragma once

#include "widgets/model/arrangement.h"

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
    void share_out(const AreaShares& room);
    /// Grows the bottom area towards `height`, taking the room from the side columns.
    void make_room_below(int height);
    /// Shrinks `empty`, which is one of the two docks of a column, to its hint. With none, they are as they were.
    void share_column(Qt::DockWidgetArea side, const QList<QDockWidget*>& docks, QDockWidget* empty);
    /// Undoes all folding and shrinking.
    void give_room_back();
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

    struct Column {
        QList<QDockWidget*> docks;
        /// Which of them has shrunk.
        qsizetype shrunk = 0;
        int height_before = 0;
    };

    void set_height(const Column& column, int height);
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
    std::map<Qt::DockWidgetArea, Column> shrunk_;
    bool view_keeps_half_ = true;
};

} // namespace sweepscope::ui
