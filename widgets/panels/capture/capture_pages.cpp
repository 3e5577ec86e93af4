#include "widgets/panels/capture/capture_pages.h"

#include "core/base/files.h"
#include "core/tools/captures/capture_scenario.h"
#include "widgets/model/colors.h"
#include "widgets/model/links.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/sentence_page.h"
#include "widgets/model/theme.h"
#include "widgets/panels/capture/capture_table.h"

#include <ranges>

namespace sweepscope::ui {
namespace {

using captures::Agreement;

constexpr std::size_t most_causes = 50;
constexpr std::size_t most_places = 8;
constexpr std::size_t most_bad_lines = 50;

QString plain_paragraph(std::string_view text) {
    return paragraph_html(text_html_with_links(to_qt(text)));
}

QString bold_html(const QString& text, const QColor& colour = theme::text) {
    return QString("<b style='color:%1'>").arg(colour.name()) + text_html(text) + "</b>";
}

QString verdict_heading(const captures::Entry& entry, const captures::RecordCheck& verdict) {
    constexpr std::array words{"Matches retail", "Differs from retail", "Not replayed"};
    return paragraph_html(
        bold_html(words.at(static_cast<std::size_t>(verdict.agreement)), agreement_colour(verdict.agreement)) + " " +
        dim_html(text_html(to_qt(fmt::format("{}, line {}", captures::record_label(entry), entry.line.number)))));
}

QString diagnosis_html(const captures::Diagnosis& diagnosis, bool is_query) {
    QString html;
    for (std::size_t i = 0; i < diagnosis.explanations.size(); ++i) {
        const captures::SwitchExplanation& explanation = diagnosis.explanations[i];
        html += paragraph_html(
            "Explained by " + bold_html(to_qt(captures::to_string(explanation.switches)), theme::good) + " (" +
            link_html(QString("capture:compare/%1").arg(i), "compare") + "). " + sentence_html(explanation.sentence));
    }
    if (diagnosis.explanations.empty()) {
        html += paragraph_html(bold_html("No known switch explains it.", theme::changed) + " " +
                               text_html(to_qt(captures::unexplained_advice)));
    }
    if (diagnosis.explanations.empty() || is_query) {
        const bool has_place = diagnosis.difference.event != no_event;
        html += paragraph_html(sentence_html(diagnosis.difference.sentence) +
                               (has_place ? " " + link_html("capture:difference", "Step to it") : ""));
    }
    return html;
}

QString outcomes_html(const SelectedRecord& record) {
    const captures::SweepEnd& recorded = record.trial->recorded;
    return rows_html({{bold_html("Recorded", to_qcolor(colors::other_run)),
                       text_html_with_links(to_qt(describe(recorded, record.retail)))},
                      {bold_html("Retail"), text_html_with_links(to_qt(describe(record.retail, recorded)))}});
}

QString cause_html(const captures::Cause& cause, std::size_t number, std::size_t differing) {
    const QString link = QString("capture:cause/%1").arg(number);
    const QString sentence = sentence_html(describe(cause, differing));
    QString html =
        paragraph_html((cause.alternative ? dim_html(sentence) : sentence) + " " + link_html(link, "Show them"));
    std::vector<std::pair<QString, QString>> rows;
    for (std::size_t i = 0; !cause.alternative && i < std::min(cause.places.size(), most_places); ++i) {
        rows.emplace_back(link_html(QString("%1/%2").arg(link).arg(i), QString::number(cause.places[i].records.size())),
                          sentence_html(describe(cause.places[i])));
    }
    return rows.size() > 1 ? html + rows_html(rows) : html;
}

std::string world_sentence(const WorldSource& world) {
    std::string text = world.dats.empty() ? "the demo world" : to_utf8(world.dats);
    if (!world.dumps.empty()) {
        text = fmt::format("the dumps of {}{}", to_utf8(world.dumps), world.dats.empty() ? "" : " and " + text);
    }
    return fmt::format("The capture's world is now {}{}. Open other dats, dumps or world SQL to replay it there.", text,
                       world.scene.empty() ? "" : fmt::format(", with the scene {}", excerpt(world.scene)));
}

} // namespace

QString record_page(const CaptureSession& session) {
    const auto& record = session.selected();
    if (!record) {
        return paragraph_html(dim_html("Select a record to replay it beside retail and step through it."));
    }
    const captures::ReplayedCapture& capture = *session.capture();
    const captures::RecordCheck& verdict = capture.verdicts[record->index];
    const captures::Entry& entry = capture.listing.entries[record->index];
    QString html = verdict_heading(entry, verdict);
    if (verdict.agreement == Agreement::NotReplayed) {
        return html + plain_paragraph(fmt::format("The reason: {}.", verdict.error)) +
               plain_paragraph(world_sentence(session.options().world));
    }
    if (!record->trial) {
        return html;
    }
    // The cause comes first: it is what the user came for, and the page is short.
    if (record->diagnosis) {
        html += diagnosis_html(*record->diagnosis, record->trial->expect != nullptr);
    } else if (verdict.agreement == Agreement::Differs) {
        html += paragraph_html(dim_html("Trying the switches..."));
    }
    html += outcomes_html(*record);
    if (entry.mover_switch) {
        html += paragraph_html(
            dim_html(text_html(to_qt(fmt::format("The input alone shows {}.", entry.mover_switch->name)))));
    }
    if (record->trial->era) {
        html += paragraph_html(
            dim_html(to_qt(fmt::format("Read as OpenAC's {} records are.", name_of(*record->trial->era)))));
    }
    return html;
}

QString causes_page(const CaptureSession& session) {
    if (!session.capture()) {
        return {};
    }
    const std::size_t differing = captures::tally(session.capture()->verdicts).differing;
    if (session.is_diagnosing()) {
        return paragraph_html(dim_html("Diagnosing. The status bar shows how far it has got, and can cancel it."));
    }
    if (differing == 0) {
        return paragraph_html("No record differs from retail.");
    }
    const auto& diagnosis = session.diagnosis();
    const std::size_t diagnosed = diagnosis ? diagnosis->records.size() : 0;
    QString html;
    if (diagnosed < differing) {
        html = paragraph_html(
            link_html("action:capture.diagnose", "Diagnose") +
            to_qt(fmt::format(" {}{}, to group them by cause and place.", diagnosis ? "again for all " : "the ",
                              counted(differing, "differing record"))));
    }
    for (std::size_t i = 0; diagnosis && i < std::min(diagnosis->causes.size(), most_causes); ++i) {
        html += cause_html(diagnosis->causes[i], i, diagnosed);
    }
    return html;
}

QString notes_page(const CaptureSession& session) {
    if (!session.capture()) {
        return {};
    }
    const captures::ReplayedCapture& capture = *session.capture();
    const captures::Listing& listing = capture.listing;
    const OpenedWorld& opened = *capture.setting->opened();
    QString html = plain_paragraph(world_sentence(opened.source));
    if (!opened.assumptions.empty()) {
        html += paragraph_html(bold_html("The results are approximate.", theme::changed) + " " +
                               link_html("action:capture.options", "Choose the shell"));
    }
    for (const auto& sentences : {opened.assumptions, opened.warnings, describe_failures(listing, capture.verdicts),
                                  describe_mover_switches(listing)}) {
        for (const std::string& sentence : sentences) {
            html += plain_paragraph(sentence);
        }
    }
    for (const captures::BadLine& line : listing.bad_lines | std::views::take(most_bad_lines)) {
        html += plain_paragraph(fmt::format("Line {} is skipped: {}", line.number, line.cause));
    }
    if (listing.bad_line_count > most_bad_lines) {
        html += plain_paragraph(fmt::format("So are {} more.", listing.bad_line_count - most_bad_lines));
    }
    if (listing.unfinished) {
        html += plain_paragraph(fmt::format("Line {} is cut short. Follow the capture to wait for the rest of it.",
                                            listing.unfinished->number));
    }
    return html;
}

std::size_t note_count(const CaptureSession& session) {
    if (!session.capture()) {
        return 0;
    }
    const captures::ReplayedCapture& capture = *session.capture();
    const OpenedWorld& opened = *capture.setting->opened();
    return opened.assumptions.size() + opened.warnings.size() + capture.listing.bad_line_count +
           describe_failures(capture.listing, capture.verdicts).size();
}

std::string record_summary(const CaptureSession& session) {
    const SelectedRecord& record = *session.selected();
    const captures::Listing& listing = session.capture()->listing;
    std::string text =
        fmt::format("Line {} of {}. The recorded sweep {}. Retail's {}.", listing.entries[record.index].line.number,
                    to_utf8(listing.path.filename()), describe(record.trial->recorded, record.retail),
                    describe(record.retail, record.trial->recorded));
    if (record.diagnosis && !record.diagnosis->explanations.empty()) {
        text += fmt::format(" It is explained by {}.", captures::to_string(record.diagnosis->explanations[0].switches));
    }
    return text;
}

} // namespace sweepscope::ui
