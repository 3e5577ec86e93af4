// A link is "scheme:target". Following it calls the handler that some feature registered for the scheme.
//
//   element:TEXT         selects the Element with that text form
//   goto:TEXT            goes to whatever Go To takes
//   tick:12              moves the cursor
//   mover:NUMBER         gives the cursor to the mover or probe with that id, in decimal
//   action:ID            triggers an action
//   panel:ID             reveals a panel
#pragma once

#include <QString>

namespace sweepscope {
struct Element;
}

namespace sweepscope::ui {

/// The link that selects `element`; empty for none.
QString element_link(const Element& element);

/// Markup for a link that shows `text`, with its hex ids in the fixed-width font.
QString link_html(const QString& link, const QString& text);

/// Markup that shows exactly `text`, with its hex ids in the fixed-width font.
QString text_html(const QString& text);

/// The same, and each hex id is a Go To link.
QString text_html_with_links(const QString& text);

/// The link of an href that link_html wrote.
QString link_of_href(const QString& href);

} // namespace sweepscope::ui
