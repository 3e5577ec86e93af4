#include "widgets/model/jobs.h"

#include <QThread>

#include <algorithm>

namespace sweepscope::ui {

/// Lives and dies on the UI thread. The worker shares only the Progress.
struct Jobs::Job {
    JobSpec spec;
    QPointer<QObject> owner;
    std::function<void()> done;
    std::shared_ptr<Progress> progress;
    std::uint64_t number;

    bool is_wanted() const { return spec.owner == nullptr || !owner.isNull(); }

    void give_up() const {
        if (is_wanted() && spec.gave_up) {
            spec.gave_up();
        }
    }

    void tell_cancelled() const {
        if (is_wanted() && spec.cancelled) {
            spec.cancelled();
        }
        give_up();
    }
};

std::optional<QString> failure_of(const std::function<void()>& action) {
    try {
        action();
        return std::nullopt;
    } catch (const Cancelled&) {
        return std::nullopt;
    } catch (const std::bad_alloc&) {
        return QString("There is not enough memory for that.");
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    } catch (...) {
        return QString("Something failed, and gave no reason.");
    }
}

Jobs::Jobs() {
    // More threads than cores, so that a short job never queues behind an audit or a search.
    pool_.setMaxThreadCount(QThread::idealThreadCount() + 8);
}

Jobs::~Jobs() {
    shut_down();
}

void Jobs::launch(JobSpec spec, std::function<void(Progress&)> work, std::function<void()> done) {
    if (shut_down_) {
        return;
    }
    if (!spec.key.isEmpty()) {
        drop_if([&spec](const JobSpec& other) { return other.key == spec.key; });
    }
    auto progress = std::make_shared<Progress>();
    const QPointer<QObject> owner = spec.owner;
    jobs_.push_back(std::make_shared<Job>(Job{std::move(spec), owner, std::move(done), progress, ++started_}));
    pool_.start([this, progress, work = std::move(work)] {
        const std::optional<QString> error = failure_of([&] {
            try {
                progress->advance(0);
                work(*progress);
            } catch (const Cancelled&) {
                progress->cancel();
            }
        });
        QMetaObject::invokeMethod(
            this, [this, progress, error] { finish(progress.get(), error); }, Qt::QueuedConnection);
    });
    emit changed();
}

void Jobs::finish(const Progress* progress, const std::optional<QString>& error) {
    const auto found = std::ranges::find(jobs_, progress, [](const auto& job) { return job->progress.get(); });
    if (found == jobs_.end()) {
        return;
    }
    const std::shared_ptr<Job> job = std::move(*found);
    jobs_.erase(found);
    if (progress->cancelled()) {
        job->tell_cancelled();
    } else if (job->is_wanted()) {
        const std::optional<QString> failure = error ? error : failure_of(job->done);
        if (failure && job->spec.failed) {
            job->spec.failed(*failure);
        } else if (failure) {
            emit failed(*failure);
        }
        if (failure) {
            job->give_up();
        }
    }
    emit changed();
}

Jobs::JobList Jobs::drop_if(const std::function<bool(const JobSpec&)>& matches) {
    JobList dropped;
    std::erase_if(jobs_, [&](const std::shared_ptr<Job>& job) {
        if (!matches(job->spec)) {
            return false;
        }
        job->progress->cancel();
        dropped.push_back(job);
        return true;
    });
    return dropped;
}

void Jobs::cancel_if(const std::function<bool(const JobSpec&)>& matches) {
    for (const auto& job : drop_if(matches)) {
        job->tell_cancelled();
    }
    emit changed();
}

void Jobs::cancel(const QString& key) {
    cancel_if([&key](const JobSpec& spec) { return spec.key == key; });
}

void Jobs::cancel_shown() {
    cancel_if([](const JobSpec& spec) { return !spec.title.isEmpty(); });
}

void Jobs::cancel_with(Lasts replaced) {
    cancel_if([replaced](const JobSpec& spec) { return spec.lasts <= replaced; });
}

void Jobs::shut_down() {
    shut_down_ = true;
    drop_if([](const JobSpec& spec) { return spec.lasts != Lasts::Always; });
    jobs_.clear();
    pool_.waitForDone();
}

bool Jobs::is_running(const QString& key) const {
    return std::ranges::any_of(jobs_, [&key](const auto& job) { return job->spec.key == key; });
}

bool Jobs::has_shown_since(std::uint64_t count) const {
    return std::ranges::any_of(jobs_,
                               [count](const auto& job) { return job->number > count && !job->spec.title.isEmpty(); });
}

std::vector<JobStatus> Jobs::shown() const {
    std::vector<JobStatus> statuses;
    for (const auto& job : jobs_) {
        if (!job->spec.title.isEmpty()) {
            statuses.push_back({job->spec.title, job->progress->done(), job->progress->total()});
        }
    }
    return statuses;
}

} // namespace sweepscope::ui
