// The Spawns panel lists the world SQL's instances in the landblock in view. Those with no model get a marker there,
// and the selected one a line from its stated to its placed position.
#pragma once

#include "core/formats/content/server_spawns.h"

#include <QWidget>

class QLineEdit;

namespace sweepscope::ui {

class FieldTree;
class GoTo;
class Viewport;
class Workspace;

class SpawnsPanel : public QWidget {
public:
    SpawnsPanel(Workspace& workspace, Viewport& viewport, GoTo& go_to);

private:
    void load();
    void show_rows();
    void show_markers();

    Workspace& workspace_;
    Viewport& viewport_;
    QLineEdit* filter_;
    FieldTree* tree_;
    LandblockId landblock_;
    std::vector<formats::ServerSpawn> spawns_;
};

} // namespace sweepscope::ui
