#include "widgets/panels/debugger/recorded_path_page.h"

#include "core/base/files.h"
#include "core/model/scenario/position_feed.h"
#include "core/tools/draw/recorded_path_overlay.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/links.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/theme.h"
#include "widgets/model/workspace.h"
#include "widgets/viewport/viewport.h"

#include <QFileDialog>
#include <QMainWindow>

namespace sweepscope::ui {
namespace {

constexpr const char* paths_job = "debug.compare_paths";
constexpr const char* path_causes_job = "debug.diagnose_paths";
constexpr const char* paths_overlay = "comparison.recorded";
constexpr std::size_t most_partings = 20;

QString parting_row_html(const Run& run, const history::PathComparison& comparison, std::size_t index) {
    const history::PathParting& parting = comparison.partings[index];
    return "<b>" + link_html(QString("path:parting/%1").arg(index), QString("Tick %1").arg(parting.tick)) + ".</b> " +
           sentence_html(describe(run, parting));
}

QString path_cause_html(const history::PathCause& found, std::size_t rank) {
    const diagnose::Cause& cause = found.cause;
    const bool is_proved = cause.confidence == diagnose::Confidence::Proved;
    QString html = "<b>" + text_html(to_qt(headline(found))) + "</b> ";
    if (cause.confidence == diagnose::Confidence::Unknown) {
        html += link_html(QString("tick:%1").arg(found.tick), "Go there") + ". ";
    } else {
        html += tinted_html(to_qt(capitalised(std::string(name_of(cause.confidence)))) + ". ",
                            is_proved ? theme::good : theme::changed);
    }
    html += sentence_html(explain::Sentence(cause.finding).then(cause.evidence));
    return paragraph_html(cause.switches.empty()
                              ? html
                              : html + " " + link_html(QString("path:rules/%1").arg(rank), "Compare call by call"));
}

void import_paths(Workspace& workspace, const std::filesystem::path& path, const std::function<void()>& imported) {
    workspace.jobs().start(
        {.title = "Reading " + path_to_qt(path.filename()), .owner = &workspace, .lasts = Lasts::Document},
        [path](Progress&) { return read_position_feed(path); },
        [&workspace, path, imported](const std::vector<FeedRow>& rows) {
            QStringList news{to_qt("Imported " + counted(rows.size(), "recorded position") + ".")};
            workspace.document().edit("Import Recorded Paths", [&](Scenario& scenario) {
                try {
                    std::ranges::transform(add_recorded_paths(scenario, rows), std::back_inserter(news),
                                           [](const std::string& assumed) { return to_qt(assumed); });
                } catch (const Error& error) {
                    fail("{}: {}", to_utf8(path), error.what());
                }
            });
            workspace.notify(news.join(' '));
            imported();
        });
}

} // namespace

RecordedPathPage::RecordedPathPage(Workspace& workspace, Viewport& viewport, std::function<void()> changed)
    : SentencePage(workspace), workspace_(workspace), viewport_(viewport), changed_(std::move(changed)) {
    setObjectName("compare.paths");
    connect(&workspace.document(), &Document::run_changed, this, &RecordedPathPage::compare);
    connect(&workspace.document(), &Document::cursor_changed, this, [this] { workspace_.attempt([this] { draw(); }); });
    workspace.add_link_handler("path", [this](const QString& target) { follow_link(target); });
}

bool RecordedPathPage::has_paths() const {
    return !workspace_.document().scenario().recorded.rows().empty();
}

void RecordedPathPage::compare() {
    const bool had_paths = std::exchange(comparison_, nullptr) != nullptr;
    causes_.reset();
    workspace_.jobs().cancel(path_causes_job);
    was_stopped_ = false;
    const std::shared_ptr<const Run> run = workspace_.document().run();
    if (run->scenario().recorded.rows().empty()) {
        workspace_.jobs().cancel(paths_job);
        goes_to_parting_ = goes_to_parting_ && has_paths();
        viewport_.set_overlay(paths_overlay, {});
        if (had_paths) {
            changed_();
        }
        return;
    }
    using Compared = std::pair<history::PathComparison, explain::Sentence>;
    workspace_.jobs().start(
        {.key = paths_job, .owner = this},
        [run](Progress&) {
            Compared compared{history::compare_paths(*run), {}};
            if (!compared.first.partings.empty()) {
                compared.second = own_side_of(*run, compared.first.partings.front());
            }
            return compared;
        },
        [this](Compared compared) {
            comparison_ = std::make_shared<history::PathComparison>(std::move(compared.first));
            own_side_ = std::move(compared.second);
            draw();
            changed_();
            if (goes_to_parting_) {
                go_to_parting();
            }
        });
}

void RecordedPathPage::diagnose() {
    const auto stopped = [this] {
        was_stopped_ = true;
        changed_();
    };
    workspace_.jobs().start(
        {.title = "Diagnosing the recorded paths", .key = path_causes_job, .owner = this, .gave_up = stopped},
        [run = workspace_.document().run(), comparison = comparison_](Progress& progress) {
            return history::diagnose_paths(*run, *comparison, progress);
        },
        [this](std::vector<history::PathCause> causes) {
            causes_ = std::move(causes);
            changed_();
        });
}

void RecordedPathPage::go_to_parting() {
    const Document& document = workspace_.document();
    goes_to_parting_ = !comparison_ || document.run()->scenario().recorded != document.scenario().recorded;
    if (!goes_to_parting_ && !comparison_->partings.empty()) {
        follow_link("parting/0");
    }
}

void RecordedPathPage::follow_link(const QString& target) {
    const auto number = static_cast<std::size_t>(target.section('/', 1).toULongLong());
    Document& document = workspace_.document();
    if (target.startsWith("parting") && comparison_ && number < comparison_->partings.size()) {
        document.set_cursor({comparison_->partings[number].tick, comparison_->partings[number].mover});
    } else if (target.startsWith("rules") && causes_ && number < causes_->size()) {
        document.set_comparison_rules((*causes_)[number].rules);
    } else if (target == "diagnose") {
        was_stopped_ = false;
        changed_();
    }
}

QString RecordedPathPage::causes_html() const {
    if (!causes_) {
        return paragraph_html(was_stopped_ ? link_html("path:diagnose", "Diagnose") + " the difference."
                                           : dim_html("Diagnosing..."));
    }
    QString html;
    for (std::size_t rank = 0; rank < causes_->size(); ++rank) {
        html += path_cause_html((*causes_)[rank], rank);
    }
    return html;
}

void RecordedPathPage::refresh() {
    if (!comparison_) {
        show_hint("Comparing...");
        return;
    }
    const Run& run = *workspace_.document().run();
    const std::size_t parted = comparison_->partings.size();
    if (parted > 0 && !causes_ && !was_stopped_ && !workspace_.jobs().is_running(path_causes_job)) {
        diagnose();
    }
    QString html = paragraph_html(text_html(to_qt(summary_of(run, *comparison_))));
    for (const Coverage* coverage : {&comparison_->coverage, &run.coverage()}) {
        for (const Gap& gap : coverage->gaps()) {
            html += paragraph_html(tinted_html("Not checked: ", theme::changed) + text_html(to_qt(gap.message)));
        }
    }
    if (parted > 0) {
        html += paragraph_html(parting_row_html(run, *comparison_, 0) + " " + sentence_html(own_side_)) + causes_html();
    }
    for (std::size_t index = 1; index < std::min(parted, most_partings); ++index) {
        html += paragraph_html(parting_row_html(run, *comparison_, index));
    }
    for (const std::string& note : notes_on(*comparison_)) {
        html += paragraph_html(dim_html(text_html(to_qt(note))));
    }
    show_html(html);
}

void RecordedPathPage::draw() {
    const Document& document = workspace_.document();
    if (comparison_) {
        viewport_.set_overlay(paths_overlay,
                              draw::recorded_path_overlay(*document.run(), *comparison_, document.cursor().tick,
                                                          document.cursor().mover));
    }
}

void add_recorded_path_actions(Workspace& workspace, std::function<void()> imported) {
    const MenuGroup imports{workspace.actions(), Menu::File, 30};
    imports.add(
        {.id = "scenario.import_paths",
         .text = "Import Recorded Paths...",
         .shortcut = "Ctrl+J, R",
         .tooltip = "Compare the movers with where your engine had them, from a CSV file: time, id, location."},
        [&workspace, imported = std::move(imported)] {
            if (workspace.document().scenario().movers.empty()) {
                fail("Open or make a scenario with a mover first. A recorded path is compared with that mover's.");
            }
            const QString path = QFileDialog::getOpenFileName(&workspace.window(), "Import Recorded Paths", {},
                                                              "CSV (*.csv *.txt);;All files (*)");
            if (!path.isEmpty()) {
                import_paths(workspace, path_from_qt(path), imported);
            }
        });
    const MenuGroup comparing{workspace.actions(), Menu::Debug, 50};
    comparing.add({.id = "scenario.remove_paths",
                   .text = "Remove Recorded Paths",
                   .shortcut = "Ctrl+J, X",
                   .tooltip = "Take your engine's paths out of the scenario."},
                  [&workspace] {
                      workspace.document().edit("Remove Recorded Paths",
                                                [](Scenario& scenario) { scenario.recorded = {}; });
                  });
}

} // namespace sweepscope::ui
