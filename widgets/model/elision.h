// Text that is too long for its place ends after a whole word, so that no part of a number passes for all of it.
#pragma once

#include <QLineEdit>

namespace sweepscope::ui {

/// `text` itself if it fits, or if not even its first word does.
QString elided_after_a_word(const QString& text, const QFontMetrics& metrics, int width);

/// Shows its text so until it is given the keyboard.
class ElidingLineEdit : public QLineEdit {
protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace sweepscope::ui
