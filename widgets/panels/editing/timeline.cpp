#include "widgets/panels/editing/timeline.h"

#include "core/model/scenario/anchors.h"
#include "widgets/model/colors.h"
#include "widgets/model/document.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/theme.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/editing/timeline_marks.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace sweepscope::ui {
namespace {

constexpr int name_width = 118;
constexpr int lane_margin = 8;
constexpr int ruler_height = 17;
constexpr int row_height = 17;
constexpr double fewest_ticks_shown = 10;

/// 1, 2, 5, 10, 20 and so on: the first that leaves room for the ruler's numbers.
Tick ruler_step(double ticks_per_pixel) {
    const double least = ticks_per_pixel * 60;
    for (Tick decade = 1;; decade *= 10) {
        for (const Tick factor : {1, 2, 5}) {
            if (decade * factor >= least) {
                return decade * factor;
            }
        }
    }
}

} // namespace

Timeline::Timeline(Workspace& workspace) : workspace_(workspace), document_(workspace.document()) {
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    verticalScrollBar()->setSingleStep(row_height);
    connect(&document_, &Document::opened, this, [this] { is_zoomed_ = false; });
    connect(&document_, &Document::cursor_changed, this, workspace.panels().when_in_front("timeline", [this] {
        if (run_ != document_.run()) {
            take_run();
        }
        follow_cursor();
    }));
}

void Timeline::take_run() {
    run_ = document_.run();
    rows_.clear();
    for (const Track& track : run_->tracks()) {
        rows_.push_back({track.id, to_qt(track.name).simplified(), rows_.size()});
    }
    for (const Mark& mark : run_->marks(run_->first_tick(), run_->last_tick())) {
        const std::size_t row = row_of(mark.actor);
        if (row == rows_.size()) {
            rows_.push_back({mark.actor, to_qt(actor_label(*run_, mark.actor)).simplified()});
        }
        rows_[row].marks.push_back(mark);
    }
    fit_scroll_bar();
    show_ticks(first_shown_, is_zoomed_ ? count_shown_ : tick_limit + 1);
}

void Timeline::follow_cursor() {
    const Cursor& cursor = document_.cursor();
    if (run_ && (cursor.tick < first_shown_ || cursor.tick + 1 > first_shown_ + count_shown_)) {
        show_ticks(cursor.tick - count_shown_ / 2, count_shown_);
    }
    if (std::exchange(followed_, cursor.mover) != cursor.mover) {
        const int top = static_cast<int>(row_of(cursor.mover)) * row_height;
        const int lowest = top + row_height + ruler_height - viewport()->height();
        verticalScrollBar()->setValue(std::min(top, std::max(verticalScrollBar()->value(), lowest)));
        invalidate();
    }
    viewport()->update();
}

void Timeline::show_ticks(double first, double count) {
    const double all = run_->last_tick() - run_->first_tick() + 1;
    count_shown_ = std::max(std::min(count, all), fewest_ticks_shown);
    first_shown_ = std::max<double>(std::min(first, run_->last_tick() + 1 - count_shown_), run_->first_tick());
    is_zoomed_ = count_shown_ < all;
    invalidate();
}

void Timeline::fit_scroll_bar() {
    verticalScrollBar()->setRange(
        0, std::max(0, static_cast<int>(rows_.size()) * row_height + ruler_height - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
}

void Timeline::invalidate() {
    backdrop_ = {};
    viewport()->update();
}

double Timeline::lane_width() const {
    return std::max(viewport()->width() - name_width - lane_margin, 1);
}

double Timeline::x_of(double tick) const {
    return name_width + (tick - first_shown_) / count_shown_ * lane_width();
}

Tick Timeline::tick_at(double x) const {
    const double tick = std::floor(first_shown_ + (x - name_width) / lane_width() * count_shown_);
    return static_cast<Tick>(std::max<double>(std::min<double>(tick, run_->last_tick()), run_->first_tick()));
}

int Timeline::top_of(std::size_t row) const {
    return ruler_height + static_cast<int>(row) * row_height - verticalScrollBar()->value();
}

const Timeline::Row* Timeline::row_at(double y) const {
    const auto row = static_cast<std::size_t>(std::max(0.0, y - top_of(0)) / row_height);
    return y >= ruler_height && row < rows_.size() ? &rows_[row] : nullptr;
}

std::size_t Timeline::row_of(ObjectId actor) const {
    return std::ranges::find(rows_, actor, &Row::actor) - rows_.begin();
}

QPoint Timeline::point_of(Tick tick, ObjectId actor) const {
    return {static_cast<int>(x_of(tick + 0.5)), top_of(row_of(actor)) + row_height / 2};
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (rows_.empty()) {
        painter.fillRect(viewport()->rect(), theme::base);
        painter.setPen(theme::dim_text);
        painter.drawText(
            viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
            "Each mover and probe gets a row here. Press P to place a player and sweep it, or B to add one to drive.");
        return;
    }
    if (backdrop_.isNull() || backdrop_.devicePixelRatio() != devicePixelRatioF()) {
        paint_backdrop();
    }
    painter.drawPixmap(0, 0, backdrop_);
    paint_cursor(painter);
}

void Timeline::paint_backdrop() {
    backdrop_ = QPixmap(viewport()->size() * devicePixelRatioF());
    backdrop_.setDevicePixelRatio(devicePixelRatioF());
    backdrop_.fill(theme::base);
    QPainter painter(&backdrop_);
    painter.setFont(font());
    for (std::size_t i = 0; i < rows_.size() && top_of(i) < viewport()->height(); ++i) {
        const Row& row = rows_[i];
        const int top = top_of(i);
        if (top + row_height <= ruler_height) {
            continue;
        }
        if (row.track) {
            paint_results(painter, *row.track, top);
        } else {
            painter.fillRect(QRectF(name_width, top + row_height / 2.0, lane_width(), 1), theme::grid);
        }
        paint_marks(painter, row, top);
        painter.fillRect(0, top, name_width - 4, row_height, row.actor == followed_ ? theme::highlight : theme::base);
        painter.setPen(theme::text);
        painter.drawText(QRect(5, top, name_width - 10, row_height), Qt::AlignVCenter,
                         fontMetrics().elidedText(row.name, Qt::ElideRight, name_width - 10));
    }
    paint_ruler(painter);
}

void Timeline::paint_results(QPainter& painter, std::size_t track, int top) const {
    const Tick last = tick_at(viewport()->width());
    const Tick stride = std::max(1, static_cast<Tick>(count_shown_ / lane_width()));
    for (Tick first = tick_at(name_width); first <= last; first += stride) {
        // Where many ticks share a pixel, the worst of them is drawn.
        const Sample* worst = nullptr;
        bool swept = false;
        for (Tick tick = first; tick < first + stride && tick <= last; ++tick) {
            const Sample& sample = run_->sample(track, tick);
            swept = swept || sample.has(SampleFlag::Swept);
            if (sample.has(SampleFlag::Present) && (!worst || severity(sample.result) > severity(worst->result))) {
                worst = &sample;
            }
        }
        if (worst != nullptr) {
            // A tick with no sweep is a thin line. Wide ticks have a gap between, so that they can be counted.
            const int left = static_cast<int>(x_of(first));
            const int width = static_cast<int>(x_of(first + stride)) - left;
            const int inset = swept ? 3 : 7;
            painter.fillRect(left, top + inset, std::max(1, width - (lane_width() / count_shown_ >= 6 ? 1 : 0)),
                             row_height - 2 * inset, swept ? result_qcolor(worst->result) : theme::disabled_text);
        }
    }
}

void Timeline::paint_marks(QPainter& painter, const Row& row, int top) const {
    painter.setRenderHint(QPainter::Antialiasing, true);
    // Failures go last, so that nothing hides one.
    for (const bool failures : {false, true}) {
        std::map<MarkKind, double> free_from;
        for (const Mark& mark : row.marks) {
            const double x = x_of(mark.tick + 0.5);
            if ((mark.kind == MarkKind::FailedExpectation) == failures &&
                x >= std::max<double>(free_from[mark.kind], name_width) && x < viewport()->width()) {
                paint_mark(painter, {x, top + row_height / 2.0}, mark.kind);
                free_from[mark.kind] = x + (failures ? 6 : 14);
            }
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void Timeline::paint_ruler(QPainter& painter) const {
    painter.fillRect(0, 0, viewport()->width(), ruler_height, theme::base);
    painter.fillRect(name_width, ruler_height - 1, static_cast<int>(lane_width()), 1, theme::grid);
    painter.setPen(theme::dim_text);
    painter.drawText(QRect(5, 0, name_width, ruler_height), Qt::AlignVCenter, "Tick");
    const Tick step = ruler_step(count_shown_ / lane_width());
    for (Tick tick = static_cast<Tick>(std::ceil(first_shown_ / step)) * step; tick <= tick_at(viewport()->width());
         tick += step) {
        const int x = static_cast<int>(x_of(tick + 0.5));
        painter.fillRect(x, ruler_height - 4, 1, 4, theme::dim_text);
        painter.drawText(QRect(x - 40, 0, 80, ruler_height - 3), Qt::AlignCenter, QString::number(tick));
    }
}

void Timeline::paint_cursor(QPainter& painter) const {
    const Tick tick = document_.cursor().tick;
    const int x = static_cast<int>(x_of(tick + 0.5));
    if (x < name_width) {
        return;
    }
    const QString number = QString::number(tick);
    const int width = fontMetrics().horizontalAdvance(number) + 8;
    const QRect flag(std::min(x - width / 2, viewport()->width() - width), 0, width, ruler_height - 2);
    // The ruler's number under the flag would otherwise stick out as a stray digit.
    const Tick step = ruler_step(count_shown_ / lane_width());
    const Tick nearest = (tick + step / 2) / step * step;
    const int reach = fontMetrics().horizontalAdvance(QString::number(nearest)) / 2 + 2;
    if (const QRect covered(static_cast<int>(x_of(nearest + 0.5)) - reach, 0, 2 * reach, ruler_height - 4);
        covered.intersects(flag)) {
        painter.fillRect(covered, theme::base);
    }
    painter.fillRect(x, 0, 1, viewport()->height(), theme::text);
    painter.fillRect(flag, theme::text);
    painter.setPen(theme::base);
    painter.drawText(flag, Qt::AlignCenter, number);
}

void Timeline::resizeEvent(QResizeEvent* /*event*/) {
    fit_scroll_bar();
    invalidate();
}

void Timeline::scrollContentsBy(int /*dx*/, int /*dy*/) {
    invalidate();
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (rows_.empty() || event->button() != Qt::LeftButton) {
        return;
    }
    const Row* row = row_at(event->position().y());
    const bool on_name = event->position().x() < name_width;
    const Cursor cursor = document_.wanted_cursor();
    document_.set_cursor(
        {on_name ? cursor.tick : tick_at(event->position().x()), row && row->track ? row->actor : cursor.mover});
    if (on_name && row != nullptr) {
        document_.select(Element::of(row->actor));
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (!rows_.empty() && event->buttons().testFlag(Qt::LeftButton) && event->position().x() >= name_width - 4) {
        document_.set_tick(tick_at(event->position().x()));
    }
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (!rows_.empty() && event->position().x() >= name_width) {
        document_.set_cursor({document_.wanted_cursor().tick, document_.wanted_cursor().mover, 0});
        workspace_.panels().reveal("call_tree");
    }
}

void Timeline::wheelEvent(QWheelEvent* event) {
    const bool scrolls_rows = verticalScrollBar()->maximum() > 0 && event->modifiers() == Qt::NoModifier &&
                              event->position().y() >= ruler_height && event->angleDelta().x() == 0;
    if (rows_.empty() || scrolls_rows) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    const double notches = (event->angleDelta().x() + event->angleDelta().y()) / 120.0;
    if (event->modifiers().testFlag(Qt::ShiftModifier) || event->angleDelta().y() == 0) {
        show_ticks(first_shown_ - notches * count_shown_ / 8, count_shown_);
        return;
    }
    const double share = std::clamp((event->position().x() - name_width) / lane_width(), 0.0, 1.0);
    const double count = std::max(count_shown_ * std::pow(0.75, notches), fewest_ticks_shown);
    show_ticks(first_shown_ + share * (count_shown_ - count), count);
}

bool Timeline::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip || rows_.empty()) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plain_tooltip(tooltip_at(help->pos())), this);
    return true;
}

QString Timeline::tooltip_at(const QPoint& point) const {
    constexpr qsizetype most_lines = 8;
    const Row* row = row_at(point.y());
    if (row == nullptr) {
        return "Drag to scrub. Double-click a tick to step into its sweep. Ctrl and the wheel zoom; Shift and the "
               "wheel pan.";
    }
    const Tick tick = tick_at(point.x());
    QStringList lines{row->name};
    if (point.x() >= name_width && row->track && run_->sample(*row->track, tick).has(SampleFlag::Present)) {
        const Sample& sample = run_->sample(*row->track, tick);
        lines << to_qt(fmt::format("Tick {}: {}, in {}", tick,
                                   sample.has(SampleFlag::Swept) ? name_of(sample.result) : "no sweep", sample.cell));
    }
    for (const Mark& mark : row->marks) {
        if ((mark.tick == tick || std::abs(x_of(mark.tick + 0.5) - point.x()) <= 6) && lines.size() < most_lines) {
            lines << QString("Tick %1: ").arg(mark.tick) + mark_text(*run_, mark);
        }
    }
    return lines.join('\n');
}

void add_timeline_panel(Workspace& workspace) {
    workspace.panels().add({.id = "timeline",
                            .title = "Timeline",
                            .area = PanelArea::Bottom,
                            .order = 10,
                            .key = 'T',
                            .tooltip = "Each mover's results tick by tick, with its collisions, cells and failures."},
                           new Timeline(workspace));
}

} // namespace sweepscope::ui
