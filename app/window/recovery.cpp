#include "app/window/recovery.h"

#include "core/base/files.h"
#include "core/model/scenario/scenario_file.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/workspace.h"

#include <QDateTime>
#include <QDir>
#include <QMainWindow>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QUuid>

namespace sweepscope::ui {
namespace {

constexpr int copy_delay_milliseconds = 400;
constexpr const char* copy_job = "recovery";

QDir recovery_folder() {
    return {QFileInfo(QSettings().fileName()).dir().filePath("recovery")};
}

QString origin_setting(const QString& stem) {
    return "recovery/" + QFileInfo(stem).fileName();
}

void remove_copy(const QString& stem) {
    if (QFile::remove(stem + ".sweep")) {
        QSettings().remove(origin_setting(stem));
    }
}

/// A lock goes stale when its process is gone, and never by age alone.
bool is_abandoned(const QString& stem) {
    QLockFile lock(stem + ".lock");
    lock.setStaleLockTime(0);
    return lock.tryLock();
}

} // namespace

Recovery::Recovery(Workspace& workspace)
    : workspace_(workspace), stem_(recovery_folder().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      lock_(stem_ + ".lock") {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Recovery::write_copy);
    connect(&workspace.document(), &Document::title_changed, this, &Recovery::document_changed);
}

void Recovery::document_changed() {
    if (!workspace_.document().is_modified()) {
        discard();
    } else if (!delay_.isActive()) {
        delay_.start(copy_delay_milliseconds);
    }
}

void Recovery::discard() {
    delay_.stop();
    workspace_.jobs().cancel(copy_job);
    remove_copy(stem_);
}

void Recovery::write_copy() {
    const Document& document = workspace_.document();
    if (workspace_.jobs().is_running(copy_job)) {
        delay_.start(copy_delay_milliseconds);
        return;
    }
    if (!lock_.isLocked() && recovery_folder().mkpath(".")) {
        lock_.tryLock();
    }
    // Only the text is made in the background. Writing it here keeps a late copy from landing after a discard.
    const std::filesystem::path path = path_from_qt(stem_ + ".sweep");
    workspace_.jobs().start(
        {.key = copy_job, .owner = this, .lasts = Lasts::Window},
        [scenario = document.shared_scenario()](Progress&) { return scenario_text(*scenario, {}); },
        [this, path,
         origin = QStringList{document.title(), path_to_qt(document.path()), QString::number(document.digest())}](
            const std::string& text) {
            if (const auto failure = failure_of([&] { write_file_atomically(path, text); })) {
                workspace_.notify("No recovery copy of your work could be kept: " + *failure);
                return;
            }
            QSettings().setValue(origin_setting(stem_), origin);
        });
}

bool Recovery::offer_left_over_work() {
    for (const QFileInfo& copy : recovery_folder().entryInfoList({"*.sweep"}, QDir::Files, QDir::Time)) {
        const QString stem = copy.dir().filePath(copy.completeBaseName());
        if (stem == stem_ || !is_abandoned(stem)) {
            continue;
        }
        const QString title = QSettings().value(origin_setting(stem)).toStringList().value(0, "Untitled");
        QMessageBox box(QMessageBox::Question, "Recover Unsaved Work",
                        QString("Sweepscope ended with unsaved changes to \"%1\", last made at %2.")
                            .arg(title, copy.lastModified().toString("yyyy-MM-dd HH:mm")),
                        QMessageBox::Discard, &workspace_.window());
        box.setTextFormat(Qt::PlainText);
        box.setDefaultButton(box.addButton("Recover", QMessageBox::AcceptRole));
        box.addButton("Ask Next Time", QMessageBox::RejectRole);
        box.exec();
        const QMessageBox::ButtonRole answer = box.buttonRole(box.clickedButton());
        if (answer == QMessageBox::AcceptRole) {
            return workspace_.attempt([&] { recover(stem); });
        }
        if (answer == QMessageBox::DestructiveRole) {
            remove_copy(stem);
        }
    }
    return false;
}

void Recovery::recover(const QString& stem) {
    const QStringList origin = QSettings().value(origin_setting(stem)).toStringList();
    // The old copy stays until its world has opened and this window can keep one of its own.
    workspace_.document().open(load_scenario(path_from_qt(stem + ".sweep")),
                               {.title = origin.value(0),
                                .path = path_from_qt(origin.value(1)),
                                .digest = static_cast<std::size_t>(origin.value(2).toULongLong()),
                                .modified = true,
                                .then = [this, stem] {
                                    recovery_folder().mkpath(".");
                                    lock_.tryLock();
                                    QFile::rename(stem + ".sweep", stem_ + ".sweep");
                                    QSettings().remove(origin_setting(stem));
                                }});
}

} // namespace sweepscope::ui
