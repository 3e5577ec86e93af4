// How the timeline draws and words its marks.
#pragma once

#include "core/model/scenario/run.h"

#include <QString>

class QPainter;
class QPointF;

namespace sweepscope::ui {

/// Each kind has a shape of its own, so that none depends on colour alone.
void paint_mark(QPainter& painter, const QPointF& centre, MarkKind kind);

/// "hits Cottage door", "enters 0x40400101".
QString mark_text(const Run& run, const Mark& mark);

} // namespace sweepscope::ui
