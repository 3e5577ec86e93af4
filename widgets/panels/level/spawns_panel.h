// The Spawns panel lists the world SQL's instances in the landblock in view, checked as the scenario has edited them.
// Those that are not placed get a marker there, and the selected one a line from its stated to its placed position.
#pragma once

#include "core/model/scenario/world_source.h"
#include "widgets/panels/level/spawn_faults_box.h"

#include <QWidget>

class QLabel;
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
    void load_if_edited();
    void load();
    void show_rows();
    void show_selection();

    Workspace& workspace_;
    Viewport& viewport_;
    QLineEdit* filter_;
    FieldTree* tree_;
    QLabel* unread_;
    QLabel* count_;
    SpawnFaultsBox* faults_;
    /// What the list was made from.
    std::weak_ptr<const OpenedWorld> world_;
    std::pair<std::vector<ScenarioSpawn>, std::vector<ObjectId>> edits_;
    LandblockId landblock_;
    SpawnFaultsBox::Spawns spawns_ = std::make_shared<std::vector<formats::ServerSpawn>>();
};

} // namespace sweepscope::ui
