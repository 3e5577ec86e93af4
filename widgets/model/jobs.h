// Jobs run long work on other threads, and deliver each result on the UI thread only if it is still wanted.
#pragma once

#include "core/base/progress.h"

#include <QObject>
#include <QPointer>
#include <QThreadPool>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace sweepscope::ui {

/// What cancels a job, besides the user and a successor with its key.
enum class Lasts : std::uint8_t {
    Document, // opening anything else: its result would edit the document, or move its cursor
    World,    // opening another world
    Window,   // closing the window
    Always,   // nothing: it saves a file, and a window that closes waits for it
};

struct JobSpec {
    /// Shown in the status bar, with progress and a cancel button: "Auditing". With none, the job is not shown.
    QString title;
    /// Starting a job cancels any other with this key, so the latest request wins.
    QString key;
    /// If it is destroyed first, none of the job's callbacks is called.
    QObject* owner = nullptr;
    Lasts lasts = Lasts::World;
    /// Takes the message of whatever the work or its delivery threw. With none, the window shows it.
    std::function<void(const QString&)> failed;
    /// Called when the job is cancelled, unless by a successor with its key or by the window closing.
    std::function<void()> cancelled;
    /// Called after either of those, or a failure that the window shows: it has ended with no result.
    std::function<void()> gave_up;
};

struct JobStatus {
    QString title;
    std::uint64_t done = 0;
    /// 0 when it is not known.
    std::uint64_t total = 0;
};

class Jobs : public QObject {
    Q_OBJECT

public:
    Jobs();
    ~Jobs() override;

    /// Calls `work(Progress&)` on another thread, then `done(result)` on this one; `done()` if it returns nothing.
    /// The work may outlive any widget, so it must capture only values and shared pointers.
    template <class Work, class Done>
    void start(JobSpec spec, Work work, Done done) {
        using Result = std::invoke_result_t<Work&, Progress&>;
        if constexpr (std::is_void_v<Result>) {
            launch(std::move(spec), std::move(work), std::move(done));
        } else {
            auto result = std::make_shared<std::optional<Result>>();
            launch(
                std::move(spec),
                [result, work = std::move(work)](Progress& progress) mutable { result->emplace(work(progress)); },
                [result, done = std::move(done)]() mutable { done(std::move(**result)); });
        }
    }

    void cancel(const QString& key);
    /// What the status bar's button does: cancels the jobs that have a title.
    void cancel_shown();
    /// Cancels the jobs that last no longer than what has just been replaced.
    void cancel_with(Lasts replaced);
    /// Drops every job but those that save, waits for their threads, and starts no more.
    void shut_down();

    bool is_running(const QString& key) const;
    /// No job has a result still to deliver.
    bool is_idle() const { return jobs_.empty(); }
    /// The jobs that have a title, oldest first.
    std::vector<JobStatus> shown() const;
    /// How many jobs have ever been started.
    std::uint64_t started() const { return started_; }
    /// A job with a title is running that began after started() gave `count`.
    bool has_shown_since(std::uint64_t count) const;

signals:
    /// A job started or ended.
    void changed();
    /// A job with no `failed` of its own threw.
    void failed(const QString& message);

private:
    struct Job;
    using JobList = std::vector<std::shared_ptr<Job>>;

    void launch(JobSpec spec, std::function<void(Progress&)> work, std::function<void()> done);
    void finish(const Progress* progress, const std::optional<QString>& error);
    JobList drop_if(const std::function<bool(const JobSpec&)>& matches);
    void cancel_if(const std::function<bool(const JobSpec&)>& matches);

    JobList jobs_;
    std::uint64_t started_ = 0;
    bool shut_down_ = false;
    QThreadPool pool_;
};

/// Calls `action`, and returns the message of whatever it throws. Being cancelled is no failure.
std::optional<QString> failure_of(const std::function<void()>& action);

} // namespace sweepscope::ui
