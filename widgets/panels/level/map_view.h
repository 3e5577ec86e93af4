// A MapView shows the world map. The wheel zooms to the pointer, a drag pans, and a click picks a point.
#pragma once

#include "core/engine/world/spot.h"
#include "core/tools/draw/world_map.h"

#include <QImage>
#include <QWidget>

namespace sweepscope::ui {

class MapView : public QWidget {
    Q_OBJECT

public:
    MapView();

    /// Shows all the land round the user, which in the game's world is everything. While it is empty, `hint` is shown
    /// instead.
    void set_map(draw::WorldMap map, const QString& hint);
    /// Marks where the user is.
    void set_here(const Spot& here);

    QPointF pixel_of(const Spot& spot) const;

signals:
    void picked(const OutdoorPoint& point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// From the image's pixels, which are land cells, to the widget's.
    QTransform transform() const;
    qreal fitting_scale() const;
    /// The land that runs without a gap to the north, south, east and west of the user.
    QRect land_round_here() const;
    bool is_land(const QPoint& cell) const { return image_.valid(cell) && qAlpha(image_.pixel(cell)) != 0; }
    QPointF cell_of(const Spot& spot) const;
    /// None where there is no terrain.
    std::optional<OutdoorPoint> point_at(const QPointF& pixel) const;
    void paint_grid(QPainter& painter) const;
    void paint_caption(QPainter& painter) const;

    draw::WorldMap map_;
    /// A view of the map's pixels.
    QImage image_;
    QString hint_;
    std::optional<Spot> here_;
    QPointF centre_;
    /// 1 shows the whole map.
    qreal zoom_ = 1;
    std::optional<QPointF> pointer_;
    QPointF pressed_at_;
    bool is_dragging_ = false;
};

} // namespace sweepscope::ui
