#include "widgets/panels/editing/timeline_marks.h"

#include "core/model/scenario/anchors.h"
#include "widgets/model/colors.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/theme.h"

#include <QPainter>

namespace sweepscope::ui {

void paint_mark(QPainter& painter, const QPointF& centre, MarkKind kind) {
    const auto shape = [&](const QColor& colour, const QPolygonF& corners) {
        painter.setPen(QPen(theme::base, 1));
        painter.setBrush(colour);
        painter.drawPolygon(corners.translated(centre));
    };
    const QColor door = to_qcolor(colors::portal);
    switch (kind) {
    case MarkKind::Collision:
        shape(theme::text, {{0, -5}, {5, 0}, {0, 5}, {-5, 0}});
        break;
    case MarkKind::CellChange:
        shape(theme::text, {{-1.5, -7}, {1.5, -7}, {1.5, 7}, {-1.5, 7}});
        break;
    case MarkKind::Jump:
        shape(theme::text, {{0, -5}, {5, 4}, {-5, 4}});
        break;
    case MarkKind::Blip:
        shape(theme::text, {{0, 5}, {5, -4}, {-5, -4}});
        break;
    case MarkKind::DoorOpens:
        shape(door, {{-4, -5}, {5, 0}, {-4, 5}});
        break;
    case MarkKind::DoorCloses:
        shape(door, {{4, -5}, {-5, 0}, {4, 5}});
        break;
    case MarkKind::DoorSolid:
        shape(door, QRectF(-4, -4, 8, 8));
        break;
    case MarkKind::DoorEthereal:
    case MarkKind::DoorHeld:
        painter.setPen(QPen(kind == MarkKind::DoorHeld ? theme::changed : door, 1.5));
        painter.setBrush(theme::base);
        painter.drawRect(QRectF(-3, -3, 6, 6).translated(centre));
        break;
    case MarkKind::FailedExpectation:
        painter.setPen(QPen(theme::base, 1));
        painter.setBrush(to_qcolor(colors::problem));
        painter.drawEllipse(centre, 6, 6);
        painter.setPen(QPen(Qt::white, 1.5));
        painter.drawLine(centre + QPointF(-2.5, -2.5), centre + QPointF(2.5, 2.5));
        painter.drawLine(centre + QPointF(-2.5, 2.5), centre + QPointF(2.5, -2.5));
        break;
    }
}

QString mark_text(const Run& run, const Mark& mark) {
    switch (mark.kind) {
    case MarkKind::Collision:
        return mark.other ? "hits " + to_qt(actor_label(run, mark.other)) : "hits the level";
    case MarkKind::CellChange:
        return "enters " + to_qt(to_string(mark.cell));
    case MarkKind::Jump:
        return "jumps";
    case MarkKind::Blip:
        return "blips";
    case MarkKind::DoorOpens:
        return "begins to open";
    case MarkKind::DoorCloses:
        return "begins to close";
    case MarkKind::DoorEthereal:
        return "turns ethereal";
    case MarkKind::DoorSolid:
        return "turns solid";
    case MarkKind::DoorHeld:
        return "cannot turn solid: " + to_qt(actor_label(run, mark.other)) + " stands in it";
    case MarkKind::FailedExpectation:
        break;
    }
    const auto failure = std::ranges::find_if(
        run.failures(), [&mark](const Failure& other) { return other.tick == mark.tick && other.actor == mark.actor; });
    return failure == run.failures().end()
               ? "fails an expectation"
               : to_qt(fmt::format("fails: expected {}, got {}", failure->expected, failure->actual));
}

} // namespace sweepscope::ui
