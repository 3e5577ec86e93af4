// The StatusStrip is the right of the status bar: the latest notice, and the progress of background jobs.
#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace sweepscope::ui {

class Jobs;
class Workspace;

class StatusStrip : public QWidget {
public:
    explicit StatusStrip(Workspace& workspace);

private:
    void show_notice(const QString& message);
    void show_jobs();

    Jobs& jobs_;
    QLabel* notice_;
    QWidget* job_box_;
    QLabel* job_title_;
    QProgressBar* job_progress_;
    QTimer notice_timer_;
    QTimer job_timer_;
};

} // namespace sweepscope::ui
