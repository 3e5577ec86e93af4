// How the window is shared between the viewport and the panels.
#include "tests/window/window_fixture.h"
#include "widgets/model/actions.h"
#include "widgets/model/panels.h"

#include <QTabBar>
#include <QTest>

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
    restart();
    window().show_as_remembered();
    wait();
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

} // namespace
} // namespace sweepscope::test
