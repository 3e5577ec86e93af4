// A SerialJob runs one piece of work at a time, and keeps only the latest of those that wait. Unlike a job that its
// successor cancels, it always delivers something, however fast the requests come.
#pragma once

#include "widgets/model/jobs.h"

#include <utility>

namespace sweepscope::ui {

class SerialJob : public QObject {
public:
    SerialJob(Jobs& jobs, QString key) : jobs_(jobs), key_(std::move(key)) {}

    /// As Jobs::start.
    template <class Work, class Done>
    void request(Work work, Done done) {
        waiting_ = [this, work = std::move(work), done = std::move(done)] {
            jobs_.start(spec(), work, [this, done](auto&& result) {
                start_waiting();
                done(std::forward<decltype(result)>(result));
            });
        };
        if (!is_running()) {
            start_waiting();
        }
    }

    void cancel() { jobs_.cancel(key_); }
    bool is_running() const { return jobs_.is_running(key_); }

private:
    JobSpec spec();
    void start_waiting();

    Jobs& jobs_;
    QString key_;
    std::function<void()> waiting_;
};

} // namespace sweepscope::ui
