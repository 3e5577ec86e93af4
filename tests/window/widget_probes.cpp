#include "tests/window/widget_probes.h"

#include "core/base/error.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QTextDocumentFragment>
#include <QTextEdit>

namespace sweepscope::test {
namespace {

void collect_cells(const QAbstractItemModel& model, const QModelIndex& parent, QModelIndexList& cells) {
    for (int row = 0; row < model.rowCount(parent); ++row) {
        for (int column = 0; column < model.columnCount(parent); ++column) {
            cells << model.index(row, column, parent);
        }
        if (model.hasChildren(model.index(row, 0, parent))) {
            collect_cells(model, model.index(row, 0, parent), cells);
        }
    }
}

QModelIndexList cells_of(const QAbstractItemView& view) {
    QModelIndexList cells;
    if (view.model() != nullptr) {
        collect_cells(*view.model(), view.rootIndex(), cells);
    }
    return cells;
}

QString own_text(const QWidget& widget) {
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        const bool is_markup = label->textFormat() == Qt::RichText;
        return is_markup ? QTextDocumentFragment::fromHtml(label->text()).toPlainText() : label->text();
    }
    if (const auto* edit = qobject_cast<const QTextEdit*>(&widget)) {
        return edit->toPlainText();
    }
    if (const auto* combo = qobject_cast<const QComboBox*>(&widget)) {
        return combo->currentText();
    }
    const auto* view = qobject_cast<const QAbstractItemView*>(&widget);
    if (view == nullptr || widget.inherits("QHeaderView")) {
        return widget.property("text").toString();
    }
    QString text;
    for (const QModelIndex& cell : cells_of(*view)) {
        text += (cell.column() == 0 ? "\n" : "\t") + cell.data().toString();
    }
    return text;
}

QPoint scroll_to_cell(QAbstractItemView& view, const QString& text) {
    const QModelIndex cell = find_cell(view, text);
    if (!cell.isValid()) {
        fail("No cell holds \"{}\" among: {}", text.toStdString(), text_of(view));
    }
    view.scrollTo(cell);
    return view.visualRect(cell).intersected(view.viewport()->rect()).center();
}

} // namespace

std::string text_of(const QWidget& widget) {
    QStringList texts{own_text(widget)};
    for (const QWidget* child : widget.findChildren<QWidget*>()) {
        if (child->isVisibleTo(&widget)) {
            texts << own_text(*child);
        }
    }
    texts.removeAll(QString());
    return texts.join('\n').toStdString();
}

QModelIndex find_cell(const QAbstractItemView& view, const QString& text) {
    const QModelIndexList cells = cells_of(view);
    const auto found =
        std::ranges::find_if(cells, [&text](const QModelIndex& cell) { return cell.data().toString().contains(text); });
    return found == cells.end() ? QModelIndex() : *found;
}

void click_cell(QAbstractItemView& view, const QString& text) {
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, scroll_to_cell(view, text));
}

void double_click_cell(QAbstractItemView& view, const QString& text) {
    const QPoint at = scroll_to_cell(view, text);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, at);
    QTest::mouseDClick(view.viewport(), Qt::LeftButton, {}, at);
}

void click_button(QWidget& widget, const QString& text) {
    for (QAbstractButton* button : widget.findChildren<QAbstractButton*>()) {
        if (button->isVisibleTo(&widget) && button->text().remove('&').contains(text)) {
            // Near its left edge, where a check box has its box.
            QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
            return;
        }
    }
    fail("No button says \"{}\" among: {}", text.toStdString(), text_of(widget));
}

void type_into(QWidget& field, const QString& text) {
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&field, Qt::Key_Backspace);
    for (const QChar letter : text) {
        QTest::sendKeyEvent(QTest::Click, &field, Qt::Key_unknown, QString(letter), Qt::NoModifier);
    }
    QTest::keyClick(&field, Qt::Key_Return);
}

int count_pixels(const QImage& image, Color colour, int tolerance) {
    const QImage plain = image.convertToFormat(QImage::Format_RGB32);
    const std::span pixels(reinterpret_cast<const QRgb*>(plain.constBits()), plain.sizeInBytes() / sizeof(QRgb));
    return static_cast<int>(std::ranges::count_if(pixels, [&](QRgb pixel) {
        return std::abs(qRed(pixel) - colour.r) <= tolerance && std::abs(qGreen(pixel) - colour.g) <= tolerance &&
               std::abs(qBlue(pixel) - colour.b) <= tolerance;
    }));
}

} // namespace sweepscope::test
