// A SentencePage shows explanations as wrapped text whose links work, and these make its markup.
#pragma once

#include "core/tools/explain/run_report.h"

#include <QTextBrowser>

namespace sweepscope::ui {

class Workspace;

class SentencePage : public QTextBrowser {
    Q_OBJECT

public:
    explicit SentencePage(Workspace& workspace);

    /// Keeps the place that the page is scrolled to.
    void show_html(const QString& html);
    /// What would fill the page.
    void show_hint(const QString& text);

    /// One of this page's own links is being followed.
    bool is_following_link() const { return following_; }

private:
    QString html_;
    bool following_ = false;
};

QString sentence_html(const explain::Sentence& sentence);

/// The same, with the words before the first colon or full stop in bold and in a colour.
QString headline_html(const explain::Sentence& sentence, const QColor& colour);

QString tinted_html(const QString& html, const QColor& colour);
QString dim_html(const QString& html);
QString paragraph_html(const QString& html);

/// A table with a narrow first column, such as a link to a tick, beside a sentence.
QString rows_html(const std::vector<std::pair<QString, QString>>& rows);
QString ranges_html(std::span<const explain::TickRange> ranges);

/// The link that moves the cursor to an event of the trace on show.
QString event_link(EventIndex event);

} // namespace sweepscope::ui
