// Draws the selected EnvCell's portals and the outlines of the cells that are visible from it.
#pragma once

#include <QObject>

class QAction;

namespace sweepscope::ui {

class Viewport;
class Workspace;

class CellNeighbours : public QObject {
public:
    CellNeighbours(Workspace& workspace, Viewport& viewport);

private:
    void update();

    Workspace& workspace_;
    Viewport& viewport_;
    QAction* shown_;
};

} // namespace sweepscope::ui
