#include "widgets/model/elision.h"

#include <QStyleOptionFrame>
#include <QStylePainter>

namespace sweepscope::ui {

QString elided_after_a_word(const QString& text, const QFontMetrics& metrics, int width) {
    const QString shown = metrics.elidedText(text, Qt::ElideRight, width);
    const qsizetype last_gap = shown.lastIndexOf(' ');
    return shown != text && last_gap > 0 ? shown.first(last_gap) + "…" : text;
}

void ElidingLineEdit::paintEvent(QPaintEvent* event) {
    QStyleOptionFrame frame;
    initStyleOption(&frame);
    const QRect room = style()->subElementRect(QStyle::SE_LineEditContents, &frame, this).adjusted(2, 0, -2, 0);
    const QString shown = elided_after_a_word(text(), fontMetrics(), room.width());
    if (hasFocus() || shown == text()) {
        QLineEdit::paintEvent(event);
        return;
    }
    QStylePainter painter(this);
    painter.drawPrimitive(QStyle::PE_PanelLineEdit, frame);
    painter.drawItemText(room, Qt::AlignVCenter | Qt::TextSingleLine, palette(), isEnabled(), shown, QPalette::Text);
}

} // namespace sweepscope::ui
