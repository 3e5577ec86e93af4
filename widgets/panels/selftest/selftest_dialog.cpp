// The outcome of a self-test: the facts grouped by their result, and a button that copies the summary.
#include "core/tools/selftest/selftest.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/selftest/install.h"

#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMainWindow>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sweepscope::ui {
namespace {

void add_result_group(QTreeWidget& tree, const selftest::SelfTest& test, selftest::Result result,
                      const QString& title) {
    if (test.count(result) == 0) {
        return;
    }
    auto* group = new QTreeWidgetItem(&tree, {QString("%1 (%2)").arg(title).arg(test.count(result))});
    for (const selftest::CheckedFact& outcome : test.outcomes) {
        if (outcome.result == result) {
            auto* row = new QTreeWidgetItem(
                group, {to_qt(outcome.fact.name), to_qt(outcome.fact.source), to_qt(outcome.reason)});
            row->setToolTip(2, plain_tooltip(to_qt(outcome.reason)));
        }
    }
    group->setFirstColumnSpanned(true);
    group->setExpanded(result != selftest::Result::Holds);
}

QTreeWidget* outcome_tree(const selftest::SelfTest& test) {
    auto* tree = new QTreeWidget;
    tree->setHeaderLabels({"Fact", "Published by", "Found"});
    add_result_group(*tree, test, selftest::Result::Fails, "Failing");
    add_result_group(*tree, test, selftest::Result::Differs, "Differing from another engine's output");
    add_result_group(*tree, test, selftest::Result::NotApplying, "Not applying");
    add_result_group(*tree, test, selftest::Result::Holds, "Holding");
    tree->header()->resizeSection(0, 380);
    tree->header()->resizeSection(1, 160);
    enable_copying(tree);
    return tree;
}

/// It deletes itself when it is closed.
QDialog* selftest_dialog(const selftest::SelfTest& test, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("selftest");
    dialog->setWindowTitle("Check Against My Dats");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(900, 520);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* copy = buttons->addButton("Copy Summary", QDialogButtonBox::ActionRole);
    copy->setObjectName("copy");
    copy->setToolTip("Copy the result as text for a bug report. It holds no path and no name of yours.");
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(copy, &QPushButton::clicked, dialog, [copy, summary = to_qt(selftest::summary_text(test))] {
        QGuiApplication::clipboard()->setText(summary);
        copy->setText("Copied");
    });

    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(plain_label(to_qt(selftest::headline(test))));
    layout->addWidget(outcome_tree(test), 1);
    layout->addWidget(buttons);
    return dialog;
}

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
