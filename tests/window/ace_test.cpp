#include "core/engine/rules/deviations.h"
#include "tests/window/window_fixture.h"
#include "widgets/viewport/viewport.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QTest>

namespace sweepscope::test {
namespace {

class RulesSearch : public WindowTest {
protected:
    std::vector<std::string> shown_after_typing(const QString& text) {
        auto& search = *panel("rules").findChild<QLineEdit*>(QString(), Qt::FindDirectChildrenOnly);
        search.clear();
        QTest::keyClicks(&search, text);
        std::vector<std::string> names;
        for (const QCheckBox* box : panel("rules").findChildren<QCheckBox*>()) {
            if (box->isVisible()) {
                names.push_back(box->text().toStdString());
            }
        }
        return names;
    }
};

TEST_F(RulesSearch, FindsSwitchesByEngineSymptomAndFunction) {
    open_example("ace-ledge");
    EXPECT_THAT(shown_after_typing("edge_slide"),
                testing::ElementsAre("precipice-slide-discarded", "cliff-slide-discarded"));
    EXPECT_THAT(shown_after_typing("ACE stick ledges"), testing::ElementsAre("precipice-slide-discarded"));
    EXPECT_THAT(text_of(panel("rules")), testing::HasSubstr("Seen in ACE"));
    save_picture("rules-search");
    EXPECT_THAT(shown_after_typing("openac stick ledges"), testing::IsEmpty());

    auto& presets = find<QComboBox>(panel("rules"), "presets");
    presets.setCurrentIndex(presets.findText("ace") - 1);
    QTest::keyClick(&presets, Qt::Key_Down);
    wait();
    EXPECT_EQ(viewport().hud("editing.rules")->lines.at(0).text, "Not retail: ace");
}

using ServerQuestions = WindowTest;

TEST_F(ServerQuestions, TwoPastedLocationsMakeASweep) {
    open_demo_world();
    QApplication::clipboard()->setText(
        "Location: 0x4040001D [83 102 94.005] 1 0 0 0\nPhysics : 0x4040001D [83 102 94.005] 1 0 0 0\n"
        "Position: [Cell: 0x4040 | Offset: 83, 108, 94.005 | Facing: 0, 0, 0, 1]");
    press_action("edit.paste");
    wait();
    const SweepRequest& request = std::get<SweepProbe>(document().scenario().probes.at(0).kind).request;
    EXPECT_EQ(request.from.cell, CellId{0x4040001D});
    EXPECT_EQ(request.to.cell, CellId{0x40400101});
}

TEST_F(ServerQuestions, ASightProbeLooksAtTheNearestMover) {
    open_demo_world();
    look_at({0x4040001D}, {83, 100, 94});
    for (const float east : {81.0f, 85.0f}) {
        press_action("place.creature");
        click_at(hamlet(east, 100, 94));
    }
    press_action("scenario.add_sight");
    wait();
    EXPECT_THAT(text_of(panel("why")), testing::HasSubstr("Can see"));
    save_picture("sight");
}

} // namespace
} // namespace sweepscope::test
