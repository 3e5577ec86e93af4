// A FileWatch says when files have changed on disk, once the program that writes them has finished.
//
// It polls on a thread of its own. The system's notifications would need a handle for each folder of a server's
// checkout, and on Windows such a handle keeps the user from renaming the folder.
#pragma once

#include "core/base/file_stamp.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <functional>

namespace sweepscope::ui {

class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// Replaces what is watched. `known` is what `stamp`, which any thread may call, gave before the files were read.
    void watch(std::function<FileStamp()> stamp, FileStamp known);
    void watch(const Paths& paths, FileStamp known);
    void stop();

signals:
    /// Once for each change. The watch goes on from the files as they now are.
    void changed();

private:
    void look();
    void compare(FileStamp seen, qint64 milliseconds_taken);

    std::function<FileStamp()> stamp_;
    FileStamp known_ = 0;
    FileStamp last_seen_ = 0;
    /// Tells the answer about files that are no longer watched from the one that is waited for.
    std::uint64_t generation_ = 0;
    QTimer timer_;
    /// Last, so that its thread has ended before anything else goes.
    QThreadPool pool_;
};

} // namespace sweepscope::ui
