#include "core/tools/explain/call_help.h"
#include "core/tools/explain/event_text.h"
#include "core/tools/explain/phrases.h"
#include "core/tools/explain/result_note.h"
#include "widgets/model/actions.h"
#include "widgets/model/colors.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/links.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/recorded_side.h"
#include "widgets/model/sentence_page.h"
#include "widgets/model/theme.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/debugger/install.h"

namespace sweepscope::ui {
namespace {

/// The sub-steps listed either side of the cursor's.
constexpr std::size_t sub_step_reach = 40;

QString explanation_html(const explain::Explanation& told) {
    return headline_html(told.sentence, result_qcolor(told.result()));
}

QString cursor_html(const Trace& trace, EventIndex event) {
    const explain::EventText text = explain::event_text(trace, event);
    const TraceEvent& what = trace.events[event];
    QString html = dim_html("At the cursor: ") + "<b>" + text_html(to_qt(text.name)) + "</b>";
    if (const auto* entered = what.as<CallEntered>()) {
        html += " begins" + (text.detail.empty() ? "" : ", for " + sentence_html(text.detail)) + ". " +
                dim_html(text_html(to_qt(explain::help_for(entered->call))));
    } else if (what.as<CallReturned>()) {
        html += " returns" + (text.result.empty() ? "" : " " + text_html(to_qt(text.result))) + ".";
    } else {
        html += (text.detail.empty() ? "" : ": " + sentence_html(text.detail)) + ".";
    }
    return paragraph_html(html);
}

/// The cursor's own sub-step is never folded into its neighbours.
QString sub_steps_html(const Trace& trace, const TracedSweep& sweep, EventIndex cursor) {
    const std::size_t current = sweep.events.contains(cursor) ? sub_step_number(trace, cursor) : 0;
    const std::size_t begin = current > sub_step_reach ? current - sub_step_reach : 0;
    const std::size_t end = std::min(sweep.sub_steps.size(), begin + 2 * sub_step_reach);
    std::vector<std::pair<QString, QString>> rows;
    explain::Explanation folded;
    std::size_t first = 0;
    for (std::size_t number = begin + 1; number <= end; ++number) {
        const EventIndex entry = sweep.sub_steps[number - 1];
        explain::Explanation told = explain::explain_sub_step(trace, entry);
        if (!rows.empty() && told.sentence == folded.sentence && number != current && first != current) {
            rows.pop_back();
        } else {
            first = number;
            folded = std::move(told);
        }
        const EventRange range = trace.extent(sweep.sub_steps[first - 1]);
        const QString label = first == number ? QString::number(number) : QString("%1-%2").arg(first).arg(number);
        const QString link = link_html(event_link(range.contains(folded.event) ? folded.event : range.end - 1), label);
        rows.emplace_back(number == current ? "▸ " + link : link, explanation_html(folded));
    }
    const char* kind = sweep.is_placement() ? "Spots tried" : "Sub-steps";
    return paragraph_html(dim_html(QString("%1 (%2)").arg(kind).arg(sweep.sub_steps.size()))) + rows_html(rows);
}

/// The rules are named, since a capture's own engine or a second run may well have done something else.
QString subject_html(const Run& run, const Trace& trace) {
    const Element actor = Element::of(trace.actor);
    const QString tick = run.first_tick() == run.last_tick() ? "" : QString("Tick %1, ").arg(trace.tick);
    return paragraph_html(dim_html(tick) + link_html(element_link(actor), to_qt(trace.describe(actor))) +
                          dim_html(text_html(to_qt(", under " + explain::rules_name(run.scenario().rules)))));
}

/// What is missing could have stopped the mover, so it is said beside the explanation.
QString doubt_html(const Run& run) {
    const std::span<const Gap> gaps = run.coverage().gaps();
    if (gaps.empty()) {
        return {};
    }
    const std::string text =
        fmt::format("This run may be wrong, since the world lacks something: {}.{}", gaps.front().message,
                    gaps.size() > 1 ? " The Scenario panel lists the rest." : "");
    return paragraph_html(tinted_html(text_html_with_links(to_qt(text)), theme::changed));
}

/// Accounts for the timeline's colour where it is not the headline's.
QString result_note_html(const Document& document, const explain::Explanation& told) {
    const Sample* sample = document.cursor_sample();
    if (sample == nullptr || !sample->has(SampleFlag::Swept)) {
        return {};
    }
    const explain::Sentence note = explain::result_note(*document.trace(), told, sample->result);
    return note.empty()
               ? QString()
               : paragraph_html(tinted_html("■ ", result_qcolor(sample->result)) + dim_html(sentence_html(note)));
}

/// A chase camera sweeps on its own account, which somebody who is looking at its mover would not guess.
QString cameras_html(const Document& document) {
    QString html;
    for (const Probe& probe : document.run()->scenario().probes) {
        const auto* chase = std::get_if<ChaseCamera>(&probe.kind);
        const CameraState* camera =
            chase && chase->mover == document.cursor().mover ? document.state()->find_camera(probe.id) : nullptr;
        if (camera != nullptr && camera->view && camera->view->pulled_in > 0.005f) {
            html += paragraph_html(
                to_qt(fmt::format("Its camera is pulled in {}. ", explain::metres(camera->view->pulled_in))) +
                link_html(QString("mover:%1").arg(probe.id.value), "Why?"));
        }
    }
    return html;
}

QString next_moves_html(const Document& document, const explain::Explanation& told) {
    QStringList links;
    if (told.cause || told.event != no_event) {
        links << link_html("action:debug.go_to_cause", "Go to the call (F7)");
    } else if (document.run()->last_tick() > document.cursor().tick) {
        links << link_html("action:debug.next_hit", "Next hit (F6)");
    }
    if (document.run()->last_tick() > document.run()->first_tick()) {
        links << link_html("action:debug.explain_run", "Whole run");
    }
    links << link_html("action:file.export_repro", "Export");
    return paragraph_html(links.join(dim_html(" · ")));
}

class WhyPanel : public SentencePage {
public:
    explicit WhyPanel(Workspace& workspace)
        : SentencePage(workspace), workspace_(workspace), document_(workspace.document()),
          request_refresh_(workspace.panels().when_in_front("why", [this] { refresh(); })) {
        connect(&document_, &Document::cursor_changed, this, request_refresh_);
        connect(&workspace, &Workspace::recorded_changed, this, request_refresh_);
        connect(&document_, &Document::run_changed, this, [this] {
            workspace_.jobs().cancel(run_job);
            whole_run_.reset();
        });
    }

    void explain_whole_run() {
        if (!document_.cursor().mover) {
            return;
        }
        workspace_.jobs().start(
            {.title = "Explaining the run", .key = run_job, .owner = this},
            [run = document_.run(), mover = document_.cursor().mover](Progress& progress) {
                return explain::explain_run(*run, &progress, mover).at(0);
            },
            [this](explain::ActorReport report) {
                whole_run_ = std::move(report);
                request_refresh_();
            });
    }

private:
    static constexpr const char* run_job = "debug.explain_run";

    void refresh() {
        const auto trace = document_.trace();
        const auto recorded = workspace_.recorded();
        workspace_.panels().set_empty("why", !recorded && (!trace || !trace->actor));
        if (recorded && !recorded->answer) {
            show_html(recorded->account);
            return;
        }
        if (!trace || !trace->actor) {
            show_hint("This says what stopped a mover. Press P, and click where a player starts and where it goes.");
            return;
        }
        const EventIndex event = document_.cursor().event;
        const explain::Explanation told = explain::explain_trace(*trace);
        QString html = (recorded ? recorded->account + "<hr>" : "") + subject_html(*document_.run(), *trace) +
                       paragraph_html(explanation_html(told)) + doubt_html(*document_.run()) +
                       result_note_html(document_, told) + cameras_html(document_) + next_moves_html(document_, told);
        if (event != no_event) {
            html += cursor_html(*trace, event);
        }
        if (whole_run_ && whole_run_->actor == trace->actor) {
            html += paragraph_html(dim_html("The whole run, by tick")) + ranges_html(whole_run_->ranges);
        }
        for (const TracedSweep& sweep : trace->sweeps) {
            html += sweep.sub_steps.size() > 1 ? sub_steps_html(*trace, sweep, event) : "";
        }
        show_html(html);
    }

    Workspace& workspace_;
    Document& document_;
    std::function<void()> request_refresh_;
    std::optional<explain::ActorReport> whole_run_;
};

} // namespace

void add_why_panel(Workspace& workspace) {
    auto* panel = new WhyPanel(workspace);
    workspace.panels().add({.id = "why",
                            .title = "Why",
                            .area = PanelArea::Right,
                            .order = 10,
                            .key = 'W',
                            .tooltip = "What became of the mover in this tick and each of its sub-steps, in words."},
                           panel);
    const MenuGroup menu{workspace.actions(), Menu::Debug, 40};
    menu.add({.id = "debug.explain_run",
              .text = "Explain the Whole Run",
              .shortcut = "F2",
              .tooltip = "List what became of this mover in every tick, with like ticks folded."},
             [&workspace, panel] {
                 workspace.panels().reveal("why");
                 panel->explain_whole_run();
             });
}

} // namespace sweepscope::ui
