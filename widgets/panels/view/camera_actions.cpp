#include "widgets/panels/view/camera_actions.h"

#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/workspace.h"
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

ActionSpec in_view_menu(ActionSpec spec, int group) {
    spec.menu = Menu::View;
    spec.group = group;
    return spec;
}

void add_viewpoints(Actions& actions, Viewport& viewport) {
    for (const Viewpoint& point : viewpoints) {
        const ActionSpec spec{.id = point.id, .text = point.text, .shortcut = point.shortcut, .tooltip = point.tooltip};
        actions.add(in_view_menu(spec, 40), [&viewport, point] {
            Camera camera = viewport.camera();
            camera.heading = point.heading;
            camera.pitch = point.pitch;
            camera.orthographic = point.orthographic;
            viewport.set_camera(camera);
        });
    }
    QAction* orthographic =
        actions.add_toggle(in_view_menu({.id = "view.orthographic",
                                         .text = "Orthographic",
                                         .shortcut = "5",
                                         .tooltip = "Switches perspective off, so that sizes can be compared."},
                                        40),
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
    Actions& actions = workspace.actions();
    const Document& document = workspace.document();
    actions.add(in_view_menu({.id = "view.frame",
                              .text = "Frame Selection",
                              .shortcut = "F",
                              .tooltip = "Takes the camera to the selection, or else to the cursor's mover.",
                              .icon = "fullscreen",
                              .toolbar = Toolbar::Main},
                             30),
                [&] {
                    if (const DatId model = level.settings().lone_model) {
                        viewport.reveal(Element::of(model));
                    } else {
                        frame_selection(document, viewport, follower);
                    }
                });
    actions.add(in_view_menu({.id = "view.frame_landblock",
                              .text = "Frame Landblock",
                              .shortcut = "Shift+F",
                              .tooltip = "Shows the whole of this landblock or dungeon."},
                             30),
                [&] { viewport.reveal(Element::of(viewport.focus().cell.landblock())); });
    actions.add_toggle(in_view_menu({.id = "view.follow",
                                     .text = "Follow the Mover",
                                     .shortcut = "Ctrl+L, M",
                                     .tooltip = "Keeps the camera and the cutaway on the cursor's mover.",
                                     .checked = true},
                                    30),
                       [&follower](bool on) { follower.set_following(on); });
    QAction* back = actions.add(in_view_menu({.id = "view.leave_model",
                                              .text = "Back to the Level",
                                              .shortcut = "Esc",
                                              .tooltip = "Leaves a model that is shown alone."},
                                             30),
                                [&level] { level.return_to_level(); });
    back->setEnabled(false);
    QObject::connect(&level, &LevelView::settings_changed, back,
                     [back, &level] { back->setEnabled(static_cast<bool>(level.settings().lone_model)); });
    add_viewpoints(actions, viewport);
}

} // namespace sweepscope::ui
