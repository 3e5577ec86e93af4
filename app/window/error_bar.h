// The ErrorBar stands above the viewport and says what went wrong, without stopping the user as a dialog would.
#pragma once

#include <QFrame>

#include <optional>

class QLabel;

namespace sweepscope::ui {

class Jobs;

class ErrorBar : public QFrame {
public:
    /// It goes by itself once the user has moved on to other work that `jobs` shows.
    explicit ErrorBar(const Jobs& jobs);

    /// The latest few messages are shown together.
    void add(const QString& message);
    void dismiss();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Jobs& jobs_;
    /// The count of jobs at the first click or key after the last message.
    std::optional<std::uint64_t> seen_at_;
    QLabel* label_;
    QStringList messages_;
};

} // namespace sweepscope::ui
