#include "widgets/panels/level/game_folder.h"

#include "widgets/model/actions.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/workspace.h"

#include <QDir>
#include <QMainWindow>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>

namespace sweepscope::ui {
namespace {

constexpr const char* offered_setting = "level/game_folder_offered";

void ask_about_game_folder(Workspace& workspace, const QString& folder, QAction* open) {
    QSettings().setValue(offered_setting, true);
    auto* box = new QMessageBox(QMessageBox::Question, "Open the Game's World?",
                                QString("Asheron's Call's dats are in %1.\n\nOpen them now? They are only read. "
                                        "File > Open Installed Game does the same later.")
                                    .arg(QDir::toNativeSeparators(folder)),
                                QMessageBox::Open | QMessageBox::No, &workspace.window());
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setModal(false);
    QObject::connect(box, &QDialog::finished, open, [open](int answer) {
        if (answer == QMessageBox::Open) {
            open->trigger();
        }
    });
    box->show();
}

} // namespace

QStringList usual_game_folders() {
    QStringList folders;
    for (const char* variable : {"SystemDrive", "ProgramFiles(x86)", "ProgramFiles"}) {
        if (qEnvironmentVariableIsSet(variable)) {
            folders << QDir::fromNativeSeparators(qEnvironmentVariable(variable)) + "/Turbine/Asheron's Call";
        }
    }
#ifdef Q_OS_WIN
    // Documents may have been moved, to OneDrive for one.
    folders << QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Asheron's Call" << "C:/ACE/Dats";
#endif
    return folders;
}

void offer_game_folder(Workspace& workspace, const QStringList& folders) {
    const auto found = std::ranges::find_if(folders, [](const QString& folder) {
        return !QDir(folder).entryList({"client_portal.dat"}, QDir::Files).isEmpty();
    });
    if (found == folders.end()) {
        return;
    }
    const MenuGroup menu{workspace.actions(), Menu::File, 10};
    QAction* open = menu.add({.id = "file.open_game",
                              .text = "Open Installed Game",
                              .shortcut = "Ctrl+I, G",
                              .tooltip = "Open the dats in " + QDir::toNativeSeparators(*found) + "."},
                             [&workspace, folder = *found] { workspace.open(path_from_qt(folder)); });
    if (!QSettings().value(offered_setting).toBool()) {
        // Once the window is up.
        QMetaObject::invokeMethod(
            open, [&workspace, folder = *found, open] { ask_about_game_folder(workspace, folder, open); },
            Qt::QueuedConnection);
    }
}

} // namespace sweepscope::ui
