#include "widgets/viewport/annotations.h"

#include "widgets/model/colors.h"

#include <QPainter>

namespace sweepscope::ui {
namespace {

constexpr int view_margin = 8;
constexpr QMargins plate_padding{7, 4, 7, 4};
constexpr int swatch_room = 15;
constexpr int compass_size = 68;
constexpr std::size_t most_sprites = 150;
constexpr int longest_label = 320;
constexpr int level_label_gap = 12;
constexpr int wrapped = Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap;

void paint_plate(QPainter& painter, const QSize& size) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 19, 24, 205));
    painter.drawRoundedRect(QRect({}, size), 4, 4);
}

void paint_hud_line(QPainter& painter, QRect place, const draw::HudLine& line) {
    if (line.swatch) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(to_qcolor(*line.swatch));
        painter.drawRoundedRect(QRect(place.x(), place.y() + painter.fontMetrics().height() / 2 - 5, 10, 10), 2, 2);
        place.setLeft(place.left() + swatch_room);
    }
    painter.setPen(to_qcolor(line.color));
    painter.drawText(place, wrapped, QString::fromStdString(line.text));
}

void paint_compass(QPainter& painter, const Camera& camera) {
    struct Axis {
        Vec3 direction;
        Color color;
        const char* letter;
    };
    std::array axes{Axis{{1, 0, 0}, colors::axis_x, "E"}, Axis{{0, 1, 0}, colors::axis_y, "N"},
                    Axis{unit_z, colors::axis_z, "Z"}};
    std::ranges::sort(axes, std::greater(), [&](const Axis& axis) { return dot(axis.direction, camera.forward()); });

    constexpr qreal radius = compass_size / 2.0;
    painter.translate(radius, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 19, 24, 150));
    painter.drawEllipse(QPointF(), radius, radius);
    QFont font = painter.font();
    font.setPixelSize(10);
    font.setBold(true);
    painter.setFont(font);
    for (const Axis& axis : axes) {
        const QPointF tip = QPointF(dot(axis.direction, camera.right()), -dot(axis.direction, camera.up())) * 23;
        painter.setPen(QPen(to_qcolor(axis.color), 2));
        painter.setBrush(to_qcolor(axis.color));
        painter.drawLine(QPointF(), tip);
        painter.drawEllipse(tip, 6.5, 6.5);
        painter.setPen(to_qcolor(colors::background));
        painter.drawText(QRectF(tip - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter, axis.letter);
    }
}

/// On whichever of the four sides of `point` lies most nearly `outwards`, and within the view.
QRect label_place(const QPointF& point, const QPointF& outwards, const QSize& size, const QSize& view) {
    constexpr int clearance = 6;
    QRect place({}, size);
    if (std::abs(outwards.x()) > std::abs(outwards.y())) {
        place.moveCenter(point.toPoint() + QPoint((outwards.x() > 0 ? 1 : -1) * (size.width() / 2 + clearance), 0));
    } else {
        place.moveCenter(point.toPoint() + QPoint(0, (outwards.y() > 0 ? 1 : -1) * (size.height() / 2 + clearance)));
    }
    place.moveLeft(std::max(0, std::min(place.left(), view.width() - size.width())));
    return place;
}

} // namespace

Annotations::Annotations(const QFont& font, const QSize& view, qreal pixel_ratio)
    : font_(font), metrics_(font), view_(view), pixel_ratio_(pixel_ratio) {}

void Annotations::add_compass(const Camera& camera) {
    add({view_.width() - view_margin - compass_size, view_margin, compass_size, compass_size},
        [&](QPainter& painter) { paint_compass(painter, camera); });
}

std::vector<QRect> Annotations::lay_out(const draw::Hud& hud) const {
    const int widest = std::max(view_.width() - compass_size - 6 * view_margin, 80);
    std::vector<QRect> places;
    QPoint next(plate_padding.left(), plate_padding.top());
    for (const draw::HudLine& line : hud.lines) {
        const int indent = line.swatch ? swatch_room : 0;
        const QRect room(0, 0, widest - indent, view_.height() / 3);
        const QSize text = metrics_.boundingRect(room, wrapped, QString::fromStdString(line.text)).size();
        places.emplace_back(next, text.boundedTo(room.size()) + QSize(indent + 2, 0));
        next += hud.in_a_row ? QPoint(places.back().width() + 10, 0) : QPoint(0, places.back().height() + 1);
    }
    return places;
}

void Annotations::add_hud(const draw::Hud& hud) {
    const std::vector<QRect> places = lay_out(hud);
    QRect plate;
    for (const QRect& place : places) {
        plate |= place + plate_padding;
    }
    plate.setSize(plate.size().boundedTo(view_));
    const int from_edge = view_margin + stacked_[hud.corner];
    plate.moveTo(hud.corner == draw::HudCorner::BottomRight ? view_.width() - view_margin - plate.width() : view_margin,
                 hud.corner == draw::HudCorner::TopLeft ? from_edge : view_.height() - from_edge - plate.height());
    // In a narrow view the two bottom corners meet.
    for (const QRect& other : taken_) {
        if (hud.corner != draw::HudCorner::TopLeft && plate.intersects(other)) {
            plate.moveBottom(other.top() - 5);
        }
    }
    stacked_[hud.corner] += plate.height() + 4;
    add(plate, [&](QPainter& painter) {
        paint_plate(painter, plate.size());
        for (std::size_t i = 0; i < places.size(); ++i) {
            paint_hud_line(painter, places[i], hud.lines[i]);
        }
    });
}

void Annotations::add_labels(const draw::Overlay& overlay, const Camera& camera) {
    const Pixel size(view_.width(), view_.height());
    for (const draw::Label& label : overlay.labels) {
        const auto pixel = camera.project({overlay.landblock, label.at}, size);
        if (!pixel || !QRectF({}, view_).contains(pixel->x, pixel->y) || sprites_.size() >= most_sprites) {
            continue;
        }
        const QString text =
            metrics_.elidedText(QString::fromStdString(label.text).simplified(), Qt::ElideRight, longest_label);
        const auto from = label.away_from ? camera.project({overlay.landblock, *label.away_from}, size) : std::nullopt;
        const QPointF point(pixel->x, pixel->y);
        const QSize plate(metrics_.horizontalAdvance(text) + 10, metrics_.height() + 2);
        const QPointF outwards = from ? point - QPointF(from->x, from->y) : QPointF(0, -1);
        // The level's own labels keep well clear, or they would stack up round whatever a tool points at.
        const int gap = overlay.occlusion == draw::Occlusion::Hidden ? level_label_gap : 0;
        const QRect place = label_place(point, outwards, plate, view_);
        const QRect room = place.adjusted(-gap, -gap, gap, gap);
        if (std::ranges::none_of(taken_, [&](const QRect& other) { return other.intersects(room); })) {
            add(place, [&](QPainter& painter) {
                paint_plate(painter, place.size());
                painter.setPen(to_qcolor(label.color));
                painter.drawText(QRect({}, place.size()), Qt::AlignCenter, text);
            });
        }
    }
}

void Annotations::add(const QRect& place, const std::function<void(QPainter&)>& paint) {
    if (place.isEmpty()) {
        return;
    }
    QImage image(place.size() * pixel_ratio_, QImage::Format_RGBA8888_Premultiplied);
    image.setDevicePixelRatio(pixel_ratio_);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font_);
    paint(painter);
    painter.end();
    taken_.push_back(place);
    sprites_.push_back({place.topLeft() * pixel_ratio_, std::move(image)});
}

} // namespace sweepscope::ui
