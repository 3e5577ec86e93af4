// Text from files stays text: it is never markup, a mnemonic or a spreadsheet's formula.
#include "core/model/scenario/scenario_file.h"
#include "tests/support/made_up_captures.h"
#include "tests/support/world_sql.h"
#include "tests/window/window_fixture.h"
#include "widgets/model/actions.h"
#include "widgets/model/panels.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QTextDocument>
#include <QTextDocumentFragment>
#include <QTextEdit>

namespace sweepscope::test {
namespace {

/// Taken for markup, the tag would vanish and leave "markedup".
constexpr const char* marked_up = "marked<b>up";

QString as_shown(const QString& text, Qt::TextFormat format = Qt::AutoText) {
    const bool is_markup = format == Qt::RichText || (format == Qt::AutoText && Qt::mightBeRichText(text));
    return is_markup ? QTextDocumentFragment::fromHtml(text).toPlainText() : text;
}

void collect_shown(const QAbstractItemModel& model, const QModelIndex& parent, QStringList& shown) {
    for (int row = 0; row < model.rowCount(parent); ++row) {
        for (int column = 0; column < 8 && model.hasIndex(row, column, parent); ++column) {
            const QModelIndex cell = model.index(row, column, parent);
            shown << cell.data().toString() << as_shown(cell.data(Qt::ToolTipRole).toString());
        }
        if (model.hasChildren(model.index(row, 0, parent))) {
            collect_shown(model, model.index(row, 0, parent), shown);
        }
    }
}

/// Every label, page, cell and tooltip, as Qt would show it.
std::string all_shown_in(const QWidget& parent) {
    QStringList shown;
    for (const QWidget* widget : parent.findChildren<QWidget*>()) {
        shown << as_shown(widget->toolTip());
        if (const auto* label = qobject_cast<const QLabel*>(widget)) {
            shown << as_shown(label->text(), label->textFormat());
        } else if (const auto* page = qobject_cast<const QTextEdit*>(widget)) {
            shown << page->toPlainText();
        } else if (const auto* view = qobject_cast<const QAbstractItemView*>(widget); view && view->model()) {
            collect_shown(*view->model(), {}, shown);
        }
    }
    for (const QAction* action : parent.findChildren<QAction*>()) {
        shown << as_shown(action->toolTip());
    }
    return shown.filter("marked").join('\n').toStdString();
}

class PlainText : public WindowTest {
protected:
    static void expect_plain(const QWidget& widget) {
        EXPECT_THAT(all_shown_in(widget),
                    testing::AllOf(testing::HasSubstr(marked_up), testing::Not(testing::HasSubstr("markedup"))));
    }

    void expect_plain_in_every_panel() const {
        for (const QAction* action : workspace().actions().all()) {
            if (action->objectName().startsWith("panel.")) {
                panel(action->objectName().section('.', 1));
            }
        }
        expect_plain(window());
    }

    void open_scenario_named(const std::string& name) const {
        Scenario scenario = load_scenario(example_path("cottage-door"));
        scenario.name = scenario.description = scenario.movers[0].name = scenario.spawns[0].name = name;
        scenario.expectations[0].note = name;
        document().open(scenario);
        wait();
    }
};

TEST_F(PlainText, NamesInAScenarioAreNeverMarkup) {
    open_scenario_named(marked_up);
    click_link("why", "polygon 1");
    for (const char* keys : {"F2", "Y", "Shift+F2", "F9", "F3", "F7", "O", "Home", "F6"}) {
        press(keys);
    }
    expect_plain_in_every_panel();

    on_next_dialog([](QDialog& dialog) {
        expect_plain(dialog);
        click_button(dialog, "Cancel");
    });
    press("Ctrl+Q");
}

TEST_F(PlainText, NamesInSqlCapturesAndErrorsAreNeverMarkup) {
    open_demo_world();
    const QString sql = QString::fromStdString(demo_weenies_sql()).replace("Miller", marked_up);
    open(scratch().write("world.sql", sql.toStdString() + instance_sql(0x74040000, 1, 0x4040001D, "83, 100, 92")));
    go_to(marked_up);
    expect_plain_in_every_panel();

    formats::Json query = reference_cases("sweep", "cellar").at(0);
    query["name"] = marked_up;
    open(scratch().write("capture.jsonl", query.dump() + "\n" + marked_up + "\n"));
    for (const char* id : {"capture", "causes", "why"}) {
        expect_plain(*panel(id).parentWidget());
    }
    go_to(QString(marked_up) + " nobody");
    EXPECT_NE(take_errors(), "");
    expect_plain(find<QWidget>(window(), "error_bar"));
}

TEST_F(PlainText, ACopiedRowIsNeverAFormula) {
    open_scenario_named("=1+2");
    auto& rows = find<QAbstractItemView>(panel("scenario"));
    click_cell(rows, "=1+2");
    for (QAction* action : rows.actions()) {
        if (action->text() == "Copy Row") {
            action->trigger();
        }
    }
    EXPECT_EQ(QApplication::clipboard()->text(), "'=1+2");
}

} // namespace
} // namespace sweepscope::test
