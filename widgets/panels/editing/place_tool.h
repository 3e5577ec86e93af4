// The PlaceTool puts a new mover, probe or spawn where the user clicks, and aims it with a second click.
#pragma once

#include "core/model/scenario/new_actors.h"
#include "widgets/panels/editing/key_catcher.h"
#include "widgets/viewport/tool.h"

class QAction;

namespace sweepscope::ui {

class Document;
class Editor;
class Viewport;
class Workspace;
struct ActionSpec;

class PlaceTool : public ModalTool {
public:
    PlaceTool(Workspace& workspace, Viewport& viewport, Editor& editor);

    bool click(const PointerEvent& event) override;
    bool double_click(const PointerEvent& event) override;
    void hover(const PointerEvent& event) override;

private:
    void add_actions();
    void add_action(NewActor kind, ActionSpec spec);
    void begin(NewActor kind);
    bool choose_setup();
    void end() override;
    std::optional<Position> position_at(const PointerEvent& event) const;
    void place(const Position& position);
    void show_state();

    Workspace& workspace_;
    Document& document_;
    Viewport& viewport_;
    Editor& editor_;
    std::map<NewActor, QAction*> actions_;

    /// None while the tool is not in use.
    std::optional<NewActor> kind_;
    /// What the first click made, while it waits to be aimed.
    std::optional<Anchor> unaimed_;
    DatId setup_ = human_setup;
    int gesture_ = 0;
    std::optional<KeyCatcher> key_catcher_;
};

} // namespace sweepscope::ui
