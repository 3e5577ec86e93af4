// No value, tab, button or label is cut off, in any panel of any layout.
#include "app/window/layouts.h"
#include "core/base/files.h"
#include "tests/window/cut_off.h"
#include "tests/window/window_fixture.h"
#include "widgets/model/actions.h"
#include "widgets/model/elision.h"

#include <QMessageBox>
#include <QStatusBar>
#include <QTest>
#include <QTreeView>

namespace sweepscope::test {
namespace {

class CutOff : public WindowTest, public testing::WithParamInterface<QSize> {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        fit_window();
    }

    void fit_window() const {
        window().show_at_size(GetParam());
        ASSERT_TRUE(QTest::qWaitFor([this] { return window().statusBar()->width() == GetParam().width(); }, 120000));
    }

    void expect_nothing_cut(const QString& name) const {
        EXPECT_EQ(cut_off_in(window()).join("; ").toStdString(), "") << name.toStdString();
        EXPECT_EQ(window().size(), GetParam()) << name.toStdString() << " has made the window grow";
    }

    /// Each stays open, so that the last ones meet the fullest rows of tabs.
    void walk_every_panel(ui::Layout layout, const QString& name) const {
        ASSERT_EQ(window().layouts().current(), layout);
        expect_nothing_cut(name);
        save_picture(QString("layout-%1-%2").arg(name).arg(GetParam().width()));
        for (const QAction* action : workspace().actions().all()) {
            if (const QString id = action->objectName(); id.startsWith("panel.")) {
                panel(id.section('.', 1));
                expect_nothing_cut(id);
            }
        }
    }
};

TEST_P(CutOff, OnTheFirstScreen) {
    press_action("layout.start");
    expect_nothing_cut("the first screen");
}

TEST_P(CutOff, OnTheFirstScreenOfAComputerThatHasTheGame) {
    scratch().write("Turbine/Asheron's Call/client_portal.dat", "");
    qputenv("SystemDrive", QByteArray::fromStdString(to_utf8(scratch().path())));
    restart();
    qunsetenv("SystemDrive");
    click_button(find<QMessageBox>(window()), "No");
    fit_window();
    press_action("layout.start");
    EXPECT_THAT(text_of(window()), testing::HasSubstr("Installed Game"));
    expect_nothing_cut("the first screen");
    save_picture("first-screen-installed");
}

TEST_P(CutOff, InDebug) {
    open_example("cottage-door");
    document().select(Element::of(document().cursor().mover));
    wait();
    walk_every_panel(ui::Layout::Debug, "debug");
}

TEST_P(CutOff, InDiagnose) {
    press_action("capture.example");
    walk_every_panel(ui::Layout::Diagnose, "diagnose");
}

TEST_P(CutOff, InLevel) {
    press_action("sql.example");
    click_cell(find<QTreeView>(panel("spawns")), "Cellar Rat");
    wait();
    walk_every_panel(ui::Layout::Level, "level");
}

INSTANTIATE_TEST_SUITE_P(Screens, CutOff, testing::Values(QSize(1366, 768), QSize(1920, 1080)));

TEST(Elision, ANumberIsShownWholeOrNotAtAll) {
    const QFontMetrics metrics{QFont()};
    const QString text = "0x4040001D [83.125 102.5]";
    for (int width = 0; width < metrics.horizontalAdvance(text) + 5; ++width) {
        EXPECT_THAT(ui::elided_after_a_word(text, metrics, width).toStdString(),
                    testing::AnyOf(text.toStdString(), "0x4040001D…", "0x4040001D [83.125…"));
    }
    EXPECT_EQ(ui::elided_after_a_word(text, metrics, metrics.horizontalAdvance("0x4040001D [83.1")), "0x4040001D…");
}

using ShrunkWindow = WindowTest;

TEST_F(ShrunkWindow, TheCaptureHasRowsOnceItIsLargeAgain) {
    press_action("capture.example");
    for (const QSize size : {QSize(640, 480), QSize(1366, 768)}) {
        window().resize(size);
        ASSERT_TRUE(QTest::qWaitFor([&] { return window().statusBar()->width() == window().width(); }, 120000));
        wait();
    }
    const auto& records = find<QTreeView>(window(), "capture.table");
    EXPECT_GE(records.viewport()->height(), 5 * records.sizeHintForRow(0));
}

} // namespace
} // namespace sweepscope::test
