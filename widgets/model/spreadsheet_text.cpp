#include "widgets/model/spreadsheet_text.h"

#include <QRegularExpression>

namespace sweepscope::ui {
namespace {

/// An apostrophe marks a cell as text. A spreadsheet looks past spaces and quotes, and numbers need no mark.
QString never_a_formula(const QString& text) {
    static const QRegularExpression formula(R"(^[\s"]*[=+\-@])");
    static const QRegularExpression numbers(R"(\A-[0-9.]+(, -?[0-9.]+)*\z)");
    return text.contains(formula) && !text.contains(numbers) ? "'" + text : text;
}

} // namespace

QString csv_cell(const QString& text) {
    return '"' + never_a_formula(text).replace('"', R"("")") + '"';
}

QString copied_cell(const QString& text) {
    return never_a_formula(text.simplified());
}

} // namespace sweepscope::ui
