// The MainWindow is the frame that the features hang in: menus, docks round the viewport, and the status bar.
#pragma once

#include "app/window/application.h"

#include <QMainWindow>

#include <memory>

namespace sweepscope::ui {

class ErrorBar;
class FileCommands;
class Layouts;
class Recovery;
class Viewport;
class Workspace;

/// Call set_up_application first. Under an Application, it also shows what that catches.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    /// Shows the window with the size and the layouts that it last had.
    void show_as_remembered();
    /// Shows it with the first start's layouts.
    void show_at_size(const QSize& size);

    Workspace& workspace() const { return *workspace_; }
    Viewport& viewport() const { return *viewport_; }
    FileCommands& files() const { return *files_; }
    Layouts& layouts() const { return *layouts_; }
    Recovery& recovery() const { return *recovery_; }

protected:
    void childEvent(QChildEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build_frame();
    void add_first_screen();
    void add_edit_actions();
    void add_window_actions();
    void add_help_actions();
    void update_title();

    std::unique_ptr<Workspace> workspace_;
    Viewport* viewport_;
    ErrorBar* error_bar_;
    Layouts* layouts_;
    FileCommands* files_ = nullptr;
    Recovery* recovery_ = nullptr;
};

} // namespace sweepscope::ui
