// The commands of the Edit and Scenario menus that act on the subject or the cursor, and double clicks on doors.
#pragma once

#include "core/base/ids.h"
#include "widgets/viewport/tool.h"

#include <QObject>

class QAction;

namespace sweepscope::ui {

class Document;
class Editor;
class Playback;
class Viewport;
class Workspace;

class ScenarioCommands : public QObject, public ViewportTool {
public:
    ScenarioCommands(Workspace& workspace, Viewport& viewport, Editor& editor, Playback& playback);
    ~ScenarioCommands() override;

    /// Swings a door, or gives a mover the cursor.
    bool double_click(const PointerEvent& event) override;

private:
    void add_edit_actions();
    void add_scenario_actions();
    void enable_actions();

    void remove();
    void duplicate();
    void drop_to_floor();
    void add_camera();
    void add_sight();
    bool paste_locations(const QString& text);
    void add_probe_actions();
    void surround_mover();
    void add_input_at_cursor();
    void expect_cursor();
    void swing_door(ObjectId door);

    /// The subject if it is one, or else the cursor's; 0 if neither is a mover.
    ObjectId mover_in_hand() const;
    bool is_door(ObjectId id) const;

    Workspace& workspace_;
    Document& document_;
    Viewport& viewport_;
    Editor& editor_;
    Playback& playback_;
    std::vector<std::pair<QAction*, std::function<bool()>>> conditions_;
};

} // namespace sweepscope::ui
