#include "app/window/layouts.h"

#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/panels.h"
#include "widgets/model/workspace.h"

#include <QActionGroup>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace sweepscope::ui {
namespace {

struct LayoutSpec {
    ActionSpec action;
    /// Empty if it is not stored.
    QString setting;
    Arrangement arrangement;
};

LayoutSpec start_layout() {
    return {.action = {.id = "layout.start",
                       .text = "First Screen",
                       .shortcut = "Alt+Home",
                       .tooltip = "Choose a job, a recent file or an example. What is open stays open.",
                       .icon = "home"}};
}

LayoutSpec debug_layout() {
    return {{.id = "layout.debug",
             .text = "Debug Layout",
             .shortcut = "Alt+1",
             .tooltip = "The panels for setting up a scenario and stepping through its sweeps."},
            "window/layout",
            {{{PanelArea::Left, {"scenario", "outline"}},
              {PanelArea::LeftLower, {"properties", "rules", "layers"}},
              {PanelArea::Right, {"why", "state", "why_not"}},
              {PanelArea::RightLower, {"inspector", "shadows", "bsp", "contacts"}},
              {PanelArea::Bottom, {"timeline", "call_tree", "plots"}}},
             {.left = {15, 190, 300}, .right = {21, 260, 420}, .bottom = {30, 80, 300}}}};
}

LayoutSpec diagnose_layout() {
    return {{.id = "layout.diagnose",
             .text = "Diagnose Layout",
             .shortcut = "Alt+2",
             .tooltip = "The panels for a capture or a log: its causes, its records, their calls and Why."},
            "window/diagnoseLayout",
            {{{PanelArea::Left, {"causes", "rules", "layers"}},
              {PanelArea::Right, {"why", "state", "why_not", "inspector"}},
              {PanelArea::Bottom, {"capture", "compare"}}},
             {.left = {24, 260, 460}, .right = {22, 260, 420}, .bottom = {34, 180, 380}, .view_keeps_half = false}}};
}

LayoutSpec level_layout() {
    return {{.id = "layout.level",
             .text = "Level Layout",
             .shortcut = "Alt+3",
             .tooltip = "The panels for looking round a level, and for checking it and its spawns."},
            "window/levelLayout",
            {{{PanelArea::Left, {"outline", "spawns", "layers", "scenario"}},
              {PanelArea::Right, {"inspector", "properties"}},
              {PanelArea::RightLower, {"why", "shadows", "registration"}},
              {PanelArea::Bottom, {"findings", "map", "timeline"}}},
             {.left = {17, 232, 340}, .right = {21, 260, 420}, .bottom = {0, 78, 78}}}};
}

const std::map<Layout, LayoutSpec>& layout_specs() {
    static const std::map<Layout, LayoutSpec> specs{{Layout::Start, start_layout()},
                                                    {Layout::Debug, debug_layout()},
                                                    {Layout::Diagnose, diagnose_layout()},
                                                    {Layout::Level, level_layout()}};
    return specs;
}

/// A placement probe asks about the level. Every other actor moves.
bool has_motion(const Scenario& scenario) {
    const auto moves = [](const Probe& probe) { return !std::holds_alternative<PlacementProbe>(probe.kind); };
    return !scenario.movers.empty() || std::ranges::any_of(scenario.probes, moves);
}

} // namespace

Layouts::Layouts(Workspace& workspace) : workspace_(workspace), buttons_(new QToolBar) {
    buttons_->setObjectName("layout_buttons");
    buttons_->setIconSize({16, 16});
    buttons_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    add_actions();
    connect(&workspace.panels(), &Panels::layout_wanted, this, &Layouts::use);
    connect(&workspace.panels(), &Panels::about_to_reveal, this, &Layouts::leave_start);
    connect(&workspace.document(), &Document::opened, this, &Layouts::follow_opening);
    // Queued, since an edit comes in the middle of a click, and only a later signal tells it from another document.
    connect(&workspace.document(), &Document::scenario_changed, this, &Layouts::follow_edit, Qt::QueuedConnection);
}

void Layouts::add_actions() {
    const MenuGroup choices{workspace_.actions(), Menu::Window, 5};
    auto* group = new QActionGroup(this);
    for (const auto& [layout, spec] : layout_specs()) {
        ActionSpec wanted = spec.action;
        wanted.checkable = true;
        QAction* action = choices.add(wanted, [this, chosen = layout] { use(chosen); });
        actions_[layout] = group->addAction(action);
        buttons_->addAction(action);
        // The menu and the palette keep the whole name.
        auto* button = qobject_cast<QToolButton*>(buttons_->widgetForAction(action));
        const auto shorten = [button, name = wanted.text.section(' ', 0, 0)] { button->setText(name); };
        connect(action, &QAction::changed, button, shorten);
        shorten();
    }
    const MenuGroup menu{workspace_.actions(), Menu::Window, 80};
    menu.add({.id = "window.reset_layout",
              .text = "Reset Layout",
              .shortcut = "Ctrl+W, 0",
              .tooltip = "Put the panels of this layout back where they were at the first start."},
             [this] {
                 states_.erase(current_);
                 arrange();
             });
}

void Layouts::use(Layout layout) {
    if (layout == current_) {
        return;
    }
    if (current_ != Layout::Start) {
        states_[current_] = workspace_.panels().state();
        before_start_ = current_;
    }
    current_ = layout;
    arrange();
}

void Layouts::leave_start() {
    if (current_ == Layout::Start) {
        use(before_start_);
    }
}

void Layouts::arrange() {
    actions_.at(current_)->setChecked(true);
    emit changing(current_);
    workspace_.panels().arrange(layout_specs().at(current_).arrangement, states_[current_]);
}

void Layouts::begin_afresh() {
    states_.clear();
    arrange();
}

void Layouts::begin_as_stored() {
    for (const auto& [layout, spec] : layout_specs()) {
        if (!spec.setting.isEmpty()) {
            states_[layout] = QSettings().value(spec.setting).toByteArray();
        }
    }
    arrange();
}

void Layouts::store() {
    if (current_ != Layout::Start) {
        states_[current_] = workspace_.panels().state();
    }
    for (const auto& [layout, state] : states_) {
        if (!state.isEmpty()) {
            QSettings().setValue(layout_specs().at(layout).setting, state);
        }
    }
}

void Layouts::follow_opening() {
    const Document& document = workspace_.document();
    const Scenario& scenario = document.scenario();
    had_motion_ = has_motion(scenario);
    if (document.keeps_layout()) {
        leave_start();
    } else {
        use(scenario.movers.empty() && scenario.probes.empty() ? Layout::Level : Layout::Debug);
    }
}

// The first mover that is put into a level turns the job into debugging.
void Layouts::follow_edit() {
    const bool moves = has_motion(workspace_.document().scenario());
    if (!std::exchange(had_motion_, moves) && moves && current_ == Layout::Level) {
        use(Layout::Debug);
    }
}

} // namespace sweepscope::ui
