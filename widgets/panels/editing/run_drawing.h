// RunDrawing keeps the overlays of run_overlays.h in step with the cursor.
#pragma once

#include <QObject>

class QAction;

namespace sweepscope::ui {

class Viewport;
class Workspace;

class RunDrawing : public QObject {
public:
    RunDrawing(Workspace& workspace, Viewport& viewport);

private:
    void draw();

    Workspace& workspace_;
    Viewport& viewport_;
    QAction* trails_;
    bool drawn_looking_through_ = false;
};

} // namespace sweepscope::ui
