// The Timeline has a row for each mover, probe and moving door, coloured by each tick's result, under a ruler of ticks.
#pragma once

#include "core/model/scenario/run.h"

#include <QAbstractScrollArea>

namespace sweepscope::ui {

class Document;
class Workspace;

class Timeline : public QAbstractScrollArea {
public:
    explicit Timeline(Workspace& workspace);

    /// The middle of a tick in an actor's row, in the viewport's coordinates.
    QPoint point_of(Tick tick, ObjectId actor) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    struct Row {
        ObjectId actor;
        QString name;
        /// None for a door.
        std::optional<std::size_t> track;
        std::vector<Mark> marks;
    };

    void take_run();
    void follow_cursor();
    /// Shows `count` ticks from `first` on, as far as the run has them.
    void show_ticks(double first, double count);
    void fit_scroll_bar();
    void invalidate();

    double lane_width() const;
    double x_of(double tick) const;
    Tick tick_at(double x) const;
    int top_of(std::size_t row) const;
    const Row* row_at(double y) const;
    std::size_t row_of(ObjectId actor) const;
    QString tooltip_at(const QPoint& point) const;

    void paint_backdrop();
    void paint_results(QPainter& painter, std::size_t track, int top) const;
    void paint_marks(QPainter& painter, const Row& row, int top) const;
    void paint_ruler(QPainter& painter) const;
    void paint_cursor(QPainter& painter) const;

    Workspace& workspace_;
    Document& document_;
    std::shared_ptr<const Run> run_;
    std::vector<Row> rows_;
    double first_shown_ = 0;
    double count_shown_ = 1;
    bool is_zoomed_ = false;
    ObjectId followed_;
    /// All but the cursor, which moves far more often than the rest changes. Null when it is out of date.
    QPixmap backdrop_;
};

void add_timeline_panel(Workspace& workspace);

} // namespace sweepscope::ui
