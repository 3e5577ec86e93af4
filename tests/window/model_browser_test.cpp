// Choosing a model by searching for it.
#include "tests/support/world_sql.h"
#include "tests/window/window_fixture.h"

#include <QLineEdit>
#include <QTest>
#include <QToolButton>
#include <QTreeWidget>

namespace sweepscope::test {
namespace {

using testing::HasSubstr;

class ModelBrowsing : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        open_demo_world();
        look_at({0x4040001D}, {83, 103, 94});
    }

    void search_in_next_dialog(const QString& words) {
        on_next_dialog([words](QDialog& dialog) { type_into(find<QLineEdit>(dialog), words); });
    }
};

TEST_F(ModelBrowsing, AnObjectIsFoundByItsWeeniesNameAndPreviewed) {
    open(scratch().write("weenies.sql", demo_weenies_sql()));
    look_at({0x4040001D}, {83, 103, 94});
    on_next_dialog([this](QDialog& dialog) {
        QTest::keyClicks(&find<QLineEdit>(dialog), "DOOR");
        wait();
        EXPECT_THAT(text_of(dialog), HasSubstr("0x02000005\tOak Door (wcid 2)\tBSP"));
        EXPECT_THAT(text_of(dialog), testing::Not(HasSubstr("Chest")));
        click_cell(find<QTreeWidget>(dialog), "Oak Door");
        wait();
        const QImage picture = dialog.grab().toImage();
        EXPECT_GT(count_pixels(picture, colors::round_shape, 30), 100);
        if (const QString folder = qEnvironmentVariable("SWEEPSCOPE_PICTURES"); !folder.isEmpty()) {
            picture.save(folder + "/model-browser.png");
        }
        click_button(dialog, "OK");
    });
    press_action("place.spawn");
    click_at(hamlet(80, 101, 94));
    EXPECT_EQ(document().scenario().spawns.at(0).setup, DatId{0x02000005});

    search_in_next_dialog("old chest");
    QTest::mouseClick(&find<QToolButton>(find<QLineEdit>(panel("properties"), "Setup")), Qt::LeftButton);
    wait();
    EXPECT_EQ(document().scenario().spawns.at(0).setup, DatId{0x02000008});
}

TEST_F(ModelBrowsing, AnIdCanStillBeTyped) {
    search_in_next_dialog("0x02000008");
    press_action("place.spawn");
    click_at(hamlet(80, 101, 94));
    EXPECT_EQ(document().scenario().spawns.at(0).setup, DatId{0x02000008});
}

TEST_F(ModelBrowsing, AMissileHasNoModelToMiss) {
    press_action("place.missile");
    click_at(hamlet(80, 101, 94));
    click_at(hamlet(85, 101, 94));
    EXPECT_THAT(text_of(panel("inspector")), HasSubstr("Model\tbuilt in"));
    EXPECT_THAT(text_of(window()), testing::Not(HasSubstr("0x02000000")));
}

} // namespace
} // namespace sweepscope::test
