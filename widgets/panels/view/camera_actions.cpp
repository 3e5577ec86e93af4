// The View menu's actions that move the camera.
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/view/install.h"
#include "widgets/panels/view/level_view.h"
#include "widgets/panels/view/mover_follower.h"

namespace sweepscope::ui {
namespace {

struct Viewpoint {
    const char* id;
    const char* text;
    const char* shortcut;
    const char* tooltip;
    float heading;
    float pitch;
    bool orthographic = true;
};

constexpr std::array viewpoints{
    Viewpoint{"view.top", "Top", "7", "Looks straight down with north at the top, without perspective.", 0, -90},
    Viewpoint{"view.front", "Front", "1", "Looks north, without perspective.", 0, 0},
    Viewpoint{"view.side", "Side", "3", "Looks west, without perspective.", 270, 0},
    Viewpoint{"view.oblique", "Oblique", "0", "Looks down at a slant, with perspective.", Camera{}.heading,
              Camera{}.pitch, false},
};

void add_viewpoints(const MenuGroup& menu, Viewport& viewport) {
    for (const Viewpoint& point : viewpoints) {
        const ActionSpec spec{.id = point.id, .text = point.text, .shortcut = point.shortcut, .tooltip = point.tooltip};
        menu.add(spec, [&viewport, point] {
            Camera camera = viewport.camera();
            camera.heading = point.heading;
            camera.pitch = point.pitch;
            camera.orthographic = point.orthographic;
            viewport.set_camera(camera);
        });
    }
    QAction* orthographic =
        menu.add_toggle({.id = "view.orthographic",
                         .text = "Orthographic",
                         .shortcut = "5",
                         .tooltip = "Switches perspective off, so that sizes can be compared."},
                        [&viewport](bool on) {
                            if (Camera camera = viewport.camera(); std::exchange(camera.orthographic, on) != on) {
                                viewport.set_camera(camera);
                            }
                        });
    QObject::connect(&viewport, &Viewport::camera_changed, orthographic,
                     [&viewport, orthographic] { orthographic->setChecked(viewport.camera().orthographic); });
}

void frame_selection(const Document& document, Viewport& viewport, MoverFollower& follower) {
    const Element& selection = document.selection();
    if (selection && !(selection.object && follower.go_to(selection.object->id()))) {
        viewport.reveal(selection);
    } else if (!selection && !follower.go_to(document.cursor().mover)) {
        viewport.reveal(Element::of(viewport.focus().cell));
    }
}

} // namespace

void add_camera_actions(Workspace& workspace, Viewport& viewport, LevelView& level, MoverFollower& follower) {
    const MenuGroup menu{workspace.actions(), Menu::View, 30};
    const Document& document = workspace.document();
    menu.add({.id = "view.frame",
              .text = "Frame Selection",
              .shortcut = "F",
              .tooltip = "Takes the camera to the selection, or else to the cursor's mover.",
              .icon = "fullscreen",
              .toolbar = Toolbar::Main},
             [&] {
                 if (const DatId model = level.settings().lone_model) {
                     viewport.reveal(Element::of(model));
                 } else {
                     frame_selection(document, viewport, follower);
                 }
             });
    menu.add({.id = "view.frame_landblock",
              .text = "Frame Landblock",
              .shortcut = "Shift+F",
              .tooltip = "Shows the whole of this landblock or dungeon."},
             [&] { viewport.reveal(Element::of(viewport.focus().cell.landblock())); });
    menu.add_toggle({.id = "view.follow",
                     .text = "Follow the Mover",
                     .shortcut = "Ctrl+L, M",
                     .tooltip = "Keeps the camera and the cutaway on the cursor's mover.",
                     .checked = true},
                    [&follower](bool on) { follower.set_following(on); });
    QAction* back = menu.add({.id = "view.leave_model",
                              .text = "Back to the Level",
                              .shortcut = "Esc",
                              .tooltip = "Leaves a model that is shown alone."},
                             [&level] { level.return_to_level(); });
    back->setEnabled(false);
    QObject::connect(&level, &LevelView::settings_changed, back,
                     [back, &level] { back->setEnabled(static_cast<bool>(level.settings().lone_model)); });
    add_viewpoints({workspace.actions(), Menu::View, 40}, viewport);
}

} // namespace sweepscope::ui
