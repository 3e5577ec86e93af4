#include "core/base/resources.h"
#include "tests/window/window_fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QPushButton>
#include <QTest>

namespace sweepscope::test {
namespace {

using SelfTestWindow = WindowTest;

TEST_F(SelfTestWindow, ChecksTheOpenDatsAndCopiesItsSummary) {
    const std::filesystem::path dats = scratch().path() / "game";
    std::filesystem::copy(demo_world_directory(), dats);
    open(dats);
    press_action("help.selftest");
    auto& dialog = find<QDialog>(window(), "selftest");
    QTest::mouseClick(&find<QPushButton>(dialog, "copy"), Qt::LeftButton);
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(),
                testing::AllOf(testing::HasSubstr("portal dat: iteration"), testing::HasSubstr("Nothing was checked")));
    dialog.close();
}

} // namespace
} // namespace sweepscope::test
