// A PlotView shows plots that share their x axis and a cursor. It is the only code that knows QCustomPlot.
#pragma once

#include "core/tools/draw/plot_data.h"

#include <QWidget>

class QCPAxisRect;
class QCPItemStraightLine;
class QCPItemText;
class QCPMarginGroup;
class QCustomPlot;

namespace sweepscope::ui {

class PlotView : public QWidget {
    Q_OBJECT

public:
    /// `x_name` is what the whole numbers along x count: "tick".
    explicit PlotView(QString x_name);

    /// A zoom is kept while it still shows some of the data.
    void set_plots(std::vector<draw::Plot> plots);
    const std::vector<draw::Plot>& plots() const { return plots_; }
    /// None hides it. A zoomed view pans to keep it in sight.
    void set_cursor(std::optional<int> x);
    void fit();

    /// The lowest and highest x on show in a plot.
    std::pair<double, double> shown_range(std::size_t plot) const;
    /// The canvas takes the mouse, and pixels are measured in it.
    QWidget& canvas() const;
    QPoint pixel_of(std::size_t plot, double x) const;

signals:
    void clicked(int x);

private:
    struct Pane {
        QCPAxisRect* rect = nullptr;
        QCPItemStraightLine* cursor = nullptr;
        QCPItemText* caption = nullptr;
    };

    void lay_out(std::size_t count);
    Pane make_pane(QCPAxisRect* rect, bool labels_x);
    void show_range(double lower, double upper);
    void place_cursor();
    void click(const QPoint& pixel);

    QString x_name_;
    QCustomPlot* plot_;
    std::vector<Pane> panes_;
    std::vector<QCPMarginGroup*> margin_groups_;
    std::vector<draw::Plot> plots_;
    std::optional<int> cursor_;
    double first_x_ = 0;
    double last_x_ = 1;
    bool is_zoomed_ = false;
    QPoint pressed_at_;
};

} // namespace sweepscope::ui
