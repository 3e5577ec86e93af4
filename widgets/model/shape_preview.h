// A ShapePreview is a small picture of a model's collision shapes beside a human's. A drag turns it.
#pragma once

#include "core/model/surfaces/camera.h"
#include "core/tools/draw/overlay.h"

#include <QWidget>

namespace sweepscope::ui {

/// It paints for itself, since a second Qt3D window would take a second to open.
class ShapePreview : public QWidget {
public:
    ShapePreview();

    void show_shapes(draw::Overlay shapes);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    draw::Overlay shapes_;
    Camera camera_{.pitch = -20};
    QPointF dragged_from_;
};

} // namespace sweepscope::ui
