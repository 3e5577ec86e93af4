// Users' text on its way into a spreadsheet, which would run a cell that begins like a formula.
#pragma once

#include <QString>

namespace sweepscope::ui {

/// Quoted, for a CSV file.
QString csv_cell(const QString& text);

/// On one line, for rows that are copied with tabs between their cells.
QString copied_cell(const QString& text);

} // namespace sweepscope::ui
