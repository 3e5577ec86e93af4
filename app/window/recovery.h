// Recovery keeps a copy of unsaved work on disk, and offers it back at the next start if the program died.
#pragma once

#include <QLockFile>
#include <QObject>
#include <QTimer>

namespace sweepscope::ui {

class Workspace;

class Recovery : public QObject {
public:
    explicit Recovery(Workspace& workspace);

    /// Asks about the newest copy that a window which is no longer running left. Returns whether it is being opened.
    bool offer_left_over_work();
    /// Removes this window's copy: its work is saved, or not wanted.
    void discard();

private:
    void document_changed();
    void write_copy();
    void recover(const QString& stem);

    Workspace& workspace_;
    /// The path of this window's files, without their extensions.
    QString stem_;
    QLockFile lock_;
    QTimer delay_;
};

} // namespace sweepscope::ui
