#include "widgets/panels/level/map_view.h"

#include "core/formats/location/location.h"
#include "widgets/model/colors.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace sweepscope::ui {
namespace {

// In pixels to a land cell.
constexpr qreal closest_map_scale = 48;
constexpr qreal map_grid_scale = 3;

} // namespace

MapView::MapView() {
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
}

void MapView::set_map(draw::WorldMap map, const QString& hint) {
    map_ = std::move(map);
    image_ = QImage(reinterpret_cast<const uchar*>(map_.pixels.data()), map_.width, map_.height,
                    QImage::Format_ARGB32_Premultiplied);
    hint_ = hint;
    const QRectF land = land_round_here();
    centre_ = land.center();
    zoom_ = land.isEmpty()
                ? 1
                : std::max(1.0, std::min(width() / land.width(), height() / land.height()) / fitting_scale());
    update();
}

void MapView::set_here(const Spot& here) {
    here_ = here;
    update();
}

QRect MapView::land_round_here() const {
    const QPointF at = here_ ? cell_of(*here_) : QPointF(-1, -1);
    const QPoint start(qFloor(at.x()), qFloor(at.y()));
    if (!is_land(start)) {
        return image_.rect();
    }
    QRect land(start, start);
    for (const QPoint& step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
        for (QPoint cell = start; is_land(cell); cell += step) {
            land |= QRect(cell, cell);
        }
    }
    return land.adjusted(-2, -2, 2, 2);
}

qreal MapView::fitting_scale() const {
    return std::min(std::max(width(), 1) / qreal(std::max(map_.width, 1)),
                    std::max(height(), 1) / qreal(std::max(map_.height, 1)));
}

QTransform MapView::transform() const {
    const qreal scale = fitting_scale() * zoom_;
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-centre_.x(), -centre_.y());
}

QPointF MapView::pixel_of(const Spot& spot) const {
    return transform().map(cell_of(spot));
}

QPointF MapView::cell_of(const Spot& spot) const {
    const qreal east = spot.landblock.x() * cells_per_side - map_.south_west.x + qreal{spot.point.x / land_cell_length};
    const qreal north =
        spot.landblock.y() * cells_per_side - map_.south_west.y + qreal{spot.point.y / land_cell_length};
    return {east, map_.height - north};
}

std::optional<OutdoorPoint> MapView::point_at(const QPointF& pixel) const {
    const QPointF at = transform().inverted().map(pixel);
    const QPoint whole(qFloor(at.x()), qFloor(at.y()));
    if (!is_land(whole)) {
        return std::nullopt;
    }
    const LandCoord cell{map_.south_west.x + whole.x(), map_.south_west.y + map_.height - 1 - whole.y()};
    const qreal east = cell.x % cells_per_side + (at.x() - whole.x());
    const qreal north = cell.y % cells_per_side + 1 - (at.y() - whole.y());
    return OutdoorPoint{cell.id(), Vec3(east, north, 0) * land_cell_length};
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::base);
    if (image_.isNull()) {
        painter.setPen(theme::dim_text);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, hint_);
        return;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, transform().m11() < map_grid_scale);
    painter.setTransform(transform());
    painter.drawImage(0, 0, image_);
    if (transform().m11() >= map_grid_scale) {
        paint_grid(painter);
    }
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    if (here_) {
        painter.setPen(QPen(Qt::black, 1.5));
        painter.setBrush(to_qcolor(colors::selection));
        painter.drawEllipse(pixel_of(*here_), 4.5, 4.5);
    }
    paint_caption(painter);
}

void MapView::paint_grid(QPainter& painter) const {
    painter.setPen(QPen(QColor(0, 0, 0, 70), 0));
    for (int x = 0; x <= map_.width; x += cells_per_side) {
        painter.drawLine(x, 0, x, map_.height);
    }
    for (int y = 0; y <= map_.height; y += cells_per_side) {
        painter.drawLine(0, y, map_.width, y);
    }
}

void MapView::paint_caption(QPainter& painter) const {
    const std::optional<OutdoorPoint> point = pointer_ ? point_at(*pointer_) : std::nullopt;
    const QString text =
        point ? to_qt(fmt::format("{}   {}", formats::map_coordinates(LandCoord::of(point->cell)), point->cell))
              : "Click to go there. Wheel to zoom, drag to pan.";
    const QRect box = fontMetrics().boundingRect(rect().adjusted(8, 0, 0, -5), Qt::AlignLeft | Qt::AlignBottom, text);
    painter.fillRect(box.adjusted(-4, -2, 4, 2), theme::base);
    painter.setPen(point ? theme::text : theme::dim_text);
    painter.drawText(box, Qt::TextDontClip, text);
}

void MapView::wheelEvent(QWheelEvent* event) {
    const QPointF under = transform().inverted().map(event->position());
    const qreal closest = std::max(1.0, closest_map_scale / fitting_scale());
    zoom_ = std::clamp(zoom_ * std::pow(1.4, event->angleDelta().y() / 120.0), 1.0, closest);
    centre_ += under - transform().inverted().map(event->position());
    centre_ = zoom_ == 1 ? QRectF(image_.rect()).center() : centre_;
    update();
}

void MapView::mousePressEvent(QMouseEvent* event) {
    pointer_ = pressed_at_ = event->position();
    is_dragging_ = false;
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF before = std::exchange(pointer_, event->position()).value_or(event->position());
    if (event->buttons() != Qt::NoButton) {
        is_dragging_ =
            is_dragging_ || (*pointer_ - pressed_at_).manhattanLength() >= QApplication::startDragDistance() / 2.0;
        const QPointF moved = centre_ - (*pointer_ - before) / transform().m11();
        centre_ = {std::clamp<qreal>(moved.x(), 0, map_.width), std::clamp<qreal>(moved.y(), 0, map_.height)};
    }
    update();
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto point = point_at(event->position()); point && !is_dragging_ && event->button() == Qt::LeftButton) {
        emit picked(*point);
    }
}

void MapView::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

} // namespace sweepscope::ui
