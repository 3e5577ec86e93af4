#include "widgets/model/actions.h"
#include "widgets/model/colors.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/links.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/sentence_page.h"
#include "widgets/model/theme.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/debugger/install.h"

namespace sweepscope::ui {
namespace {

QString cell_column_html(const char* title, Color colour, std::span<const CellId> cells,
                         std::span<const CellId> others) {
    QString html =
        QString("<td width='50%'><span style='color:%1'>■</span> ").arg(to_qcolor(colour).name()) + dim_html(title);
    for (const CellId cell : cells) {
        html += "<br>" + link_html(element_link(Element::of(cell)), to_qt(to_string(cell)));
        html += std::ranges::count(others, cell) > 0 ? " ✓" : "";
    }
    return html + (cells.empty() ? "<br>none" : "") + "</td>";
}

QString cell_lists_html(const explain::WhyNot& answer) {
    return "<table width='100%' style='margin-bottom:6px'><tr>" +
           cell_column_html("Searched", colors::searched_cell, answer.searched, answer.registered) +
           cell_column_html("Registered in", colors::registered_cell, answer.registered, answer.searched) +
           "</tr></table>";
}

class WhyNotPanel : public SentencePage {
public:
    explicit WhyNotPanel(Workspace& workspace)
        : SentencePage(workspace), workspace_(workspace), document_(workspace.document()),
          request_refresh_(workspace.panels().when_in_front("why_not", [this] { refresh(); })) {
        connect(&document_, &Document::cursor_changed, this, request_refresh_);
        connect(&document_, &Document::run_changed, this, [this] { forget_run(); });
        connect(&document_, &Document::opened, this, [this] { ask_about({}); });
        // Looking at a cell or a node that the answer names must not change the question.
        connect(&document_, &Document::selection_changed, this, [this] {
            const Element& selection = document_.selection();
            if (!is_following_link() && selection && selection != Element::of(document_.wanted_cursor().mover)) {
                ask_about(selection);
            }
        });
        workspace.add_link_handler("why-not", [this](const QString& text) {
            ask_about(parse_element(text.toStdString()).value_or(Element{}));
        });
    }

    void ask_about(const Element& target) {
        if (std::exchange(target_, target) != target) {
            forget_run();
            request_refresh_();
        }
    }

    void ask_over_run() {
        if (!target_ || !document_.cursor().mover) {
            return;
        }
        workspace_.jobs().start(
            {.title = "Asking why not", .key = run_job, .owner = this},
            [run = document_.run(), target = target_, mover = document_.cursor().mover](Progress& progress) {
                return explain::why_not_run(*run, target, mover, &progress).at(0);
            },
            [this](explain::ActorReport report) {
                whole_run_ = std::move(report);
                request_refresh_();
            });
    }

private:
    static constexpr const char* run_job = "debug.why_not_run";

    void forget_run() {
        workspace_.jobs().cancel(run_job);
        whole_run_.reset();
    }

    QString further_questions_html(const explain::WhyNot& answer) const {
        QStringList links;
        if (answer.event != no_event) {
            links << link_html(event_link(answer.event), "Go to the call");
        }
        if (target_.object && target_.kind != ElementKind::Object) {
            links << link_html("why-not:" + to_qt(to_string(Element::of(*target_.object))), "Whole object");
        }
        if (document_.run()->last_tick() > document_.run()->first_tick()) {
            links << link_html("action:debug.why_not_run", "Whole run");
        }
        return paragraph_html(links.join(dim_html(" · ")));
    }

    void refresh() {
        const auto trace = document_.trace();
        if (!trace || !trace->actor || !target_) {
            show_hint("Select an object, a building or a polygon, and this says why it did not stop the mover.");
            return;
        }
        // While stepping, the question is about the cursor's sub-step alone.
        const EventIndex event = document_.cursor().event;
        const EventIndex sub_step = event == no_event ? event : trace->enclosing(event, Call::SubStep);
        const bool narrowed = sub_step != no_event;
        const explain::WhyNot answer = explain::why_not(
            *trace, *document_.view(), target_, narrowed ? std::optional(trace->extent(sub_step)) : std::nullopt);
        const QString when = QString("Tick %1").arg(trace->tick) +
                             (narrowed ? QString(", sub-step %1").arg(sub_step_number(*trace, event)) : "");
        QString html =
            paragraph_html(dim_html(when + ": why not ") +
                           link_html(element_link(target_), to_qt(trace->describe(target_))) + dim_html("?"));
        html += paragraph_html(headline_html(answer.sentence, answer.gate == explain::Gate::Hit
                                                                  ? result_qcolor(TransitionState::Collided)
                                                                  : theme::text));
        html += further_questions_html(answer);
        if (target_.object && !answer.searched.empty()) {
            html += cell_lists_html(answer);
        }
        if (whole_run_ && whole_run_->actor == trace->actor) {
            html += paragraph_html(dim_html("The whole run, by tick")) + ranges_html(whole_run_->ranges);
        }
        show_html(html);
    }

    Workspace& workspace_;
    Document& document_;
    std::function<void()> request_refresh_;
    Element target_;
    std::optional<explain::ActorReport> whole_run_;
};

} // namespace

void add_why_not_panel(Workspace& workspace) {
    auto* panel = new WhyNotPanel(workspace);
    workspace.panels().add({.id = "why_not",
                            .title = "Why not",
                            .area = PanelArea::Right,
                            .order = 30,
                            .key = 'N',
                            .tooltip = "Why the selected object, building or polygon did not stop the mover."},
                           panel);
    const auto ask = [&workspace, panel] {
        workspace.panels().reveal("why_not");
        if (const Element& selection = workspace.document().selection()) {
            panel->ask_about(selection);
        }
    };
    const MenuGroup menu{workspace.actions(), Menu::Debug, 40};
    menu.add({.id = "debug.why_not",
              .text = "Why Did This Not Stop It?",
              .shortcut = "Y",
              .tooltip = "Say why the selection did not stop the mover in this tick.",
              .icon = "question-circle"},
             ask);
    menu.add({.id = "debug.why_not_run",
              .text = "Why Not, over the Whole Run",
              .shortcut = "Shift+F2",
              .tooltip = "List, in ranges of ticks, why the selection did or did not stop the mover."},
             [&workspace, panel] {
                 workspace.panels().reveal("why_not");
                 panel->ask_over_run();
             });
}

} // namespace sweepscope::ui
