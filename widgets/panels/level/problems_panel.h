// The Problems panel lists what could not be loaded as stated in the landblocks on show, and in the world's files.
#pragma once

#include <QWidget>

class QToolButton;

namespace sweepscope::ui {

class DestinationList;
class GoTo;
class Viewport;
class Workspace;

class ProblemsPanel : public QWidget {
public:
    ProblemsPanel(Workspace& workspace, Viewport& viewport, GoTo& go_to);

private:
    void refresh();
    void show_count(std::size_t count);

    Workspace& workspace_;
    Viewport& viewport_;
    DestinationList* list_;
    /// In the status bar, so that problems are noticed while the panel is hidden.
    QToolButton* badge_;
};

} // namespace sweepscope::ui
