// The FirstScreen asks what the user came for. It offers the four jobs, the recent files and the examples.
#pragma once

#include <QScrollArea>

class QLabel;
class QVBoxLayout;

namespace sweepscope::ui {

class FileCommands;
class Workspace;

class FirstScreen : public QScrollArea {
public:
    /// Make it after the features, whose actions it offers.
    FirstScreen(Workspace& workspace, FileCommands& files);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QVBoxLayout* make_jobs();
    QVBoxLayout* make_lists();
    QWidget* make_examples();
    void show_recent_files();
    void show_world();

    Workspace& workspace_;
    FileCommands& files_;
    QLabel* world_;
    QWidget* recent_;
};

} // namespace sweepscope::ui
