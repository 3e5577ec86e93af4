#include "widgets/model/sentence_page.h"

#include "widgets/model/links.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/theme.h"
#include "widgets/model/workspace.h"

#include <QScopedValueRollback>
#include <QScrollBar>

namespace sweepscope::ui {
namespace {

/// A page of more would take too long to lay out, and nobody would read it.
constexpr std::size_t most_ranges = 500;

QString span_html(const explain::Sentence::Span& span) {
    return span.element ? link_html(element_link(span.element), to_qt(span.text)) : text_html(to_qt(span.text));
}

} // namespace

SentencePage::SentencePage(Workspace& workspace) {
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    document()->setDocumentMargin(6);
    const auto follow = [this, &workspace](const QUrl& url) {
        const QScopedValueRollback following(following_, true);
        workspace.follow_link(link_of_href(url.toString(QUrl::FullyEncoded)));
    };
    connect(this, &QTextBrowser::anchorClicked, this, follow, Qt::QueuedConnection);
}

void SentencePage::show_html(const QString& html) {
    if (std::exchange(html_, html) != html) {
        const int place = verticalScrollBar()->value();
        setHtml(html);
        verticalScrollBar()->setValue(place);
    }
}

void SentencePage::show_hint(const QString& text) {
    show_html("<p align='center'><br>" + dim_html(text_html(text)) + "</p>");
}

QString sentence_html(const explain::Sentence& sentence) {
    QString html;
    for (const explain::Sentence::Span& span : sentence.spans()) {
        html += span_html(span);
    }
    return html;
}

QString headline_html(const explain::Sentence& sentence, const QColor& colour) {
    if (sentence.empty() || sentence.spans().front().element) {
        return sentence_html(sentence);
    }
    const std::string& opening = sentence.spans().front().text;
    const std::size_t end = std::min({opening.find(':'), opening.find(". "), opening.size()});
    QString html = QString("<b style='color:%1'>").arg(colour.name()) + text_html(to_qt(opening.substr(0, end))) +
                   "</b>" + text_html(to_qt(opening.substr(end)));
    for (const explain::Sentence::Span& span : std::span(sentence.spans()).subspan(1)) {
        html += span_html(span);
    }
    return html;
}

QString tinted_html(const QString& html, const QColor& colour) {
    return QString("<span style='color:%1'>").arg(colour.name()) + html + "</span>";
}

QString dim_html(const QString& html) {
    return tinted_html(html, theme::dim_text);
}

QString paragraph_html(const QString& html) {
    return "<p style='margin-top:0; margin-bottom:6px'>" + html + "</p>";
}

QString rows_html(const std::vector<std::pair<QString, QString>>& rows) {
    QString html = "<table cellspacing='0' style='margin-top:4px; margin-bottom:4px'>";
    for (const auto& [key, text] : rows) {
        html += "<tr><td align='right' style='white-space:nowrap; padding-right:6px'>" + key +
                "</td><td style='padding-bottom:3px'>" + text + "</td></tr>";
    }
    return html + "</table>";
}

QString ranges_html(std::span<const explain::TickRange> ranges) {
    std::vector<std::pair<QString, QString>> rows;
    for (const explain::TickRange& range : ranges.first(std::min(ranges.size(), most_ranges))) {
        const QString first = QString::number(range.first);
        rows.emplace_back(
            link_html("tick:" + first, range.first == range.last ? first : first + "-" + QString::number(range.last)),
            sentence_html(range.sentence));
    }
    if (ranges.size() > most_ranges) {
        rows.emplace_back(
            "", dim_html(QString("%1 more; sweepscope-cli run prints them all.").arg(ranges.size() - most_ranges)));
    }
    return rows_html(rows);
}

QString event_link(EventIndex event) {
    return QString("event:%1").arg(event);
}

} // namespace sweepscope::ui
