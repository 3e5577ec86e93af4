#include "widgets/panels/export/install.h"

#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/export/bug_report_copy.h"
#include "widgets/panels/export/export_dialog.h"
#include "widgets/panels/export/import_dialog.h"

#include <QFileDialog>
#include <QMainWindow>

namespace sweepscope::ui {
namespace {

constexpr const char* mesh_patterns = "*.glb *.gltf *.obj *.fbx";

void show_export_dialog(Workspace& workspace, const Viewport& viewport, ExportScope scope) {
    if (!workspace.document().run()) {
        fail("There is nothing to export until dats or a scenario are open.");
    }
    workspace.document().require_current_run();
    (new ExportDialog(workspace, viewport, scope))->open();
}

void choose_mesh(Workspace& workspace, Viewport& viewport) {
    const QString path = QFileDialog::getOpenFileName(&workspace.window(), "Import Mesh", {},
                                                      QString("Meshes (%1);;All files (*)").arg(mesh_patterns));
    if (!path.isEmpty()) {
        import_mesh(workspace, viewport, path_from_qt(path), ImportStyle::Ask);
    }
}

} // namespace

void install_export(Workspace& workspace, Viewport& viewport) {
    const MenuGroup imports{workspace.actions(), Menu::File, 30};
    imports.add({.id = "file.import_mesh",
                 .text = "Import Mesh…",
                 .shortcut = "Ctrl+Shift+I",
                 .tooltip = "Add a glTF, OBJ or FBX mesh to the scenario, as an object that collides."},
                [&] { choose_mesh(workspace, viewport); });
    const MenuGroup exports{workspace.actions(), Menu::File, 40};
    exports.add({.id = "file.export_repro",
                 .text = "Export Repro…",
                 .shortcut = "Ctrl+E",
                 .tooltip = "Save the cursor's tick as a small file or test that replays with no dats."},
                [&] { show_export_dialog(workspace, viewport, ExportScope::Ticks); });
    exports.add({.id = "file.export_mesh",
                 .text = "Export Mesh…",
                 .shortcut = "Ctrl+Shift+E",
                 .tooltip = "Save collision geometry as glb, glTF or OBJ, for Blender and web viewers."},
                [&] { show_export_dialog(workspace, viewport, ExportScope::Loaded); });
    exports.add({.id = "file.copy_bug_report",
                 .text = "Copy as Bug Report",
                 .shortcut = "Ctrl+Shift+R",
                 .tooltip = "Copy the location, explanation, rules and replay command of this tick, as Markdown."},
                [&] { copy_bug_report(workspace); });
    workspace.add_opener(
        {.name = "Meshes",
         .patterns = mesh_patterns,
         .order = 80,
         .recognises = [](const FileSample& file) { return formats::looks_like_mesh(file.bytes); },
         .open = [&](const auto& path) { import_mesh(workspace, viewport, path, ImportStyle::AtOnce); }});
}

} // namespace sweepscope::ui
