#include "widgets/panels/selftest/install.h"

#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/selftest/selftest_dialog.h"

#include <QFileDialog>
#include <QMainWindow>

namespace sweepscope::ui {
namespace {

void check_dats(Workspace& workspace, const std::filesystem::path& dats) {
    workspace.jobs().start(
        {.title = "Checking the dats", .key = "selftest", .owner = &workspace, .lasts = Lasts::Window},
        [dats](Progress& progress) { return selftest::run_selftest(dats, selftest::retail_facts(), progress); },
        [&workspace](const selftest::SelfTest& test) { selftest_dialog(test, &workspace.window())->show(); });
}

/// Those that are open, unless they are the demo world's.
void check_own_dats(Workspace& workspace) {
    if (const std::filesystem::path& open = workspace.document().scenario().world.dats; !open.empty()) {
        check_dats(workspace, open);
        return;
    }
    auto* chooser = new QFileDialog(&workspace.window(), "Choose the Folder That Holds client_portal.dat");
    chooser->setFileMode(QFileDialog::Directory);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(chooser, &QFileDialog::fileSelected, &workspace,
                     [&workspace](const QString& folder) { check_dats(workspace, path_from_qt(folder)); });
    chooser->open();
}

} // namespace

void install_selftest(Workspace& workspace, Viewport& /*viewport*/) {
    const MenuGroup menu{workspace.actions(), Menu::Help, 30};
    menu.add({.id = "help.selftest",
              .text = "Check Against My Dats...",
              .shortcut = "Ctrl+F1",
              .tooltip = "Check published facts against the game's own dats, which are only read.",
              .icon = "clipboard-check"},
             [&workspace] { check_own_dats(workspace); });
}

} // namespace sweepscope::ui
