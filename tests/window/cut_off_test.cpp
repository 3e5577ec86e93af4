// No value and no tab is cut off, in any panel.
#include "tests/window/window_fixture.h"
#include "widgets/model/actions.h"

#include <QHeaderView>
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

/// The box of a whole @teleloc string is for pasting. The rows under it show its numbers.
QStringList cut_off_in(const QWidget& window) {
    QStringList cut;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->visibleRegion().isEmpty() && !(qobject_cast<const QTreeView*>(widget) && widget->isVisible() &&
                                                   widget->mapTo(&window, QPoint()).x() >= 0)) {
            continue;
        }
        if (const auto* tree = qobject_cast<const QTreeView*>(widget)) {
            add_cut_cells(cut, *tree);
        } else if (const auto* line = qobject_cast<const QLineEdit*>(widget);
                   line && is_a_value(line->text()) && !line->text().contains('[') &&
                   line->fontMetrics().horizontalAdvance(line->text()) > line->width() - 4) {
            cut << line->text();
        } else if (const auto* tabs = qobject_cast<const QTabBar*>(widget);
                   tabs && tabs->shape() == QTabBar::RoundedNorth) {
            for (int i = 0; i < tabs->count(); ++i) {
                if (tabs->fontMetrics().horizontalAdvance(tabs->tabText(i)) > tabs->tabRect(i).width()) {
                    cut << "the tab " + tabs->tabText(i);
                }
            }
        }
    }
    return cut;
}

class CutOff : public WindowTest, public testing::WithParamInterface<QSize> {};

TEST_P(CutOff, NoPanelCutsOffAValueOrATab) {
    window().show_at_size(GetParam());
    open_example("cottage-door");
    document().select(Element::of(document().cursor().mover));
    for (const QAction* action : workspace().actions().all()) {
        if (const QString id = action->objectName(); id.startsWith("panel.")) {
            panel(id.section('.', 1));
            EXPECT_EQ(cut_off_in(window()).join("; "), "") << id.toStdString();
            if (id == "panel.state" || id == "panel.breakpoints") {
                save_picture(QString("cut-off-%1-%2").arg(id).arg(GetParam().width()));
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Screens, CutOff, testing::Values(QSize(1366, 768), QSize(1920, 1080)));

} // namespace
} // namespace sweepscope::test
