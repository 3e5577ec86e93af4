// The ErrorBar stands above the viewport and says what went wrong, without stopping the user as a dialog would.
#pragma once

#include <QFrame>

class QLabel;

namespace sweepscope::ui {

class ErrorBar : public QFrame {
public:
    ErrorBar();

    /// The latest few messages are shown together.
    void add(const QString& message);
    void dismiss();

private:
    QLabel* label_;
    QStringList messages_;
};

} // namespace sweepscope::ui
