#include "widgets/model/save_dialog.h"

#include "widgets/model/recent_files.h"

#include <QFileDialog>
#include <QFileInfo>

namespace sweepscope::ui {

QString choose_save_file(QWidget& parent, const QString& title, const QString& kind, const QString& suggested) {
    const QString suffix = QFileInfo(suggested).suffix();
    QFileDialog dialog(&parent, title, recent_folder(), QString("%1 (*.%2)").arg(kind, suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(suggested);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

} // namespace sweepscope::ui
