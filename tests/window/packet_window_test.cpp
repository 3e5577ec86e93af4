#include "core/model/scenario/scenario_file.h"
#include "tests/support/made_up_packets.h"
#include "tests/window/window_fixture.h"

#include <QComboBox>
#include <QSlider>
#include <QTest>
#include <QTextBrowser>

namespace sweepscope::test {
namespace {

using testing::HasSubstr;

constexpr std::uint32_t sent_door = 0x74040001;

Position before_the_cottage(float x, float y, float above = 0) {
    return {{0x4040001D}, Frame({x, y, 94.005f + above})};
}

class PacketWindow : public WindowTest {
protected:
    /// A player walks up to the cottage's door, which opens. Its last report is 20 cm too high.
    PacketWindow() {
        made.log_in({.id = 0x5000ABCD, .name = "Asheron", .position = before_the_cottage(83, 97)});
        made.from_server(create_object({.id = sent_door,
                                        .setup = 0x02000005,
                                        .position = {{0x40400100}, Frame({83, 105.8f, 94})},
                                        .state = {PhysicsFlag::ReportCollisions},
                                        .bits = 0x1000}));
        made.from_server(create_object(
            {.id = 0x80000001, .name = "Drudge", .position = before_the_cottage(86, 102), .is_creature = true}));
        for (std::uint32_t second = 1; second <= 4; ++second) {
            made.now = second;
            if (second == 3) {
                made.from_server(swing_door(sent_door, true, 1));
                made.from_server(update_position(0x80000001, before_the_cottage(85, 100), 1));
            }
            made.from_client(position_report(
                second, before_the_cottage(83, 96 + 2 * static_cast<float>(second), second == 4 ? 0.2f : 0)));
        }
    }

    bool is_door_open() const {
        return document().scenario().find_spawn({sent_door})->state.has(PhysicsFlag::Ethereal);
    }
    void press_on(const QString& name, Qt::Key key) const {
        QTest::keyClick(&find<QWidget>(panel("capture"), name), key);
        wait();
    }

    MadeUpCapture made;
};

TEST_F(PacketWindow, OpensAtTheDifferenceAndShowsTheWorldAtAnyTime) {
    open(scratch().write("stuck", made.pcapng()));
    EXPECT_THAT(find<QTextBrowser>(panel("why")).toPlainText().toStdString(), HasSubstr("0.2 m above"));
    EXPECT_EQ(viewport().overlay("capture.path")->dots.size(), 4);
    EXPECT_THAT(find<QComboBox>(panel("capture"), "capture.client").currentText().toStdString(), HasSubstr("Asheron"));
    EXPECT_TRUE(is_door_open());
    EXPECT_THAT(scenario_text(document().scenario(), {}),
                testing::Not(testing::AnyOf(HasSubstr("Asheron"), HasSubstr("ABCD"), HasSubstr("Drudge"))));
    save_picture("packets");

    press_on("capture.time", Qt::Key_Home);
    EXPECT_FALSE(is_door_open());
    press_action("capture.crowd");
    EXPECT_EQ(document().scenario().movers.size(), 2);
    EXPECT_GT(document().run()->last_tick(), 100);
}

TEST_F(PacketWindow, AClientThatReportedNothingStillHasItsObjects) {
    made.client = 1;
    made.from_server(create_object({.id = 0x80000009, .position = before_the_cottage(80, 100), .is_creature = true}));
    open(scratch().write("server.pcap", made.pcap()));
    press_on("capture.client", Qt::Key_Down);
    ASSERT_EQ(document().scenario().spawns.size(), 1);
    EXPECT_EQ(document().scenario().spawns[0].id, ObjectId{0x80000009});
}

} // namespace
} // namespace sweepscope::test
