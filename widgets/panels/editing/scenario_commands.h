// The commands of the Edit and Scenario menus that act on the edited item or the cursor, and double clicks on doors.
#pragma once

#include "core/base/ids.h"
#include "core/model/scenario/run.h"
#include "widgets/viewport/tool.h"

class QAction;

namespace sweepscope::ui {

class Document;
class Editor;
class Playback;
class Viewport;
class Workspace;
struct ActionSpec;
struct MenuGroup;

class ScenarioCommands : public ViewportTool {
public:
    ScenarioCommands(Workspace& workspace, Viewport& viewport, Editor& editor, Playback& playback);

    /// Swings a door, or gives a mover the cursor.
    bool double_click(const PointerEvent& event) override;

private:
    /// It is enabled while something is open and `is_possible`.
    void add_command(const MenuGroup& menu, const ActionSpec& spec, std::function<void()> command,
                     std::function<bool()> is_possible);
    void add_edit_actions();
    void add_actor_actions();
    void add_tick_actions();
    void enable_actions();

    void remove();
    void duplicate();
    void drop_to_floor();
    /// `add` makes the actor in the scenario, which then becomes the edited item.
    void add_and_choose(const QString& name, const std::function<ObjectId(Scenario&)>& add);
    void add_probe(const QString& name, ObjectId (*add_for_mover)(Scenario&, const Run&, ObjectId));
    bool paste_locations(const QString& text);
    void surround_mover();
    void add_input_at_cursor();
    void expect_cursor();
    void swing_door(ObjectId door);

    /// The edited item if it is one, or else the cursor's; 0 if neither is a mover.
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
