#include "widgets/panels/capture/capture_pages.h"

#include "core/base/files.h"
#include "core/tools/captures/capture_summary.h"
#include "widgets/model/colors.h"
#include "widgets/model/links.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/sentence_page.h"
#include "widgets/model/theme.h"
#include "widgets/panels/capture/capture_table.h"

namespace sweepscope::ui {
namespace {

using captures::Agreement;

constexpr std::size_t most_causes = 50;

QString plain_paragraph(std::string_view text) {
    return paragraph_html(text_html_with_links(to_qt(text)));
}

QString bold_html(const QString& text, const QColor& colour = theme::text) {
    return QString("<b style='color:%1'>").arg(colour.name()) + text_html(text) + "</b>";
}

QString record_link_html(std::size_t index, const QString& text) {
    return link_html(QString("capture:record/%1").arg(index), text);
}

QString verdict_heading(const captures::Entry& entry, const captures::RecordCheck& check,
                        const captures::Listing& listing) {
    constexpr std::array words{"Matches retail", "Differs from retail", "Cannot tell", "Not replayed"};
    // In a packet capture it is retail that was recorded.
    const QString verdict = QString(words.at(static_cast<std::size_t>(check.agreement)))
                                .replace("retail", listing.packets ? "the engine" : "retail");
    return paragraph_html(bold_html(verdict, agreement_colour(check.agreement)) + " " +
                          dim_html(text_html(to_qt(fmt::format("{}, {} {}", captures::record_label(entry),
                                                               numbered_unit(listing), entry.line.number)))));
}

QString outcomes_html(const captures::RecordDetail& detail, bool has_cause) {
    QString html = paragraph_html(bold_html("Your engine", to_qcolor(colors::other_run)) + " " +
                                  text_html_with_links(to_qt(detail.recorded_outcome)) + ".") +
                   paragraph_html(bold_html("Retail") + " " + text_html_with_links(to_qt(detail.own_outcome)) + ". " +
                                  link_html("capture:beside", "Side by side"));
    for (std::size_t i = 0; i < detail.explanations.size(); ++i) {
        const captures::SwitchExplanation& found = detail.explanations[i];
        html += paragraph_html("Explained by " + bold_html(to_qt(captures::to_string(found.switches)), theme::good) +
                               " (" + link_html(QString("capture:compare/%1").arg(i), "compare") + "). " +
                               sentence_html(found.sentence));
    }
    // Once there is a cause, only the engine's own trace can add to it.
    if (!detail.difference.sentence.empty() && (!has_cause || detail.reading->answer.has_trace())) {
        const bool has_place = detail.difference.event != no_event;
        html += paragraph_html(sentence_html(detail.difference.sentence) + " " +
                               (has_place ? link_html("capture:difference", "Step to it") : ""));
    }
    return html;
}

std::string world_sentence(const WorldSource& world) {
    std::string text = world.dats.empty() ? "the demo world" : to_utf8(world.dats);
    if (!world.dumps.empty()) {
        text = fmt::format("the dumps of {}{}", to_utf8(world.dumps), world.dats.empty() ? "" : " and " + text);
    }
    return fmt::format("The capture is replayed in {}{}. Open other dats, dumps or world SQL to replay it there.", text,
                       world.scene.empty() ? "" : fmt::format(", with the scene {}", excerpt(world.scene)));
}

QColor confidence_colour(diagnose::Confidence confidence) {
    using enum diagnose::Confidence;
    return confidence == Proved || confidence == Fact ? theme::good : theme::changed;
}

QString cause_links_html(const captures::Cause& cause, std::size_t rank) {
    QStringList links{link_html(QString("capture:cause/%1").arg(rank),
                                cause.event == no_event ? "Simplest record" : "Deciding call")};
    if (cause.what_if) {
        links << link_html("try:cause", "Try the change");
    }
    if (!cause.records.empty()) {
        links << link_html(QString("capture:records/%1").arg(rank),
                           to_qt("List its " + counted(cause.records.size(), "record")));
    }
    return paragraph_html(links.join(dim_html(" · ")));
}

QString ranked_html(const QString& html, bool is_current) {
    return QString("<table width='100%' cellspacing='0' cellpadding='4' bgcolor='%1'><tr><td>")
               .arg((is_current ? theme::window : theme::base).name()) +
           html + "</td></tr></table>";
}

// Only the current cause is told in full, so that the ranking stays in sight.
QString cause_html(const captures::Cause& cause, std::size_t rank, std::size_t differing, bool is_current) {
    QString html = QString("<b>%1. ").arg(rank + 1) +
                   link_html(QString("capture:cause/%1").arg(rank), to_qt(captures::title_of(cause))) + "</b> ";
    html += cause.is_alternative
                ? dim_html("instead of the first")
                : dim_html(QString("%1 of %2, ").arg(cause.records.size()).arg(differing)) +
                      tinted_html(to_qt(name_of(cause.confidence)), confidence_colour(cause.confidence));
    html = paragraph_html(html);
    if (is_current) {
        const QString place = cause.switches.empty() ? "" : " Look in " + bold_html(to_qt(cause.function)) + ".";
        html += paragraph_html(sentence_html(cause.finding) + place) + paragraph_html(sentence_html(cause.evidence)) +
                cause_links_html(cause, rank);
    }
    return ranked_html(html, is_current);
}

QString ranking_html(const CaptureSession& session) {
    const auto& diagnosis = session.diagnosis();
    const std::size_t differing = captures::tally(session.capture()->checks).differing;
    QString html;
    if (session.is_diagnosing()) {
        html = paragraph_html(dim_html("Diagnosing. The status bar shows how far it has got, and can cancel it."));
    } else if (differing != (diagnosis ? diagnosis->differing : 0)) {
        html = paragraph_html(link_html("action:capture.diagnose", "Diagnose") + " the " +
                              to_qt(counted(differing, "differing record")) + ", to rank their causes.");
    }
    if (!diagnosis) {
        return html;
    }
    html += diagnosis->engine.empty() ? "" : paragraph_html(bold_html(to_qt(diagnosis->engine)));
    for (std::size_t rank = 0; rank < std::min(diagnosis->causes.size(), most_causes); ++rank) {
        const captures::Cause& cause = diagnosis->causes[rank];
        html += cause_html(cause, rank, diagnosis->differing, session.current_cause() == &cause);
    }
    for (const diagnose::NearMiss& miss : diagnosis->near_misses) {
        html += plain_paragraph(miss.text);
    }
    if (const captures::Cause* cause = session.current_cause(); cause != nullptr && !cause->background.empty()) {
        html += "<hr>" + paragraph_html(bold_html(to_qt("What " + cause->function + " does in retail"))) +
                paragraph_html(text_html(to_qt(cause->background)));
    }
    return html;
}

/// A log's answer. Its first line is the heading, and each of the others tells one spot.
QString bad_spots_html(const CaptureSession& session) {
    const captures::ReplayedCapture& capture = *session.capture();
    QString html = capture.bad_spots.empty() ? "" : plain_paragraph(capture.bad_spots.front());
    for (std::size_t rank = 1; rank < capture.bad_spots.size(); ++rank) {
        const std::size_t record = capture.listing.bad_spots[rank - 1].first_record;
        const QString title = link_html(QString("capture:record/%1").arg(record),
                                        to_qt(capitalised(capture.listing.entries[record].name)));
        html += ranked_html(paragraph_html(QString("<b>%1. ").arg(rank) + title + "</b>") +
                                plain_paragraph(capture.bad_spots[rank]),
                            session.selected() && session.selected()->index == record);
    }
    return html;
}

QString notes_html(const captures::ReplayedCapture& capture) {
    const OpenedWorld& opened = *capture.world->opened();
    QString html;
    const Coverage coverage = coverage_of(capture);
    if (!coverage.complete()) {
        html += paragraph_html(bold_html("Not checked", theme::changed));
    }
    for (const Gap& gap : coverage.gaps()) {
        html += plain_paragraph(gap.message);
    }
    if (!opened.assumptions.empty()) {
        html += paragraph_html(
            bold_html("The results are approximate.", theme::changed) + " " +
            (opened.source.dumps.empty() ? "" : link_html("action:capture.options", "Choose the shell")));
    }
    if (!capture.inheritances.empty()) {
        html += paragraph_html(
            bold_html(to_qt(counted(capture.inheritances.size(), "matching record") + " stuck by an earlier fault."),
                      theme::changed) +
            " " + record_link_html(capture.inheritances.begin()->first, "Go to the first"));
    }
    std::vector<std::string> notes = notes_on(capture);
    std::erase_if(notes, [&](const std::string& note) { return std::ranges::count(capture.bad_spots, note) > 0; });
    if (const auto line = capture.listing.cut_short) {
        notes.push_back(fmt::format("Line {} is cut short. It is read once the rest of it is written.", *line));
    }
    notes.push_back(world_sentence(opened.source));
    for (const auto& sentences : {opened.assumptions, opened.warnings, notes}) {
        for (const std::string& sentence : sentences) {
            html += paragraph_html(dim_html(text_html_with_links(to_qt(sentence))));
        }
    }
    return html;
}

/// What the record has from an earlier one that went wrong, and what it hands on to later ones.
QString inheritance_html(const captures::ReplayedCapture& capture, std::size_t index) {
    QString html;
    if (const auto found = capture.inheritances.find(index); found != capture.inheritances.end()) {
        const std::size_t origin = found->second.origin;
        html += paragraph_html(
            tinted_html(text_html(to_qt(describe(found->second, record_reference(capture.listing, origin)))),
                        theme::changed) +
            " " + record_link_html(origin, "Go to the record that went wrong"));
    }
    const auto heirs = heirs_by_origin(capture.inheritances);
    if (const auto found = heirs.find(index); found != heirs.end()) {
        html += paragraph_html(tinted_html(to_qt("What it leaves behind makes " +
                                                 counted(found->second.size(), "later record") + " stuck."),
                                           theme::changed) +
                               " " + record_link_html(found->second.front(), "Go to the first"));
    }
    return html;
}

} // namespace

QString record_account(const CaptureSession& session) {
    const captures::ReplayedCapture& capture = *session.capture();
    const captures::RecordCheck& check = capture.checks[session.selected()->index];
    const captures::Entry& entry = capture.listing.entries[session.selected()->index];
    const captures::RecordDetail& detail = *session.selected()->detail;
    const captures::Cause* cause = session.current_cause();
    QString html = verdict_heading(entry, check, capture.listing);
    html += inheritance_html(capture, session.selected()->index);
    if (!check.is_decided() && (!detail.verdict || detail.verdict->sentence.text() != check.reason)) {
        html += plain_paragraph(capitalised(check.reason) + ".");
    }
    if (check.agreement == Agreement::NotReplayed) {
        return html + plain_paragraph(world_sentence(session.options().world));
    }
    html += detail.verdict ? paragraph_html(sentence_html(detail.verdict->sentence))
                           : outcomes_html(detail, cause != nullptr && cause->event != no_event);
    if (detail.reading && !detail.reading->assumed.first.empty()) {
        const auto& [key, value] = detail.reading->assumed;
        html += paragraph_html(dim_html(to_qt(fmt::format("Its {} is taken to be \"{}\".", key, value))));
    }
    return html;
}

QString causes_page(const CaptureSession& session) {
    if (!session.capture()) {
        return paragraph_html(dim_html("Open or drop another engine's capture, and the causes of its differences from "
                                       "retail are ranked here. Help &gt; Examples has one."));
    }
    return plain_paragraph(summary_of(*session.capture())) + ranking_html(session) + bad_spots_html(session) +
           notes_html(*session.capture());
}

} // namespace sweepscope::ui
