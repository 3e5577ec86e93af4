// The one dialog by which anything is saved.
#pragma once

#include <QString>

class QWidget;

namespace sweepscope::ui {

/// `kind` names the files that are listed, such as "Scenarios". The suffix of `suggested`, which is a name or a whole
/// path, is added to a name that has none. Returns the path, or nothing if the user cancels.
/// Throws Error if it fails check_outputs against the files that are open.
QString choose_save_file(QWidget& parent, const QString& title, const QString& kind, const QString& suggested);

} // namespace sweepscope::ui
