#include "core/tools/inspect/state_fields.h"
#include "widgets/model/document.h"
#include "widgets/model/field_tree.h"
#include "widgets/model/panels.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/debugger/install.h"

namespace sweepscope::ui {
namespace {

class StatePanel : public FieldTree {
public:
    explicit StatePanel(Workspace& workspace)
        : FieldTree(workspace, FieldStyle::Values,
                    "SpherePath, CollisionInfo and ObjectInfo at the cursor appear here once a mover sweeps."),
          document_(workspace.document()) {
        connect(&document_, &Document::cursor_changed, this,
                workspace.panels().when_in_front("state", [this] { refresh(); }));
    }

private:
    /// As in any debugger, what is marked is what differs from the last stop.
    void refresh() {
        const Cursor& cursor = document_.cursor();
        const auto trace = document_.trace();
        Fields now =
            trace ? inspect::state_fields(*trace, cursor.event, document_.state()->find_body(cursor.mover)) : Fields{};
        if (std::exchange(mover_, cursor.mover) == cursor.mover) {
            inspect::mark_changes(now, shown_);
        }
        set_fields(now);
        shown_ = std::move(now);
    }

    Document& document_;
    Fields shown_;
    ObjectId mover_;
};

} // namespace

void add_state_panel(Workspace& workspace) {
    workspace.panels().add({.id = "state",
                            .title = "State",
                            .area = PanelArea::Right,
                            .order = 20,
                            .key = 'E',
                            .tooltip = "The sweep's variables at the cursor, with those that just changed marked."},
                           new StatePanel(workspace));
}

} // namespace sweepscope::ui
