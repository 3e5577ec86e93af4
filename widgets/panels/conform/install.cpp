#include "widgets/panels/conform/install.h"

#include "core/base/error.h"
#include "widgets/model/actions.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/conform/engine_test_dialog.h"

#include <QTemporaryDir>

namespace sweepscope::ui {
namespace {

// The results of this window's tests. They go when it closes, since the same seed makes them again.
class CaptureFolder {
public:
    std::filesystem::path next_path() {
        if (!folder_) {
            folder_.emplace();
        }
        if (!folder_->isValid()) {
            fail("No temporary folder can be made: {}", folder_->errorString().toStdString());
        }
        return path_from_qt(folder_->path()) / fmt::format("engine-test-{}.jsonl", ++count_);
    }

private:
    std::optional<QTemporaryDir> folder_;
    int count_ = 0;
};

} // namespace

void install_conform(Workspace& workspace, Viewport& /*viewport*/) {
    auto& captures = workspace.add_feature<CaptureFolder>();
    const MenuGroup menu{workspace.actions(), Menu::Tools, 30};
    menu.add({.id = "tools.test_engine",
              .text = "Test an Engine…",
              .shortcut = "Ctrl+Shift+T",
              .tooltip = "Run generated sweeps through another engine, and see where it differs from retail."},
             [&workspace, &captures] { show_engine_test_dialog(workspace, captures.next_path()); });
}

} // namespace sweepscope::ui
