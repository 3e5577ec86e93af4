#include "app/window/status_strip.h"

#include "widgets/model/actions.h"
#include "widgets/model/jobs.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/workspace.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace sweepscope::ui {
namespace {

constexpr int notice_milliseconds = 12000;
/// Also how long a job runs before it is shown, so that quick ones do not flicker.
constexpr int job_poll_milliseconds = 150;
constexpr int progress_steps = 1000;

} // namespace

StatusStrip::StatusStrip(Workspace& workspace)
    : jobs_(workspace.jobs()), notice_(plain_label()), job_box_(new QWidget), job_title_(plain_label()),
      job_progress_(new QProgressBar) {
    notice_->setObjectName("notice");
    notice_->setWordWrap(false);
    notice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    job_title_->setWordWrap(false);
    job_title_->setMaximumWidth(260);
    job_progress_->setFixedSize(90, 10);
    job_progress_->setTextVisible(false);

    auto* cancel = new QToolButton;
    cancel->setAutoRaise(true);
    cancel->setIconSize({12, 12});
    const MenuGroup menu{workspace.actions(), Menu::Tools, 90};
    cancel->setDefaultAction(menu.add({.id = "jobs.cancel",
                                       .text = "Cancel Background Work",
                                       .shortcut = "Shift+Esc",
                                       .tooltip = "Stop the work that the status bar shows.",
                                       .icon = "x-lg"},
                                      [this] { jobs_.cancel_shown(); }));

    auto* job_layout = new QHBoxLayout(job_box_);
    job_layout->setContentsMargins(0, 0, 0, 0);
    job_layout->addWidget(job_title_);
    job_layout->addWidget(job_progress_);
    job_layout->addWidget(cancel);
    job_box_->hide();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->addWidget(notice_, 1);
    layout->addWidget(job_box_);

    notice_timer_.setSingleShot(true);
    connect(&notice_timer_, &QTimer::timeout, this, [this] { show_notice({}); });
    connect(&workspace, &Workspace::notified, this, &StatusStrip::show_notice);
    connect(&job_timer_, &QTimer::timeout, this, &StatusStrip::show_jobs);
    connect(&jobs_, &Jobs::changed, this, [this] {
        if (jobs_.shown().empty()) {
            job_timer_.stop();
            job_box_->hide();
        } else if (!job_timer_.isActive()) {
            job_timer_.start(job_poll_milliseconds);
        }
    });
}

void StatusStrip::show_notice(const QString& message) {
    notice_->setText(message.simplified());
    notice_->setToolTip(plain_tooltip(message));
    if (!message.isEmpty()) {
        notice_timer_.start(notice_milliseconds);
    }
}

void StatusStrip::show_jobs() {
    const std::vector<JobStatus> shown = jobs_.shown();
    job_box_->setVisible(!shown.empty());
    if (shown.empty()) {
        return;
    }
    const JobStatus& job = shown.front();
    job_title_->setText(shown.size() == 1 ? job.title : job.title + QString(" and %1 more").arg(shown.size() - 1));
    job_progress_->setRange(0, job.total == 0 ? 0 : progress_steps);
    if (job.total != 0) {
        job_progress_->setValue(static_cast<int>(std::min(job.done, job.total) * progress_steps / job.total));
    }
}

} // namespace sweepscope::ui
