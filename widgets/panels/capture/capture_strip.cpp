#include "widgets/panels/capture/capture_strip.h"

#include "widgets/model/colors.h"
#include "widgets/model/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace sweepscope::ui {
namespace {

constexpr int strip_lane = 8;

// What the records under one column of pixels come to.
struct StripColumn {
    bool differs = false;
    bool undecided = false;
    std::optional<TransitionState> result;

    void add(const captures::RecordCheck& check) {
        differs = differs || check.agreement == captures::Agreement::Differs;
        if (!check.is_decided()) {
            undecided = true;
        } else if (result != TransitionState::Collided && (!result || check.result != TransitionState::OK)) {
            result = check.result;
        }
    }
};

} // namespace

CaptureStrip::CaptureStrip() {
    setObjectName("capture.strip");
    setFixedHeight(2 * strip_lane + 4);
    setCursor(Qt::PointingHandCursor);
    setToolTip("The capture from start to end. Above, in pink, the records that differ; below, retail's result.");
}

void CaptureStrip::show_records(std::shared_ptr<const captures::ReplayedCapture> capture,
                                std::vector<std::size_t> records) {
    capture_ = std::move(capture);
    records_ = std::move(records);
    std::ranges::sort(records_);
    update();
}

void CaptureStrip::set_current(std::optional<std::size_t> record) {
    current_ = record;
    update();
}

int CaptureStrip::x_of(std::size_t record) const {
    return static_cast<int>(record * width() / std::max<std::size_t>(capture_->checks.size(), 1));
}

void CaptureStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::base);
    if (!capture_) {
        return;
    }
    std::vector<StripColumn> columns(width() + 1);
    for (const std::size_t record : records_) {
        for (int x = x_of(record); x < std::max(x_of(record) + 1, x_of(record + 1)); ++x) {
            columns[x].add(capture_->checks[record]);
        }
    }
    for (int x = 0; x < width(); ++x) {
        const StripColumn& column = columns[x];
        if (column.differs || column.undecided) {
            painter.fillRect(x, 2, 1, strip_lane - 1, column.differs ? to_qcolor(colors::other_run) : theme::grid);
        }
        if (column.result) {
            painter.fillRect(x, 2 + strip_lane, 1, strip_lane, result_qcolor(*column.result));
        }
    }
    if (current_) {
        painter.setPen(Qt::white);
        painter.drawRect(x_of(*current_), 0, std::max(2, x_of(*current_ + 1) - x_of(*current_) - 1), height() - 1);
    }
}

void CaptureStrip::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void CaptureStrip::mouseMoveEvent(QMouseEvent* event) {
    if (records_.empty() || !event->buttons().testFlag(Qt::LeftButton)) {
        return;
    }
    const double at = event->position().x() * static_cast<double>(capture_->checks.size()) / width() - 0.5;
    const std::size_t nearest =
        std::ranges::min(records_, {}, [at](std::size_t record) { return std::abs(static_cast<double>(record) - at); });
    if (nearest != current_) {
        emit picked(nearest);
    }
}

} // namespace sweepscope::ui
