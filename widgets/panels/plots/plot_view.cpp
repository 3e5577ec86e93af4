#include "widgets/panels/plots/plot_view.h"

#include "widgets/model/colors.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"

#include <qcustomplot.h>

namespace sweepscope::ui {
namespace {

constexpr std::size_t most_plot_rows = 4;
constexpr double least_x_span = 2;
/// Less than this between the lowest and highest value is noise, and must not fill the plot.
constexpr double least_y_span = 0.1;
constexpr const char* cursor_layer = "overlay";

QPen curve_pen(draw::Curve::Role role) {
    if (role == draw::Curve::Role::Other) {
        return {theme::disabled_text, 1};
    }
    if (role == draw::Curve::Role::Recorded) {
        return {to_qcolor(colors::other_run), 2, Qt::DotLine};
    }
    // A width of 1 would be drawn as one pixel of the screen, however fine those are.
    return {to_qcolor(role == draw::Curve::Role::Own ? colors::mover : colors::other_run), 1.25};
}

void style_axis(QCPAxis& axis, QFont font) {
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.85);
    axis.setBasePen({theme::grid});
    axis.setTickPen({theme::grid});
    axis.setSubTicks(false);
    axis.setTickLabelColor(theme::dim_text);
    axis.setTickLabelFont(font);
    axis.setTickLabelPadding(2);
    axis.setPadding(2);
    axis.grid()->setPen({theme::grid, 1, Qt::DotLine});
    axis.grid()->setZeroLinePen({theme::grid});
}

/// Marks whole numbers only.
class WholeTicker : public QCPAxisTicker {
protected:
    double getTickStep(const QCPRange& range) override {
        return std::max(1.0, std::floor(QCPAxisTicker::getTickStep(range)));
    }
};

QCPGraph& add_graph(QCPAxisRect& rect) {
    return *rect.parentPlot()->addGraph(rect.axis(QCPAxis::atBottom), rect.axis(QCPAxis::atLeft));
}

void add_result_marks(QCPAxisRect& rect, const draw::Curve& curve) {
    std::map<TransitionState, QVector<QCPGraphData>> by_result;
    for (std::size_t i = 0; i < curve.results.size(); ++i) {
        if (curve.results[i]) {
            by_result[*curve.results[i]].push_back({curve.x[i], curve.y[i]});
        }
    }
    const bool hollow = curve.role == draw::Curve::Role::Comparison;
    for (const auto& [result, points] : by_result) {
        QCPGraph& graph = add_graph(rect);
        graph.data()->set(points, true);
        graph.setLineStyle(QCPGraph::lsNone);
        graph.setScatterStyle(
            {hollow ? QCPScatterStyle::ssCircle : QCPScatterStyle::ssDisc, result_qcolor(result), hollow ? 10.0 : 5.5});
    }
}

/// Shades the area under the curve wherever it has a phase.
void add_phase_shading(QCPAxisRect& rect, const draw::Curve& curve) {
    QVector<QCPGraphData> outline;
    for (std::size_t i = 0; i < curve.phases.size(); ++i) {
        if (!curve.phases[i].empty()) {
            const double left = curve.x[i] - 0.5;
            const double right = curve.x[i] + 0.5;
            outline += QVector<QCPGraphData>{{left, 0}, {left, curve.y[i]}, {right, curve.y[i]}, {right, 0}};
        }
    }
    if (outline.empty()) {
        return;
    }
    QColor shade = curve_pen(curve.role).color();
    shade.setAlphaF(0.3f);
    QCPGraph& graph = add_graph(rect);
    graph.data()->set(outline, true);
    graph.setPen(Qt::NoPen);
    graph.setBrush(shade);
}

void draw_plot(QCPAxisRect& rect, const draw::Plot& plot) {
    double low = plot.counts ? 0 : std::numeric_limits<double>::infinity();
    double high = -low;
    for (const draw::Curve& curve : plot.curves) {
        QVector<QCPGraphData> points;
        for (std::size_t i = 0; i < curve.x.size(); ++i) {
            points.push_back({curve.x[i], curve.y[i]});
            low = std::fmin(low, curve.y[i]);
            high = std::fmax(high, curve.y[i]);
        }
        QCPGraph& graph = add_graph(rect);
        graph.data()->set(points, true);
        graph.setPen(curve_pen(curve.role));
        graph.setLineStyle(plot.counts ? QCPGraph::lsStepCenter : QCPGraph::lsLine);
        add_result_marks(rect, curve);
        add_phase_shading(rect, curve);
    }
    if (low > high) {
        low = high = 0;
    }
    const double span = std::max(high - low, plot.counts ? 1 : least_y_span);
    QCPAxis& axis = *rect.axis(QCPAxis::atLeft);
    axis.setTicker(plot.counts ? QSharedPointer<QCPAxisTicker>(new WholeTicker)
                               : QSharedPointer<QCPAxisTicker>::create());
    axis.ticker()->setTickCount(3);
    // The extra room at the top is the caption's.
    const double middle = plot.counts ? span / 2 : (low + high) / 2;
    axis.setRange(middle - span * 0.62, middle + span * 1.25);
}

std::string value_text(const draw::Curve& curve, int x) {
    const auto found = std::ranges::lower_bound(curve.x, x);
    const auto at = static_cast<std::size_t>(found - curve.x.begin());
    if (found == curve.x.end() || *found != x || std::isnan(curve.y[at])) {
        return "none";
    }
    if (at < curve.phases.size() && !curve.phases[at].empty()) {
        return fmt::format("{}, {}", format_number(curve.y[at]), curve.phases[at]);
    }
    const bool has_result = at < curve.results.size() && curve.results[at];
    return format_number(curve.y[at]) + (has_result ? fmt::format(", {}", name_of(*curve.results[at])) : "");
}

/// A lone plot is tall and may be narrow, so its caption takes two lines.
QString caption_of(const draw::Plot& plot, std::optional<int> x, bool is_alone) {
    std::string own;
    std::string others;
    for (const draw::Curve& curve : plot.curves) {
        if (!x || curve.x.empty() || curve.role == draw::Curve::Role::Other) {
            continue;
        }
        if (curve.role == draw::Curve::Role::Own) {
            own = value_text(curve, *x);
        } else {
            others +=
                fmt::format("{}{}: {}", is_alone ? "\n" : "   ",
                            curve.role == draw::Curve::Role::Recorded ? "recorded" : "compared", value_text(curve, *x));
        }
    }
    return to_qt(fmt::format("{}   {}{}", plot.title, own, others));
}

} // namespace

PlotView::PlotView(QString x_name) : x_name_(std::move(x_name)), plot_(new QCustomPlot) {
    panel_layout(this)->addWidget(plot_);
    plot_->setMinimumSize(1, 1);
    plot_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    plot_->setBackground(theme::base);
    plot_->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->setToolTip(
        QString("Click to go to a %1. Wheel to zoom, drag to pan, double-click to see all.").arg(x_name_));
    connect(plot_, &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) { pressed_at_ = event->pos(); });
    connect(plot_, &QCustomPlot::mouseDoubleClick, this, &PlotView::fit);
    connect(plot_, &QCustomPlot::mouseRelease, this, [this](const QMouseEvent* event) {
        if (event->button() == Qt::LeftButton && (event->pos() - pressed_at_).manhattanLength() <= 3) {
            click(event->pos());
        }
    });
    lay_out(0);
}

QWidget& PlotView::canvas() const {
    return *plot_;
}

void PlotView::lay_out(std::size_t count) {
    plot_->clearItems();
    plot_->plotLayout()->clear();
    qDeleteAll(std::exchange(margin_groups_, {}));
    panes_.clear();
    plot_->plotLayout()->setRowSpacing(0);
    const std::size_t rows = count > most_plot_rows ? (count + 1) / 2 : count;
    for (std::size_t i = 0; i < count; ++i) {
        if (i % rows == 0) {
            margin_groups_.push_back(new QCPMarginGroup(plot_));
        }
        auto* rect = new QCPAxisRect(plot_);
        rect->setMarginGroup(QCP::msLeft, margin_groups_.back());
        plot_->plotLayout()->addElement(static_cast<int>(i % rows), static_cast<int>(i / rows), rect);
        panes_.push_back(make_pane(rect, i % rows == rows - 1 || i == count - 1));
    }
    if (rows > 1) {
        plot_->plotLayout()->setRowStretchFactor(static_cast<int>(rows) - 1, 1.25); // it also holds the labels along x
    }
}

PlotView::Pane PlotView::make_pane(QCPAxisRect* rect, bool labels_x) {
    const Pane pane{rect, new QCPItemStraightLine(plot_), new QCPItemText(plot_)};
    QCPAxis* x = pane.rect->axis(QCPAxis::atBottom);
    QCPAxis* y = pane.rect->axis(QCPAxis::atLeft);
    pane.rect->setMinimumSize(20, 10);
    pane.rect->setMinimumMargins({4, 2, 10, 2});

    pane.rect->setRangeDrag(Qt::Horizontal);
    pane.rect->setRangeZoom(Qt::Horizontal);
    for (QCPAxis* axis : {x, y}) {
        style_axis(*axis, font());
        axis->setLayer("axes");
        axis->grid()->setLayer("grid");
    }
    x->setTicker(QSharedPointer<QCPAxisTicker>(new WholeTicker));
    x->setTickLabels(labels_x);
    x->setNumberFormat("f");
    x->setNumberPrecision(0);
    connect(x, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this,
            [this](const QCPRange& range) { show_range(range.lower, range.upper); });

    for (QCPAbstractItem* item : std::array<QCPAbstractItem*, 2>{pane.cursor, pane.caption}) {
        item->setLayer(cursor_layer);
        item->setClipAxisRect(pane.rect);
        item->setClipToAxisRect(true);
        for (QCPItemPosition* position : item->positions()) {
            position->setAxes(x, y);
            position->setAxisRect(pane.rect);
            position->setType(item == pane.cursor ? QCPItemPosition::ptPlotCoords : QCPItemPosition::ptAxisRectRatio);
        }
    }
    pane.cursor->setPen({to_qcolor(colors::selection)});
    pane.caption->position->setCoords(0, 0);
    pane.caption->setPositionAlignment(Qt::AlignLeft | Qt::AlignTop);
    pane.caption->setTextAlignment(Qt::AlignLeft);
    pane.caption->setPadding({5, 0, 3, 0});
    pane.caption->setFont(font());
    pane.caption->setColor(theme::text);
    return pane;
}

void PlotView::set_plots(std::vector<draw::Plot> plots) {
    const auto [lower, upper] = panes_.empty() ? std::pair(0.0, 0.0) : shown_range(0);
    plots_ = std::move(plots);
    plot_->clearGraphs();
    if (plots_.size() != panes_.size()) {
        lay_out(plots_.size());
    }
    first_x_ = std::numeric_limits<double>::infinity();
    last_x_ = -first_x_;
    for (std::size_t i = 0; i < plots_.size(); ++i) {
        draw_plot(*panes_[i].rect, plots_[i]);
        for (const draw::Curve& curve : plots_[i].curves) {
            first_x_ = curve.x.empty() ? first_x_ : std::min(first_x_, curve.x.front());
            last_x_ = curve.x.empty() ? last_x_ : std::max(last_x_, curve.x.back());
        }
    }
    if (first_x_ > last_x_) {
        first_x_ = last_x_ = 0;
    }
    is_zoomed_&& lower<last_x_ && upper> first_x_ ? show_range(lower, upper) : fit();
    place_cursor();
}

void PlotView::fit() {
    show_range(first_x_ - 1, last_x_ + 1);
}

void PlotView::show_range(double lower, double upper) {
    const QCPRange whole(first_x_ - 0.25, std::max(last_x_, first_x_ + 1) + 0.25);
    const double half = std::max(upper - lower, least_x_span) / 2;
    const QCPRange range =
        QCPRange((lower + upper) / 2 - half, (lower + upper) / 2 + half).bounded(whole.lower, whole.upper);
    is_zoomed_ = range.size() < whole.size() * 0.999;
    for (const Pane& pane : panes_) {
        const QSignalBlocker quiet(pane.rect->axis(QCPAxis::atBottom));
        pane.rect->axis(QCPAxis::atBottom)->setRange(range);
    }
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void PlotView::set_cursor(std::optional<int> x) {
    if (std::exchange(cursor_, x) == x || panes_.empty()) {
        return;
    }
    place_cursor();
    if (const auto [lower, upper] = shown_range(0); x && (*x < lower || *x > upper)) {
        show_range(*x - (upper - lower) / 2, *x + (upper - lower) / 2);
    } else {
        plot_->layer(cursor_layer)->replot();
    }
}

void PlotView::place_cursor() {
    for (std::size_t i = 0; i < panes_.size(); ++i) {
        panes_[i].cursor->setVisible(cursor_.has_value());
        panes_[i].cursor->point1->setCoords(cursor_.value_or(0), 0);
        panes_[i].cursor->point2->setCoords(cursor_.value_or(0), 1);
        panes_[i].caption->setText(caption_of(plots_[i], cursor_, panes_.size() == 1));
    }
}

void PlotView::click(const QPoint& pixel) {
    if (const QCPAxisRect* rect = plot_->axisRectAt(pixel)) {
        emit clicked(qRound(std::clamp(rect->axis(QCPAxis::atBottom)->pixelToCoord(pixel.x()), first_x_, last_x_)));
    }
}

std::pair<double, double> PlotView::shown_range(std::size_t plot) const {
    const QCPRange range = panes_.at(plot).rect->axis(QCPAxis::atBottom)->range();
    return {range.lower, range.upper};
}

QPoint PlotView::pixel_of(std::size_t plot, double x) const {
    const QCPAxisRect& rect = *panes_.at(plot).rect;
    return {qRound(rect.axis(QCPAxis::atBottom)->coordToPixel(x)), rect.center().y()};
}

} // namespace sweepscope::ui
