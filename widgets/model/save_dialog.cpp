#include "widgets/model/save_dialog.h"

#include "core/base/outputs.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/recent_files.h"
#include "widgets/model/workspace.h"

#include <QFileDialog>
#include <QFileInfo>

namespace sweepscope::ui {

QString choose_save_file(QWidget& parent, const QString& title, const QString& kind, const QString& suggested) {
    const QString suffix = QFileInfo(suggested).suffix();
    QFileDialog dialog(&parent, title, recent_folder(), QString("%1 (*.%2)").arg(kind, suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(suggested);
    const QString path = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
    check_outputs({path_from_qt(path)}, Workspace::of(parent).inputs(kind));
    return path;
}

} // namespace sweepscope::ui
