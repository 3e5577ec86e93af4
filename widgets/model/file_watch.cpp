#include "widgets/model/file_watch.h"

#include "widgets/model/jobs.h"

#include <QElapsedTimer>

namespace sweepscope::ui {
namespace {

constexpr int look_interval_milliseconds = 400;
/// However large the folder, watching it takes no more than a twentieth of one processor.
constexpr int rest_per_look = 20;

} // namespace

FileWatch::FileWatch() {
    pool_.setMaxThreadCount(1);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &FileWatch::look);
}

void FileWatch::watch(std::function<FileStamp()> stamp, FileStamp known) {
    stop();
    stamp_ = std::move(stamp);
    known_ = last_seen_ = known;
    timer_.start(look_interval_milliseconds);
}

void FileWatch::watch(const Paths& paths, FileStamp known) {
    watch([paths] { return stamp_of(paths); }, known);
}

void FileWatch::stop() {
    ++generation_;
    timer_.stop();
}

void FileWatch::look() {
    pool_.start([this, stamp = stamp_, known = known_, generation = generation_] {
        QElapsedTimer clock;
        clock.start();
        FileStamp seen = known;
        failure_of([&] { seen = stamp(); });
        QMetaObject::invokeMethod(this, [this, seen, generation, taken = clock.elapsed()] {
            if (generation == generation_) {
                compare(seen, taken);
            }
        });
    });
}

void FileWatch::compare(FileStamp seen, qint64 milliseconds_taken) {
    const bool has_settled = std::exchange(last_seen_, seen) == seen;
    const auto rest = static_cast<int>(has_settled ? rest_per_look * milliseconds_taken : 0);
    timer_.start(std::max(look_interval_milliseconds, rest));
    if (has_settled && std::exchange(known_, seen) != seen) {
        emit changed();
    }
}

} // namespace sweepscope::ui
