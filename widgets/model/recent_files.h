// The files and folders that were opened lately, kept in the settings.
#pragma once

#include <QStringList>

namespace sweepscope::ui {

/// The latest first.
QStringList recent_files();
void add_recent_file(const QString& path);
void clear_recent_files();

/// Where a file dialog starts: beside the latest, or at home.
QString recent_folder();

} // namespace sweepscope::ui
