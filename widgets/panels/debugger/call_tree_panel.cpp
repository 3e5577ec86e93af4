#include "widgets/model/actions.h"
#include "widgets/model/call_tree_view.h"
#include "widgets/model/document.h"
#include "widgets/model/panels.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/debugger/install.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMainWindow>
#include <QToolBar>
#include <QVBoxLayout>

namespace sweepscope::ui {
namespace {

class CallTreePanel : public QWidget {
public:
    explicit CallTreePanel(Workspace& workspace)
        : tree_(new CallTreeView(workspace)), search_(filter_box("Search calls, ids and results (Ctrl+F)")),
          filter_(new QComboBox) {
        filter_->addItems({"Everything", "Only what mattered", "Only results that are not OK", "Only calls"});
        filter_->setToolTip("Which rows are shown.");
        QToolBar* bar = panel_toolbar();
        bar->addWidget(search_);
        bar->addWidget(filter_);
        QVBoxLayout* layout = panel_layout(this);
        layout->addWidget(bar);
        layout->addWidget(tree_);

        const auto refresh = workspace.panels().when_in_front("call_tree", [this] { this->refresh(); });
        connect(&workspace.document(), &Document::cursor_changed, this, refresh);
        connect(search_, &QLineEdit::textChanged, this, refresh);
        connect(search_, &QLineEdit::returnPressed, this, [this] { tree_->setFocus(); });
        connect(filter_, &QComboBox::currentIndexChanged, this, refresh);
        tree_->drive_cursor();
    }

    void begin_search() {
        search_->setFocus();
        search_->selectAll();
    }

private:
    void refresh() {
        tree_->show_document(static_cast<CallFilter>(filter_->currentIndex()), search_->text().trimmed());
    }

    CallTreeView* tree_;
    QLineEdit* search_;
    QComboBox* filter_;
};

} // namespace

void add_call_tree_panel(Workspace& workspace) {
    auto* panel = new CallTreePanel(workspace);
    workspace.panels().add({.id = "call_tree",
                            .title = "Call tree",
                            .area = PanelArea::Bottom,
                            .order = 20,
                            .key = 'V',
                            .tooltip = "Every call of the sweep at the cursor, by retail's names, with its result.",
                            .height = 230},
                           panel);
    const MenuGroup menu{workspace.actions(), Menu::Debug, 30};
    menu.add({.id = "debug.search_calls",
              .text = "Search the Call Tree",
              .shortcut = "Ctrl+F",
              .tooltip = "Show only the calls that hold some text."},
             [&workspace, panel] {
                 workspace.panels().reveal("call_tree");
                 panel->begin_search();
             });
    menu.add_toggle({.id = "debug.show_check_pos",
                     .text = "Show check_pos in the Call Tree",
                     .shortcut = "Ctrl+J, P",
                     .tooltip = "Give each call the trial position with which it returns."},
                    [&workspace](bool shown) {
                        for (CallTreeView* tree : workspace.window().findChildren<CallTreeView*>()) {
                            tree->show_check_pos(shown);
                        }
                    });
}

} // namespace sweepscope::ui
