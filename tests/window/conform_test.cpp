#include "tests/window/window_fixture.h"
#include "widgets/model/jobs.h"
#include "widgets/model/qt_text.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTest>

namespace sweepscope::test {
namespace {

class EngineTest : public WindowTest {
protected:
    /// Fills the dialog in, with `sweepscope-cli` and these arguments as the engine.
    QDialog& ask_for(const QString& arguments, int cases = 200) {
        press_action("tools.test_engine");
        auto& dialog = find<QDialog>(window(), "engine_test");
        QTest::keyClicks(&find<QLineEdit>(dialog, "command"),
                         QString(R"("%1" %2)").arg(ui::path_to_qt(program_path("sweepscope-cli")), arguments));
        QTest::keyClicks(&find<QLineEdit>(dialog, "landblocks"), "0x4040");
        find<QSpinBox>(dialog, "cases").setValue(cases);
        return dialog;
    }
};

TEST_F(EngineTest, ItsResultOpensAsACaptureWithItsCause) {
    QDialog& dialog = ask_for("query sweep --deviation viewer-step-clip");
    save_picture("engine-test");
    QTest::keyClick(&dialog, Qt::Key_Return);
    wait();
    save_picture("engine-test-result");
    EXPECT_THAT(text_of(window()), testing::HasSubstr("viewer-step-clip"));
}

TEST_F(EngineTest, SomebodyWithNoEngineIsLentOne) {
    press_action("tools.test_engine");
    auto& dialog = find<QDialog>(window(), "engine_test");
    auto& ways = find<QLabel>(dialog, "ways_to_begin");
    QTest::mouseClick(&ways, Qt::LeftButton, {},
                      {ways.fontMetrics().horizontalAdvance("No engine yet? Try"), ways.height() / 2});
    EXPECT_THAT(find<QLineEdit>(dialog, "command").text().toStdString(),
                testing::HasSubstr("sweepscope-cli\" query sweep --deviation"));
}

TEST_F(EngineTest, AnEngineThatNeverAnswersIsExplainedInTheDialog) {
    QDialog& dialog = ask_for("query sweep --deviation no-such-switch");
    QTest::keyClick(&dialog, Qt::Key_Return);
    wait();
    save_picture("engine-test-problem");
    EXPECT_THAT(find<QPlainTextEdit>(dialog, "problem").toPlainText().toStdString(),
                testing::AllOf(testing::HasSubstr("never answered"), testing::HasSubstr("no-such-switch")));
}

TEST_F(EngineTest, CancelStopsTheTestAndKeepsWhatWasTyped) {
    QDialog& dialog = ask_for("query sweep", 500'000);
    QTest::keyClick(&dialog, Qt::Key_Return);
    EXPECT_FALSE(workspace().jobs().is_idle());
    QTest::keyClick(&dialog, Qt::Key_Escape);
    wait();
    EXPECT_TRUE(dialog.isVisible());
    EXPECT_TRUE(find<QLineEdit>(dialog, "command").isEnabled());
    EXPECT_EQ(document().run(), nullptr);
}

} // namespace
} // namespace sweepscope::test
