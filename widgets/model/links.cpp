#include "widgets/model/links.h"

#include "core/engine/world/element.h"
#include "widgets/model/theme.h"

#include <QFontInfo>
#include <QRegularExpression>
#include <QUrl>

namespace sweepscope::ui {
namespace {

QString escape_and_mark_ids(const QString& text, const QString& before, const QString& after) {
    static const QRegularExpression hex_id("\\b(0x[0-9A-Fa-f]{8})\\b");
    static const QString fixed = QString("<span style=\"font-family:'%1'; font-size:%2px\">")
                                     .arg(QFontInfo(theme::fixed_font()).family())
                                     .arg(theme::fixed_font().pixelSize());
    QString html = text.toHtmlEscaped();
    html.replace(hex_id, before + fixed + "\\1</span>" + after);
    return html.replace('\n', "<br>");
}

QString anchor_start(const QString& href) {
    return R"(<a style="text-decoration:none" href=")" + href + "\">";
}

} // namespace

QString element_link(const Element& element) {
    return element ? "element:" + QString::fromStdString(to_string(element)) : QString();
}

QString link_html(const QString& link, const QString& text) {
    return anchor_start(QString::fromLatin1(QUrl::toPercentEncoding(link, ":"))) + text_html(text) + "</a>";
}

QString text_html(const QString& text) {
    return escape_and_mark_ids(text, {}, {});
}

QString text_html_with_links(const QString& text) {
    return escape_and_mark_ids(text, anchor_start("goto:\\1"), "</a>");
}

QString link_of_href(const QString& href) {
    return QUrl::fromPercentEncoding(href.toUtf8());
}

} // namespace sweepscope::ui
