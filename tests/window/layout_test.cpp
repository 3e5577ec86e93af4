// How the window is shared between the viewport and the panels.
#include "app/window/layouts.h"
#include "core/base/resources.h"
#include "tests/window/window_fixture.h"
#include "widgets/model/actions.h"
#include "widgets/model/panels.h"

#include <QDockWidget>
#include <QSettings>
#include <QTabBar>
#include <QTest>
#include <QToolBar>

namespace sweepscope::test {
namespace {

class Layout : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        open_example("cottage-door");
    }
    double viewport_share() const {
        return 1.0 * viewport().width() * viewport().height() / window().width() / window().height();
    }
    bool is_in_front(const QString& id) const { return workspace().panels().is_in_front(id); }
    ui::Layout layout() const { return window().layouts().current(); }
    int height_of(const QString& id) const { return find<QWidget>(window(), id).height(); }
    void click_layout(const QString& name) const {
        click_button(*window().layouts().buttons(), name);
        wait();
    }
    void start_again() {
        restart();
        window().show_as_remembered();
        wait();
    }
};

TEST_F(Layout, TheViewportKeepsHalfOfASmallWindowWhicheverPanelIsRaised) {
    ASSERT_EQ(window().size(), QSize(1366, 768));
    EXPECT_GE(viewport_share(), 0.5);
    for (const QAction* action : workspace().actions().all()) {
        const QString id = action->objectName();
        if (id.startsWith("panel.") && !is_in_front(id.section('.', 1))) {
            press_action(id);
            EXPECT_TRUE(is_in_front(id.section('.', 1))) << id.toStdString();
            EXPECT_GE(viewport_share(), 0.5) << id.toStdString();
            // Every tab is shown whole, so a column with all of its tabs open would be wider.
            press_action("window.reset_layout");
        }
    }
}

TEST_F(Layout, ATallPanelFoldsTheLeftColumnUntilItIsAskedFor) {
    const QSize before = viewport().size();
    press_action("panel.rules");
    press("F7");
    EXPECT_GE(find<QWidget>(window(), "call_tree").height(), 180);
    EXPECT_FALSE(is_in_front("rules"));

    auto& strip = find<QTabBar>(window(), "folded_tabs");
    EXPECT_LT(strip.tabRect(strip.count() - 1).bottom(), strip.height());
    QTest::mouseClick(&strip, Qt::LeftButton, {}, strip.tabRect(1).center());
    wait();
    EXPECT_TRUE(is_in_front("outline") && is_in_front("rules") && is_in_front("call_tree"));
    EXPECT_FALSE(strip.isVisible());
    EXPECT_EQ(viewport().size(), before);

    press_action("panel.plots");
    EXPECT_TRUE(strip.isVisible());
    EXPECT_LT(strip.tabRect(strip.count() - 1).bottom(), strip.height());
    press_action("panel.timeline");
    EXPECT_TRUE(is_in_front("outline") && is_in_front("rules"));
    EXPECT_EQ(viewport().size(), before);
}

TEST_F(Layout, FoldedPanelsAreNotRememberedAsClosed) {
    press("F7");
    ASSERT_TRUE(window().close());
    start_again();
    press_action("panel.timeline");
    EXPECT_TRUE(is_in_front("scenario") && is_in_front("properties"));
}

TEST_F(Layout, ALargeWindowNarrowsItsColumnsAndFoldsNone) {
    window().show_at_size({1920, 1080});
    ASSERT_TRUE(QTest::qWaitFor([this] { return viewport().width() > 1100; }, 120000));
    press("F3");
    EXPECT_TRUE(is_in_front("compare") && is_in_front("scenario"));
    EXPECT_GE(find<QWidget>(window(), "compare").height(), 250);
    EXPECT_GE(viewport_share(), 0.5);
}

TEST_F(Layout, WhatIsOpenedChoosesIt) {
    EXPECT_EQ(layout(), ui::Layout::Debug);
    open(examples_directory() / "unknown-bug.jsonl");
    EXPECT_EQ(layout(), ui::Layout::Diagnose);
    EXPECT_GT(height_of("causes"), 600);
    press_action("capture.next");
    EXPECT_EQ(layout(), ui::Layout::Diagnose);
    press_action("capture.close");

    open(demo_world_directory());
    EXPECT_EQ(layout(), ui::Layout::Level);
    EXPECT_TRUE(is_in_front("outline") && is_in_front("inspector") && is_in_front("findings"));
    EXPECT_GE(viewport_share(), 0.5);
    look_at({0x4040001D}, {83, 100, 94});
    press_action("place.player");
    click_at(hamlet(83, 100, 94));
    EXPECT_EQ(layout(), ui::Layout::Debug);
}

TEST_F(Layout, OneClickSwitchesAndEachIsRemembered) {
    panel("rules");
    const QSize debug_view = viewport().size();
    click_layout("Level");
    EXPECT_TRUE(is_in_front("outline") && !is_in_front("rules"));
    panel("layers");
    click_layout("Debug");
    EXPECT_TRUE(is_in_front("rules") && is_in_front("scenario"));
    EXPECT_EQ(viewport().size(), debug_view);

    press_action("layout.start");
    ASSERT_TRUE(window().close());
    start_again();
    open_demo_world();
    EXPECT_TRUE(is_in_front("layers"));
    press_action("window.reset_layout");
    EXPECT_TRUE(is_in_front("outline"));
    click_layout("Debug");
    EXPECT_TRUE(is_in_front("rules"));
}

TEST_F(Layout, AnEmptyPanelLeavesItsRoomToAFullOne) {
    EXPECT_LT(height_of("inspector"), 80);
    EXPECT_GT(height_of("why"), 550);
    document().select(Element::of(document().cursor().mover));
    wait();
    const int full = height_of("inspector");
    EXPECT_GT(full, 300);
    for (int round = 0; round < 3; ++round) {
        document().select({});
        click_layout("Level");
        click_layout("Debug");
        EXPECT_LT(height_of("inspector"), 80);
        panel("shadows");
        EXPECT_NEAR(height_of("shadows"), full, 2);
        panel("inspector");
    }
}

// Settings from before there were layouts have one state, which names a Log panel and no Causes.
TEST_F(Layout, TheOnlyLayoutOfOlderSettingsBecomesDebugs) {
    QMainWindow older;
    for (const auto& [id, side] : {std::pair{"why", Qt::LeftDockWidgetArea}, {"log", Qt::BottomDockWidgetArea}}) {
        auto* dock = new QDockWidget(&older);
        dock->setObjectName(QString(id) + ".dock");
        older.addDockWidget(side, dock);
        dock->show();
    }
    QSettings().setValue("window/layout", older.saveState(1));
    start_again();
    open_example("cottage-door");
    EXPECT_EQ(window().dockWidgetArea(&find<QDockWidget>(window(), "why.dock")), Qt::LeftDockWidgetArea);
    press_action("capture.example");
    EXPECT_TRUE(is_in_front("causes") && is_in_front("capture") && is_in_front("why"));
}

} // namespace
} // namespace sweepscope::test
