#include "tests/window/cut_off.h"

#include <QAbstractButton>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTabBar>
#include <QTreeView>

namespace sweepscope::test {
namespace {

bool has_a_digit(const QString& text) {
    return std::ranges::any_of(text, [](QChar letter) { return letter.isDigit(); });
}

/// A phrase of three words or more may end in an ellipsis, with the rest in its tooltip. A value may not.
bool is_a_value(const QString& text) {
    static const QRegularExpression words("(\\b[a-z]{2,}\\b.*){3}");
    return has_a_digit(text) && !text.contains(words);
}

void add_cut_cells(QStringList& cut, const QTreeView& tree) {
    for (QModelIndex row = tree.indexAt({2, 2});
         row.isValid() && tree.visualRect(row).top() < tree.viewport()->height(); row = tree.indexBelow(row)) {
        for (int column = 0; column < tree.header()->count(); ++column) {
            const QModelIndex cell = row.siblingAtColumn(column);
            const QString text = cell.data().toString();
            const QVariant font = cell.data(Qt::FontRole);
            const QFontMetrics metrics(font.isValid() ? font.value<QFont>().resolve(tree.font()) : tree.font());
            const QRect room = tree.visualRect(cell).adjusted(3, 0, -3, 0);
            const QRect needed = metrics.boundingRect(room, tree.wordWrap() ? Qt::TextWordWrap : 0, text);
            if (!tree.isColumnHidden(column) &&
                (tree.wordWrap() && column == tree.header()->count() - 1 ? has_a_digit(text) : is_a_value(text)) &&
                (needed.width() > room.width() || needed.height() > room.height() + 2)) {
                cut << text;
            }
        }
    }
}

void add_cut_tabs(QStringList& cut, const QTabBar& tabs) {
    for (int i = 0; i < tabs.count() && tabs.shape() == QTabBar::RoundedNorth; ++i) {
        const QRect shown = tabs.tabRect(i) & tabs.visibleRegion().boundingRect();
        if (tabs.fontMetrics().horizontalAdvance(tabs.tabText(i)) > shown.width()) {
            cut << "the tab " + tabs.tabText(i);
        }
    }
}

/// The box of a whole @teleloc string is for pasting. The rows under it show its numbers.
bool is_cut(const QLineEdit& line, int width) {
    return is_a_value(line.text()) && !line.text().contains('[') &&
           line.fontMetrics().horizontalAdvance(line.text()) > width - 4;
}

bool is_cut(const QAbstractButton& button, int width) {
    const bool shows_text = button.icon().isNull() || !button.inherits("QToolButton");
    return shows_text && button.fontMetrics().size(Qt::TextHideMnemonic, button.text()).width() > width;
}

/// A notice in the status bar is a sentence of any length, and its tooltip has the rest.
bool is_cut(const QLabel& label, int width) {
    if (label.text().isEmpty() || label.objectName() == "notice") {
        return false;
    }
    return label.wordWrap() ? width < label.width() || label.heightForWidth(width) > label.height() + 2 * label.margin()
                            : label.sizeHint().width() > width + 2;
}

/// The tabs that are not in front are moved out of the window, and not hidden.
bool is_on_show(const QWidget& widget, const QWidget& window) {
    return qobject_cast<const QTreeView*>(&widget) ? widget.isVisible() && widget.mapTo(&window, QPoint()).x() >= 0
                                                   : !widget.visibleRegion().isEmpty();
}

template <class Widget>
void add_if_cut(QStringList& cut, const QWidget* widget) {
    const auto* of_kind = qobject_cast<const Widget*>(widget);
    if (of_kind != nullptr && is_cut(*of_kind, widget->visibleRegion().boundingRect().width())) {
        cut << of_kind->text();
    }
}

} // namespace

QStringList cut_off_in(const QWidget& window) {
    QStringList cut;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!is_on_show(*widget, window)) {
            continue;
        }
        if (const auto* tree = qobject_cast<const QTreeView*>(widget)) {
            add_cut_cells(cut, *tree);
        } else if (const auto* tabs = qobject_cast<const QTabBar*>(widget)) {
            add_cut_tabs(cut, *tabs);
        }
        add_if_cut<QLineEdit>(cut, widget);
        add_if_cut<QAbstractButton>(cut, widget);
        add_if_cut<QLabel>(cut, widget);
    }
    return cut;
}

} // namespace sweepscope::test
