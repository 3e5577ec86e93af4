#include "widgets/model/shape_preview.h"

#include "widgets/model/colors.h"

#include <QMouseEvent>
#include <QPainter>

namespace sweepscope::ui {

ShapePreview::ShapePreview() {
    setMinimumSize(260, 260);
    setToolTip("What it collides by, beside a human. Drag to turn it.");
}

void ShapePreview::show_shapes(draw::Overlay shapes) {
    shapes_ = std::move(shapes);
    update();
}

void ShapePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), to_qcolor(colors::background));
    if (shapes_.empty()) {
        return;
    }
    const Pixel size(width(), height());
    camera_.frame(shapes_.landblock, shapes_.bounds(), size);
    const auto place = [&](const Vec3& point) {
        const Pixel pixel = camera_.project({shapes_.landblock, point}, size).value_or(Pixel(0));
        return QPointF(pixel.x, pixel.y);
    };
    painter.setPen(Qt::NoPen);
    for (const auto& [corners, colour] : shapes_.triangles) {
        painter.setBrush(to_qcolor(colour));
        painter.drawPolygon(QPolygonF({place(corners[0]), place(corners[1]), place(corners[2])}));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const draw::Line& line : shapes_.lines) {
        painter.setPen(QPen(to_qcolor(line.stroke.color), line.stroke.width));
        painter.drawLine(place(line.from), place(line.to));
    }
}

void ShapePreview::mousePressEvent(QMouseEvent* event) {
    dragged_from_ = event->position();
}

void ShapePreview::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = (event->position() - std::exchange(dragged_from_, event->position())) / 2;
    camera_.orbit(static_cast<float>(moved.x()), static_cast<float>(-moved.y()));
    update();
}

} // namespace sweepscope::ui
