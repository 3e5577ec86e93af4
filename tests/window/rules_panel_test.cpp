#include "core/engine/rules/deviations.h"
#include "tests/window/window_fixture.h"
#include "widgets/viewport/viewport.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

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

    QTest::keyClick(&find<QComboBox>(panel("rules"), "presets"), Qt::Key_End);
    wait();
    EXPECT_EQ(viewport().hud("editing.rules")->lines.at(0).text, "Not retail: ace");
}

} // namespace
} // namespace sweepscope::test
