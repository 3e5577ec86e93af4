#include "app/window/main_window.h"

#include "app/window/command_list.h"
#include "app/window/error_bar.h"
#include "app/window/features.h"
#include "app/window/file_commands.h"
#include "app/window/first_screen.h"
#include "app/window/layouts.h"
#include "app/window/recovery.h"
#include "app/window/status_strip.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/workspace.h"
#include "widgets/viewport/viewport.h"

#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QDropEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>
#include <QUndoStack>
#include <QVBoxLayout>
#include <QWindow>

namespace sweepscope::ui {
namespace {

constexpr const char* geometry_setting = "window/geometry";

constexpr const char* about_text =
    "<h3>Sweepscope " SWEEPSCOPE_VERSION "</h3>"
    "<p>A collision debugger and level inspector for Asheron's Call.</p>"
    "<p>Free software under the GNU General Public License, version 3 or later, with no warranty. "
    "Built with Qt, QCustomPlot and Assimp. Icons from Bootstrap Icons (MIT).</p>";

} // namespace

MainWindow::MainWindow()
    : workspace_(std::make_unique<Workspace>(*this)), viewport_(new Viewport(this)),
      error_bar_(new ErrorBar(workspace_->jobs())), layouts_(&workspace_->add_feature<Layouts>(*workspace_)) {
    build_frame();
    files_ = &workspace_->add_feature<FileCommands>(*workspace_);
    recovery_ = &workspace_->add_feature<Recovery>(*workspace_);
    add_edit_actions();
    add_window_actions();
    add_help_actions();
    install_features(*workspace_, *viewport_);
    add_first_screen();

    setAcceptDrops(true);
    const Document& document = workspace_->document();
    connect(workspace_.get(), &Workspace::error_reported, error_bar_, &ErrorBar::add);
    if (const auto* application = qobject_cast<Application*>(QCoreApplication::instance())) {
        // Queued, since it may come in the middle of painting or laying out.
        connect(application, &Application::failed, workspace_.get(), &Workspace::report_error, Qt::QueuedConnection);
    }
    connect(files_, &FileCommands::asked_to_open, error_bar_, &ErrorBar::dismiss);
    connect(files_, &FileCommands::asked_to_open, this, [this] { workspace_->notify({}); });
    connect(&document.undo_stack(), &QUndoStack::indexChanged, error_bar_, [this] {
        // Opening clears the stack too, and must not hide why an earlier file was not opened.
        if (workspace_->document().undo_stack().count() > 0) {
            error_bar_->dismiss();
        }
    });
    connect(&document, &Document::reloaded, error_bar_, &ErrorBar::dismiss);
    connect(&document, &Document::title_changed, this, &MainWindow::update_title);
    update_title();
}

MainWindow::~MainWindow() {
    // Features hold references to the viewport and the workspace, so those go last.
    viewport_->blockSignals(true);
    workspace_->shut_down();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<QDockWidget*>());
    delete statusBar();
    delete menuWidget();
    delete takeCentralWidget();
}

void MainWindow::build_frame() {
    auto* centre = new QWidget;
    QVBoxLayout* column = panel_layout(centre);
    column->setSpacing(0);
    column->addWidget(error_bar_);
    column->addWidget(viewport_, 1);
    setCentralWidget(centre);
    setContextMenuPolicy(Qt::NoContextMenu);

    // Each toolbar shares a row with another bar, which leaves the height of a small screen to the viewport.
    const Actions& actions = workspace_->actions();
    auto* top = new QWidget;
    auto* row = new QHBoxLayout(top);
    row->setContentsMargins(0, 1, 4, 1);
    actions.menu_bar().setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    row->addWidget(&actions.menu_bar());
    row->addWidget(&actions.toolbar(Toolbar::Main), 1);
    row->addWidget(layouts_->buttons());
    setMenuWidget(top);

    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(&actions.toolbar(Toolbar::Transport));
    statusBar()->addPermanentWidget(new StatusStrip(*workspace_), 1);
}

void MainWindow::add_first_screen() {
    auto* first_screen = new FirstScreen(*workspace_, *files_);
    first_screen->hide();
    qobject_cast<QVBoxLayout*>(centralWidget()->layout())->addWidget(first_screen, 1);
    connect(layouts_, &Layouts::changing, first_screen, [this, first_screen](Layout layout) {
        const bool at_start = layout == Layout::Start;
        first_screen->setVisible(at_start);
        viewport_->setVisible(!at_start);
        workspace_->actions().toolbar(Toolbar::Transport).setVisible(!at_start);
        at_start ? first_screen->setFocus() : viewport_->take_keyboard();
    });
    // Nothing is done to the document while it is out of sight.
    connect(viewport_, &Viewport::went_to, layouts_, &Layouts::leave_start);
    const QStringList menus{"Edit", "View", "Go", "Scenario", "Debug"};
    for (const QAction* action : workspace_->actions().all()) {
        if (menus.contains(Actions::menu_path(*action).section(' ', 0, 0))) {
            connect(action, &QAction::triggered, layouts_, [this] {
                if (workspace_->document().run()) {
                    layouts_->leave_start();
                }
            });
        }
    }
}

void MainWindow::add_edit_actions() {
    Actions& actions = workspace_->actions();
    QUndoStack& stack = workspace_->document().undo_stack();
    const MenuGroup undoing{actions, Menu::Edit, 10};
    QAction* undo = undoing.add({.id = "edit.undo",
                                 .text = "Undo",
                                 .shortcut = "Ctrl+Z",
                                 .tooltip = "Take back the last edit of the scenario.",
                                 .icon = "arrow-counterclockwise"},
                                [&stack] { stack.undo(); });
    QAction* redo = undoing.add({.id = "edit.redo",
                                 .text = "Redo",
                                 .shortcut = "Ctrl+Y; Ctrl+Shift+Z",
                                 .tooltip = "Make the edit that was last undone again.",
                                 .icon = "arrow-clockwise"},
                                [&stack] { stack.redo(); });
    const auto update = [undo, redo, &stack] {
        undo->setEnabled(stack.canUndo());
        undo->setText(plain_menu_text("Undo " + stack.undoText()).trimmed());
        redo->setEnabled(stack.canRedo());
        redo->setText(plain_menu_text("Redo " + stack.redoText()).trimmed());
    };
    connect(&workspace_->document(), &Document::title_changed, this, update);
    update();

    const MenuGroup pasting{actions, Menu::Edit, 20};
    pasting.add({.id = "edit.paste",
                 .text = "Paste Location or Log Line",
                 .shortcut = "Ctrl+V",
                 .tooltip = "Go to a location on the clipboard, or set up what a line of a client's log describes."},
                [this] { workspace_->paste(QApplication::clipboard()->text()); });
}

void MainWindow::add_window_actions() {
    const MenuGroup menu{workspace_->actions(), Menu::Window, 80};
    menu.add_toggle({.id = "window.title_bars",
                     .text = "Rearrange Panels",
                     .shortcut = "Ctrl+W, 1",
                     .tooltip = "Give each panel a title bar, by which it can be dragged, floated or closed."},
                    [this](bool on) { workspace_->panels().show_title_bars(on); });
}

void MainWindow::add_help_actions() {
    Actions& actions = workspace_->actions();
    const auto show_commands = [this](CommandList::Style style) {
        return [this, style] { (new CommandList(workspace_->actions(), style, this))->open(); };
    };
    const MenuGroup lists{actions, Menu::Help, 20};
    lists.add({.id = "help.commands",
               .text = "Command Palette...",
               .shortcut = "Ctrl+Shift+P",
               .tooltip = "Find any command by typing part of its name.",
               .icon = "search"},
              show_commands(CommandList::Style::Palette));
    lists.add({.id = "help.shortcuts",
               .text = "Keyboard Shortcuts",
               .shortcut = "F1",
               .tooltip = "List every command with its keys and what it does."},
              show_commands(CommandList::Style::Shortcuts));
    const MenuGroup about{actions, Menu::Help, 90};
    about.add({.id = "help.about",
               .text = "About Sweepscope",
               .shortcut = "Shift+F1",
               .tooltip = "Show the version and the licence."},
              [this] { QMessageBox::about(this, "About Sweepscope", about_text); });
}

void MainWindow::show_as_remembered() {
    const QSettings settings;
    // The title bar and the borders are outside the size that a window asks for.
    const QSize room = screen()->availableSize() - QSize(16, 48);
    const QSize first_size = (screen()->availableSize() * 0.85).expandedTo({1366, 768});
    const bool has_geometry = restoreGeometry(settings.value(geometry_setting).toByteArray());
    if (!has_geometry && first_size.boundedTo(room) != first_size) {
        setWindowState(Qt::WindowMaximized);
    }
    show_at_size(has_geometry ? size() : first_size.boundedTo(room));
    layouts_->begin_as_stored();
}

void MainWindow::show_at_size(const QSize& size) {
    resize(size);
    show();
    layouts_->begin_afresh();
}

// Qt makes the panels' tab bars itself, and would cut their names down to "St…". Their column widens instead.
void MainWindow::childEvent(QChildEvent* event) {
    if (auto* tabs = event->polished() ? qobject_cast<QTabBar*>(event->child()) : nullptr) {
        tabs->setElideMode(Qt::ElideNone);
        tabs->setUsesScrollButtons(false);
    }
    QMainWindow::childEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!workspace_->may_discard_document()) {
        event->ignore();
        return;
    }
    QSettings().setValue(geometry_setting, saveGeometry());
    layouts_->store();
    files_->remember_session();
    recovery_->discard();
    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        // Never a move, after which the source would delete its file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    std::vector<std::filesystem::path> paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths.push_back(path_from_qt(url.toLocalFile()));
        }
    }
    // Later, so that a question about unsaved work does not hold up the program that the drag came from.
    QMetaObject::invokeMethod(
        this,
        [this, paths, text = event->mimeData()->text()] {
            paths.empty() ? workspace_->paste(text) : files_->open_all(paths);
        },
        Qt::QueuedConnection);
}

void MainWindow::update_title() {
    const Document& document = workspace_->document();
    setWindowTitle(QString(document.title()).replace("[*]", "[*][*]") + "[*] - Sweepscope");
    setWindowModified(document.is_modified());
}

} // namespace sweepscope::ui
