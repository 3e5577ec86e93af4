#include "widgets/model/recent_files.h"

#include <QDir>
#include <QSettings>

namespace sweepscope::ui {
namespace {

constexpr const char* recent_setting = "files/recent";
constexpr qsizetype most_recent_files = 10;

} // namespace

QStringList recent_files() {
    return QSettings().value(recent_setting).toStringList();
}

void add_recent_file(const QString& path) {
    const QString clean = QDir::cleanPath(path);
    QStringList paths = recent_files();
    paths.removeAll(clean);
    paths.prepend(clean);
    QSettings().setValue(recent_setting, paths.mid(0, most_recent_files));
}

void clear_recent_files() {
    QSettings().remove(recent_setting);
}

QString recent_folder() {
    const QStringList paths = recent_files();
    return paths.isEmpty() ? QDir::homePath() : QFileInfo(paths.front()).path();
}

} // namespace sweepscope::ui
