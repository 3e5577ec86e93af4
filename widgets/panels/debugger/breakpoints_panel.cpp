#include "core/tools/explain/breakpoints.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/icons.h"
#include "widgets/model/jobs.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/debugger/breakpoint_menu.h"
#include "widgets/panels/debugger/install.h"

#include <QListWidget>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace sweepscope::ui {
namespace {

void run_to(Workspace& workspace, const std::vector<Breakpoint>& breakpoints, Direction direction) {
    Document& document = workspace.document();
    if (!document.run()) {
        return;
    }
    workspace.jobs().start(
        {.title = "Running to a breakpoint", .key = "debug.run", .owner = &workspace, .lasts = Lasts::Document},
        [run = document.run(), breakpoints, from = document.wanted_cursor(), direction](Progress& progress) {
            return explain::find_stop(*run, breakpoints, from, direction, &progress);
        },
        [&workspace, breakpoints, direction](const std::optional<explain::Stop>& stop) {
            Breakpoint met = breakpoints[stop ? stop->breakpoint : 0];
            met.actor = {};
            const QString condition = to_qt(explain::describe(met, *workspace.document().trace()));
            if (stop) {
                workspace.document().set_cursor(stop->cursor);
                workspace.notify(QString("Tick %1: ").arg(stop->cursor.tick) + condition + ".");
            } else {
                workspace.notify((direction == Direction::Forwards ? "No later stop for: " : "No earlier stop for: ") +
                                 (breakpoints.size() == 1 ? condition : "any breakpoint") + ".");
            }
        });
}

void run_to_hit(Workspace& workspace, Direction direction) {
    run_to(workspace, {{.on = BreakOn::Hit, .actor = workspace.document().wanted_cursor().mover}}, direction);
}

void run_to_breakpoint(Workspace& workspace, Direction direction) {
    const std::vector<Breakpoint>& breakpoints = workspace.document().scenario().breakpoints;
    if (std::ranges::any_of(breakpoints, &Breakpoint::enabled)) {
        run_to(workspace, breakpoints, direction);
    } else {
        run_to_hit(workspace, direction);
    }
}

class BreakpointsPanel : public QWidget {
public:
    explicit BreakpointsPanel(Workspace& workspace)
        : workspace_(workspace), document_(workspace.document()), list_(new QListWidget),
          add_button_(menu_button("Add", "Add a breakpoint.", new QMenu(this))) {
        QMenu* menu = add_button_->menu();
        connect(menu, &QMenu::aboutToShow, this, [this, menu] {
            fill_breakpoint_menu(*menu, document_.selection(), document_.trace() ? *document_.trace() : Trace{},
                                 [this](const Breakpoint& point) { workspace_.attempt([&] { add(point); }); });
        });
        add_button_->setIcon(icon("plus-lg"));
        add_button_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

        QToolBar* bar = panel_toolbar();
        bar->addWidget(add_button_);
        QAction* remove = bar->addAction(icon("trash"), "Remove", this, [this] { remove_current(); });
        bar->addAction(workspace.actions().find("debug.run_backwards"));
        bar->addAction(workspace.actions().find("debug.run"));
        list_->setWordWrap(true);
        enable_copying(list_);
        list_->addAction(remove);
        list_->addAction("For Every Mover", this,
                         [this] { change_current([](Breakpoint& point) { point.actor = {}; }); });
        show_hint_when_empty(list_, "Add a breakpoint, or select something and press F9. F5 runs to the next one, and "
                                    "Ctrl+F5 back to the last.");
        QVBoxLayout* layout = panel_layout(this);
        layout->addWidget(bar);
        layout->addWidget(list_);

        const auto refresh = workspace.panels().when_in_front("breakpoints", [this] { this->refresh(); });
        connect(&document_, &Document::scenario_changed, this, refresh);
        connect(&document_, &Document::run_changed, this, refresh);
        connect(list_, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
            list_->setCurrentItem(item);
            change_current([item](Breakpoint& point) { point.enabled = item->checkState() == Qt::Checked; });
        });
    }

    void show_add_menu() { add_button_->menu()->popup(add_button_->mapToGlobal(add_button_->rect().bottomLeft())); }

    void toggle_on_selection() {
        const std::optional<Breakpoint> point = breakpoint_on(document_.selection());
        if (!point) {
            workspace_.notify("Select an object, a polygon or a cell to break on.");
            return;
        }
        const auto same = [&](const Breakpoint& other) {
            return other.on == point->on && other.element == point->element;
        };
        if (std::ranges::any_of(document_.scenario().breakpoints, same)) {
            edit("Remove Breakpoint", [&](std::vector<Breakpoint>& points) { std::erase_if(points, same); });
        } else {
            add(*point);
        }
        workspace_.panels().reveal("breakpoints");
    }

private:
    /// Unlike other edits this changes no tick, so the cursor keeps its event.
    void edit(const QString& name, const std::function<void(std::vector<Breakpoint>&)>& change) {
        const Cursor cursor = document_.wanted_cursor();
        document_.edit(name, [&change](Scenario& scenario) { change(scenario.breakpoints); });
        document_.set_cursor(cursor);
    }

    void add(Breakpoint point) {
        if (document_.run() && document_.run()->tracks().size() > 1) {
            point.actor = document_.wanted_cursor().mover;
        }
        edit("Add Breakpoint", [&point](std::vector<Breakpoint>& points) {
            if (std::ranges::count(points, point) == 0) {
                points.push_back(point);
            }
        });
    }

    bool has_current() const {
        return list_->currentRow() >= 0 && list_->currentRow() < std::ssize(document_.scenario().breakpoints);
    }

    void remove_current() {
        if (has_current()) {
            edit("Remove Breakpoint", [this](auto& points) { points.erase(points.begin() + list_->currentRow()); });
        }
    }

    void change_current(const std::function<void(Breakpoint&)>& change) {
        if (has_current()) {
            edit("Change Breakpoint", [&](auto& points) { change(*(points.begin() + list_->currentRow())); });
        }
    }

    void refresh() {
        const QSignalBlocker quiet(list_);
        const int row = list_->currentRow();
        list_->clear();
        for (const Breakpoint& point : document_.scenario().breakpoints) {
            auto* item = new QListWidgetItem(to_qt(explain::describe(point, *document_.trace())), list_);
            item->setCheckState(point.enabled ? Qt::Checked : Qt::Unchecked);
        }
        list_->setCurrentRow(std::min(std::max(row, 0), list_->count() - 1));
    }

    Workspace& workspace_;
    Document& document_;
    QListWidget* list_;
    QToolButton* add_button_;
};

void add_run_actions(Workspace& workspace) {
    const MenuGroup menu{workspace.actions(), Menu::Debug, 10};
    menu.add({.id = "debug.run_backwards",
              .text = "Run Backwards to Breakpoint",
              .shortcut = "Ctrl+F5",
              .tooltip = "Run back to the last breakpoint, or with none, to the last hit.",
              .icon = "rewind-fill",
              .toolbar = Toolbar::Main},
             [&workspace] { run_to_breakpoint(workspace, Direction::Backwards); });
    menu.add({.id = "debug.run",
              .text = "Run to Breakpoint",
              .shortcut = "F5",
              .tooltip = "Run on to the next breakpoint, or with none, to the next hit.",
              .icon = "fast-forward-fill",
              .toolbar = Toolbar::Main},
             [&workspace] { run_to_breakpoint(workspace, Direction::Forwards); });
    menu.add({.id = "debug.next_hit",
              .text = "Next Hit",
              .shortcut = "F6",
              .tooltip = "Run on until this mover meets something."},
             [&workspace] { run_to_hit(workspace, Direction::Forwards); });
    menu.add({.id = "debug.previous_hit",
              .text = "Previous Hit",
              .shortcut = "Ctrl+F6",
              .tooltip = "Run back to when this mover last met something."},
             [&workspace] { run_to_hit(workspace, Direction::Backwards); });
}

} // namespace

void add_breakpoints_panel(Workspace& workspace) {
    add_run_actions(workspace);
    auto* panel = new BreakpointsPanel(workspace);
    workspace.panels().add({.id = "breakpoints",
                            .title = "Breakpoints",
                            .area = PanelArea::Right,
                            .order = 40,
                            .key = 'X',
                            .tooltip = "The conditions that F5 runs to. They are saved with the scenario."},
                           panel);
    const MenuGroup menu{workspace.actions(), Menu::Debug, 15};
    menu.add({.id = "debug.toggle_breakpoint",
              .text = "Toggle Breakpoint on Selection",
              .shortcut = "F9",
              .tooltip = "Break on a hit on the selected object or polygon, or on entering the selected cell.",
              .icon = "record-circle"},
             [panel] { panel->toggle_on_selection(); });
    menu.add({.id = "debug.add_breakpoint",
              .text = "Add Breakpoint...",
              .shortcut = "Shift+F9",
              .tooltip = "Choose a result, a call, a hit or a change of state to break on."},
             [&workspace, panel] {
                 workspace.panels().reveal("breakpoints");
                 panel->show_add_menu();
             });
}

} // namespace sweepscope::ui
