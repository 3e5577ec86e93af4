#include "core/engine/rules/deviations.h"
#include "core/tools/captures/what_if_run.h"
#include "core/tools/draw/mover_shapes.h"
#include "core/tools/draw/other_run_overlay.h"
#include "core/tools/draw/shapes.h"
#include "core/tools/draw/sweep_overlay.h"
#include "core/tools/explain/phrases.h"
#include "core/tools/explain/run_comparison.h"
#include "core/tools/explain/server_comparison.h"
#include "widgets/model/actions.h"
#include "widgets/model/call_tree_view.h"
#include "widgets/model/colors.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/links.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/recorded_side.h"
#include "widgets/model/sentence_page.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/debugger/install.h"
#include "widgets/panels/debugger/recorded_path_page.h"
#include "widgets/panels/debugger/recorded_rows.h"
#include "widgets/panels/debugger/what_if_menu.h"
#include "widgets/viewport/viewport.h"

#include <QGridLayout>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace sweepscope::ui {
namespace {

constexpr const char* parting_job = "debug.first_parting";
constexpr const char* what_if_job = "debug.what_if";

/// The path of a lone sweep, and the mover at its end.
draw::Overlay what_if_overlay(const Trace& forced) {
    const TracedSweep& sweep = forced.sweeps.front();
    draw::Overlay overlay{sweep.from().cell.landblock()};
    if (!sweep.result) {
        return overlay;
    }
    std::vector<Vec3> path{sweep.from().frame.origin};
    for (const EventIndex step : sweep.sub_steps) {
        path.push_back(forced.state_at(forced.events[step].partner).path.curr_pos.origin_in(overlay.landblock));
    }
    draw::add_polyline(overlay, path, {colors::selection, 2});
    const Frame end(sweep.result->position.origin_in(overlay.landblock), sweep.result->position.frame.rotation());
    const Sphere head =
        draw::add_mover(overlay, sweep.mover(), {sweep.from().cell, end}, {colors::selection, 0.1f, 1.5f});
    draw::add_label(overlay, head.center, "What if", colors::selection);
    return overlay;
}

class ComparePanel : public QWidget {
public:
    ComparePanel(Workspace& workspace, Viewport& viewport)
        : workspace_(workspace), document_(workspace.document()), viewport_(viewport), sentence_(link_label(workspace)),
          first_name_(new QLabel), choose_(menu_button({}, "The rules of the second run.", rules_menu())),
          trees_{new CallTreeView(workspace), new CallTreeView(workspace)}, recorded_rows_(new RecordedRows(workspace)),
          request_refresh_(workspace.panels().when_in_front("compare", [this] { refresh(); })),
          paths_(new RecordedPathPage(workspace, viewport, request_refresh_)) {
        lay_out();
        connect(&document_, &Document::comparison_changed, this, &ComparePanel::find_parting);
        connect(&document_, &Document::opened, this, [this] {
            goes_to_parting_ = false;
            // The second run went with the last document. A record brings its own other side.
            if (paths_->has_paths()) {
                workspace_.panels().reveal("compare");
            } else if (!workspace_.recorded()) {
                workspace_.panels().hide("compare");
            }
        });
        connect(&workspace, &Workspace::recorded_changed, this, request_refresh_);
        connect(&document_, &Document::trace_changed, this, [this] {
            other_event_ = no_event;
            drop_what_if();
        });
        connect(&document_, &Document::cursor_changed, this,
                [this] { workspace_.attempt([this] { draw_other_run(); }); });
        connect(&document_, &Document::cursor_changed, this, request_refresh_);
        trees_[0]->drive_cursor();
        connect(trees_[1], &CallTreeView::chosen, this, [this](EventIndex event) {
            other_event_ = event;
            trees_[1]->show_cursor(event);
            draw_other_run();
        });
    }

    void compare_with(const Rules& rules) {
        drop_what_if();
        workspace_.panels().reveal("compare");
        const bool is_new = document_.comparison_rules() != rules;
        document_.set_comparison_rules(rules);
        goes_to_parting_ = true;
        if (!is_new) {
            go_to_parting();
        }
    }

    /// It is forced on the sweep at the cursor, and takes the place of any second run.
    void try_what_if(const what_if::WhatIf& change) {
        if (!document_.trace() || document_.trace()->sweeps.empty()) {
            fail("There is no sweep here to change.");
        }
        workspace_.jobs().start(
            {.key = what_if_job, .owner = this, .lasts = Lasts::Document},
            [world = document_.world(), trace = document_.trace(), event = document_.cursor().event, change,
             side = workspace_.recorded()](Progress&) {
                return captures::run_what_if(*world, *trace,
                                             event == no_event ? trace->sweeps.front() : trace->sweep_at(event), change,
                                             side ? side->answer : std::nullopt);
            },
            [this](captures::WhatIfRun run) {
                what_if_ = std::make_shared<captures::WhatIfRun>(std::move(run));
                other_event_ = no_event;
                workspace_.panels().reveal("compare");
                draw_other_run();
                request_refresh_();
            });
    }

    void stop_comparing() {
        what_if_ ? drop_what_if() : document_.set_comparison_rules(std::nullopt);
        draw_other_run();
    }

    /// A scenario that already has its bug on is compared with retail.
    void show_the_bug() {
        const Scenario& scenario = document_.scenario();
        if (scenario.bug.empty()) {
            workspace_.notify("This scenario names no bug. Choose the rules to compare it with.");
            choose_rules();
            return;
        }
        const Rules buggy = with_deviation(scenario.rules, scenario.bug);
        compare_with(buggy == scenario.rules ? Rules{} : buggy);
    }

    void choose_rules() {
        workspace_.panels().reveal("compare");
        choose_->menu()->popup(choose_->mapToGlobal(choose_->rect().bottomLeft()));
    }

    void go_to_parting() {
        workspace_.panels().reveal("compare");
        goes_to_parting_ = workspace_.jobs().is_running(parting_job);
        if (what_if_) {
            document_.set_event(what_if_->parting[0]);
        } else if (parting_) {
            document_.set_cursor({parting_->tick(), parting_->actor(), parting_->parting.events[0]});
        } else if (!document_.comparison_rules() && paths_->has_paths()) {
            paths_->go_to_parting();
        }
        marked_trace_ = nullptr;
        request_refresh_();
    }

    void show_recorded_paths() {
        drop_what_if();
        document_.set_comparison_rules(std::nullopt);
        workspace_.panels().reveal("compare");
        paths_->go_to_parting();
    }

    void swap_rules() {
        if (const std::optional<Rules> other = document_.comparison_rules()) {
            const Rules own = document_.scenario().rules;
            document_.edit("Swap Rules", [&other](Scenario& scenario) { scenario.rules = *other; });
            document_.set_comparison_rules(own);
        }
    }

    void add_button(QAction* action) { other_bar_->addAction(action); }

private:
    void lay_out() {
        choose_->setStyleSheet(QString("color: %1").arg(to_qcolor(colors::other_run).name()));
        first_name_->setTextFormat(Qt::PlainText);
        first_name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        first_name_->setIndent(6);
        sentence_->setMargin(4);
        other_bar_->addWidget(choose_);
        other_bar_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(0, 0, 0, 0);
        grid->setSpacing(2);
        grid->addWidget(sentence_, 0, 0, 1, 2);
        grid->addWidget(first_name_, 1, 0);
        grid->addWidget(other_bar_, 1, 1);
        for (int side = 0; side < 2; ++side) {
            grid->addWidget(trees_[static_cast<std::size_t>(side)], 2, side);
            grid->setColumnStretch(side, 1);
        }
        grid->addWidget(recorded_rows_, 2, 0, 1, 2);
        grid->addWidget(paths_, 2, 0, 1, 2);
        grid->setRowStretch(2, 1);
    }

    /// A switch or a preset goes on top of the scenario's own rules.
    QMenu* rules_menu() {
        auto* menu = new QMenu(this);
        menu->setToolTipsVisible(true);
        menu->addAction("retail", this, [this] { compare_with({}); });
        const auto offer = [this](QMenu* in, std::string_view name, std::string_view help) {
            in->addAction(to_qt(name), this, [this, name] {
                  compare_with(with_deviation(document_.scenario().rules, name));
              })->setToolTip(plain_tooltip(to_qt(help)));
        };
        menu->addSeparator();
        for (const Preset& preset : presets()) {
            offer(menu, preset.name, preset.summary);
        }
        menu->addSeparator();
        for (const Named<Seam>& seam : names_of(Seam{})) {
            QMenu* group = menu->addMenu(to_qt(seam.name));
            group->setToolTipsVisible(true);
            for (const Deviation& deviation : deviations()) {
                if (deviation.seam == seam.value) {
                    offer(group, deviation.name, deviation.symptom);
                }
            }
        }
        return menu;
    }

    void drop_what_if() {
        workspace_.jobs().cancel(what_if_job);
        what_if_.reset();
        request_refresh_();
    }

    std::shared_ptr<const Trace> other_trace() const {
        return what_if_ ? std::shared_ptr<const Trace>(what_if_, &what_if_->forced) : document_.comparison_trace();
    }

    void find_parting() {
        drop_what_if();
        parting_.reset();
        is_compared_ = false;
        request_refresh_();
        if (!document_.comparison_run()) {
            workspace_.jobs().cancel(parting_job);
            return;
        }
        workspace_.jobs().start(
            {.key = parting_job, .owner = this, .gave_up = request_refresh_},
            [first = document_.run(), second = document_.comparison_run()](Progress& progress) {
                return explain::first_parting(*first, *second, &progress);
            },
            [this](std::optional<explain::RunParting> parting) {
                parting_ = std::move(parting);
                is_compared_ = true;
                marked_trace_ = nullptr;
                request_refresh_();
                if (goes_to_parting_) {
                    go_to_parting();
                    goes_to_parting_ = false;
                }
            });
    }

    QString parting_html() const {
        if (what_if_) {
            return "<b>" + sentence_html(what_if_->question) + "</b> " + sentence_html(what_if_->answer);
        }
        if (!document_.comparison_run()) {
            return dim_html(
                "Choose other rules, and the scenario is run under both, with the first difference marked.");
        }
        if (!is_compared_) {
            return workspace_.jobs().is_running(parting_job) ? "Comparing..." : "The runs could not be compared.";
        }
        if (!parting_) {
            return text_html(to_qt(explain::sameness_text(*document_.run(), *document_.comparison_run())));
        }
        const std::size_t sub_step = parting_->parting.sub_step;
        // A capture's record is a run of one tick, whose number is not the capture's.
        const bool is_one_tick = document_.run()->first_tick() == document_.run()->last_tick();
        const QString tick = QString("Tick %1").arg(parting_->tick());
        const QString step = is_one_tick ? "Sub-step %1" : tick + ", sub-step %1";
        const QString where = sub_step > 0 ? step.arg(sub_step) : tick;
        const std::string_view note =
            explain::rubber_banding_note(*document_.run(), *document_.comparison_run(), parting_->actor());
        return "<b>" + link_html("action:debug.first_difference", where) + ".</b> " +
               sentence_html(explain::Sentence(parting_->parting.sentence).then(std::string(note)));
    }

    void refresh() {
        const auto other = document_.comparison_run();
        const auto recorded = other || what_if_ ? nullptr : workspace_.recorded();
        const bool shows_record = recorded && recorded->answer;
        recorded_rows_->setVisible(shows_record);
        const bool shows_paths = !other && !what_if_ && !shows_record && paths_->has_paths();
        paths_->setVisible(shows_paths);
        sentence_->setVisible(!shows_record && !shows_paths);
        for (CallTreeView* tree : trees_) {
            tree->setVisible(!shows_record && !shows_paths);
        }
        sentence_->setText(parting_html());
        first_name_->setText(to_qt(explain::rules_name(document_.scenario().rules)));
        choose_->setText(other ? plain_menu_text(to_qt(explain::rules_name(other->scenario().rules)))
                               : "Compare with...");
        if (shows_paths) {
            first_name_->setText(first_name_->text() + ", beside the recorded paths");
            paths_->refresh();
            return;
        }
        if (shows_record) {
            first_name_->setText(recorded->answer->calls ? "" : R"(Log "steps" and "calls" to compare call by call.)");
            recorded_rows_->show_record(recorded, document_.trace());
            return;
        }
        if (what_if_) {
            choose_->setText("What if");
        }
        const std::array traces{document_.trace(), other_trace()};
        const bool at_parting =
            parting_ && parting_->tick() == document_.cursor().tick && parting_->actor() == document_.cursor().mover;
        const bool is_new = std::exchange(marked_trace_, traces[1]) != traces[1];
        for (std::size_t side = 0; side < 2; ++side) {
            trees_[side]->show_trace(traces[side]);
            if (is_new && (what_if_ || at_parting)) {
                trees_[side]->mark(what_if_ ? what_if_->parting[side] : parting_->parting.events[side]);
            }
        }
        trees_[0]->show_cursor(document_.cursor().event);
    }

    void draw_other_run() {
        const auto other = document_.comparison_run();
        draw::Overlay overlay;
        if (what_if_) {
            overlay = what_if_overlay(what_if_->forced);
            if (other_event_ != no_event) {
                overlay.append(
                    draw::other_sweep_overlay(what_if_->forced, *document_.view(), other_event_, colors::selection));
            }
        } else if (other) {
            overlay =
                draw::other_run_overlay(*document_.run(), *other, document_.cursor().tick, document_.cursor().mover);
            WorldView view(other->world(), other->scenario().rules);
            overlay.append(
                draw::other_sweep_overlay(*document_.comparison_trace(), view, other_event_, colors::other_run));
        }
        viewport_.set_overlay("comparison", std::move(overlay));
    }

    Workspace& workspace_;
    Document& document_;
    Viewport& viewport_;
    QLabel* sentence_;
    QLabel* first_name_;
    QToolButton* choose_;
    QToolBar* other_bar_ = panel_toolbar();
    std::array<CallTreeView*, 2> trees_;
    RecordedRows* recorded_rows_;
    std::function<void()> request_refresh_;
    RecordedPathPage* paths_;
    std::optional<explain::RunParting> parting_;
    std::shared_ptr<const captures::WhatIfRun> what_if_;
    /// The trees are marked once for each trace, so that they do not scroll back while the user reads them.
    std::shared_ptr<const Trace> marked_trace_;
    EventIndex other_event_ = no_event;
    bool goes_to_parting_ = false;
    bool is_compared_ = false;
};

void add_what_ifs(Workspace& workspace, const MenuGroup& menu, ComparePanel& panel) {
    menu.add({.id = "debug.what_if",
              .text = "What If...",
              .shortcut = "Ctrl+J, I",
              .tooltip = "Force the call or polygon test at the cursor to go otherwise, and compare the two sweeps."},
             [&workspace, &panel] {
                 ask_what_if(workspace, [&workspace, &panel](const what_if::WhatIf& change) {
                     workspace.attempt([&] { panel.try_what_if(change); });
                 });
             });
    workspace.add_link_handler("try", [&workspace, &panel](const QString& /*target*/) {
        if (!workspace.recorded() || !workspace.recorded()->suspected) {
            fail("Select one of the cause's records first.");
        }
        panel.try_what_if(*workspace.recorded()->suspected);
    });
}

} // namespace

void add_compare_panel(Workspace& workspace, Viewport& viewport) {
    auto* panel = new ComparePanel(workspace, viewport);
    workspace.panels().add(
        {.id = "compare",
         .title = "Compare",
         .area = PanelArea::Bottom,
         .order = 40,
         .key = 'D',
         .tooltip = "Retail beside other rules, a what-if, a record or a recorded path, and where they part.",
         .height = 280},
        panel);
    const MenuGroup menu{workspace.actions(), Menu::Debug, 50};
    menu.add({.id = "debug.show_bug",
              .text = "Show the Bug",
              .shortcut = "F3",
              .tooltip = "Run this example under the bug that it is about, beside retail, and go to where they part.",
              .icon = "bug",
              .toolbar = Toolbar::Main},
             [panel] { panel->show_the_bug(); });
    menu.add({.id = "debug.compare",
              .text = "Compare with Other Rules...",
              .shortcut = "Shift+F3",
              .tooltip = "Run the scenario under a second set of rules."},
             [panel] { panel->choose_rules(); });
    panel->add_button(menu.add({.id = "debug.first_difference",
                                .text = "Go to the First Difference",
                                .shortcut = "F4",
                                .tooltip = "Go to the first tick, sub-step and call at which the two runs part.",
                                .icon = "bullseye"},
                               [panel] { panel->go_to_parting(); }));
    panel->add_button(menu.add({.id = "debug.swap_rules",
                                .text = "Swap the Two Runs",
                                .shortcut = "Shift+F4",
                                .tooltip = "Give the scenario the other rules, so that every panel shows that run.",
                                .icon = "arrow-left-right"},
                               [panel] { panel->swap_rules(); }));
    panel->add_button(menu.add({.id = "debug.stop_comparing",
                                .text = "Stop Comparing",
                                .shortcut = "Ctrl+Shift+F3",
                                .tooltip = "Drop the second run, or the what-if.",
                                .icon = "x-lg"},
                               [panel] { panel->stop_comparing(); }));
    add_what_ifs(workspace, menu, *panel);
    add_recorded_path_actions(workspace, [panel] { panel->show_recorded_paths(); });
}

} // namespace sweepscope::ui
