// Reading and working widgets as a user does: by their text, with real clicks and keys.
#pragma once

#include "core/model/surfaces/color.h"

#include <QModelIndex>

#include <ostream>
#include <string>

class QAbstractItemView;
class QImage;
class QWidget;

inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

namespace sweepscope::test {

/// All the text of the visible labels, fields, buttons and item views in `widget`. Rows are lines, with tabs in them.
std::string text_of(const QWidget& widget);

/// The first cell at any depth whose text holds `text`; invalid if there is none.
QModelIndex find_cell(const QAbstractItemView& view, const QString& text);

/// Each scrolls to the cell, unfolding its parents, and throws Error if there is none.
void click_cell(QAbstractItemView& view, const QString& text);
void double_click_cell(QAbstractItemView& view, const QString& text);

/// Clicks the visible button or check box in `widget` whose text holds `text`. Throws Error if there is none.
void click_button(QWidget& widget, const QString& text);

/// Replaces the text of a line edit or spin box, and presses Return.
void type_into(QWidget& field, const QString& text);

/// How many pixels are within `tolerance` of `colour` in every channel.
int count_pixels(const QImage& image, Color colour, int tolerance = 12);

} // namespace sweepscope::test
