// A seeded stream of whatever a user can do, much of it while background work is still running.
// SWEEPSCOPE_SEED picks another stream.
#include "core/model/scenario/scenario_file.h"
#include "tests/window/window_fixture.h"
#include "widgets/model/actions.h"
#include "widgets/model/jobs.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QInputDialog>
#include <QLineEdit>
#include <QTest>
#include <QTimer>
#include <QUndoStack>

#include <random>

namespace sweepscope::test {
namespace {

/// These replace the document, and its undo history with it.
bool opens_another_document(const QAction& action) {
    const QString id = action.objectName();
    return id.contains("example") || id == "file.new" || id == "file.open_demo" || id == "file.quit" ||
           id == "edit.paste";
}

class RandomUser : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        QObject::connect(&dialog_closer_, &QTimer::timeout, [] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                auto* question = qobject_cast<QInputDialog*>(dialog);
                if (question != nullptr && question->inputMode() == QInputDialog::IntInput) {
                    question->setIntValue(1);
                }
                question != nullptr ? dialog->accept() : dialog->reject();
            }
            if (QWidget* popup = QApplication::activePopupWidget()) {
                popup->close();
            }
        });
        dialog_closer_.start(5);
        window().show_at_size({800, 600});
    }

    void act() {
        // Painting after every action would take most of the time.
        window().setUpdatesEnabled(below(40) == 0);
        const int die = below(100);
        if (die < 48) {
            trigger_an_action();
        } else if (die < 60) {
            use_the_mouse();
        } else if (die < 65) {
            use_a_key();
        } else if (die < 82) {
            click_in_a_panel();
        } else if (die < 96) {
            edit_a_field();
        } else {
            workspace().actions().find(below(3) == 0 ? "edit.redo" : "edit.undo")->trigger();
        }
        // In between, the user is quicker than the window.
        if (below(8) == 0) {
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
    }

    /// Stops whatever would otherwise go on by itself.
    void settle() const {
        window().setUpdatesEnabled(true);
        if (QAction* drive = workspace().actions().find("drive"); drive->isChecked()) {
            drive->trigger();
        }
        workspace().actions().find("play.first")->trigger();
        workspace().jobs().cancel_with(ui::Lasts::World);
        wait();
    }

private:
    int below(qsizetype count) { return static_cast<int>(random_() % count); }

    template <class Items>
    auto any_of(const Items& items) {
        return items[below(std::ssize(items))];
    }

    QPoint point_in(const QWidget& widget) { return {below(widget.width() + 1), below(widget.height() + 1)}; }

    template <class Widget>
    Widget* any_shown(const QWidget& parent) {
        QList<Widget*> widgets = parent.findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) { return widget->visibleRegion().isEmpty(); });
        return widgets.isEmpty() ? nullptr : any_of(widgets);
    }

    void trigger_an_action() {
        // Edits are the point, and would be rare among so many actions.
        const bool must_edit = below(2) == 0;
        QAction* action = nullptr;
        do {
            action = any_of(workspace().actions().all());
        } while (opens_another_document(*action) ||
                 (must_edit && !QStringList{"Edit", "Scenario"}.contains(ui::Actions::menu_path(*action))));
        action->trigger();
    }

    void use_the_mouse() {
        QWindow* view = viewport().input_window();
        const QRect inside = viewport().rect().adjusted(41, 41, -41, -41);
        QPoint at = viewport().rect().center() + (point_in(viewport()) - viewport().rect().center()) / 2;
        if (const draw::Overlay* gizmo = viewport().overlay("editing.gizmo"); gizmo != nullptr && below(2) == 0) {
            at = viewport().project({gizmo->landblock, any_of(gizmo->lines).to}).value_or(at).toPoint();
        }
        at = inside.contains(at) ? at : inside.center();
        const Qt::MouseButton button = below(6) == 0 ? Qt::RightButton : Qt::LeftButton;
        const int gesture = below(5);
        if (gesture < 2) {
            const QPoint to = at + QPoint(below(81) - 40, below(81) - 40);
            QTest::mousePress(view, button, {}, at);
            QTest::mouseMove(view, to);
            QTest::mouseRelease(view, button, {}, to);
        } else if (gesture < 4) {
            QTest::mouseClick(view, button, {}, at);
        } else {
            QTest::mouseDClick(view, button, {}, at);
        }
    }

    void use_a_key() {
        const Qt::Key key =
            any_of(std::array{Qt::Key_W, Qt::Key_X, Qt::Key_A, Qt::Key_D, Qt::Key_Z, Qt::Key_Space, Qt::Key_Escape});
        QTest::keyPress(viewport().input_window(), key);
        QCoreApplication::processEvents();
        QTest::keyRelease(viewport().input_window(), key);
    }

    void click_in_a_panel() {
        const auto* dock = any_shown<QDockWidget>(window());
        const auto* area = dock == nullptr ? nullptr : any_shown<QAbstractScrollArea>(*dock);
        if (area != nullptr) {
            QTest::mouseClick(area->viewport(), Qt::LeftButton, {}, point_in(*area->viewport()));
        }
    }

    void edit_a_field() {
        const QWidget& properties = find<QWidget>(window(), below(5) == 0 ? "rules" : "properties");
        const auto pick = [&](auto widgets) {
            widgets.removeIf([&properties](const QWidget* widget) { return !widget->isVisibleTo(&properties); });
            return widgets.isEmpty() ? nullptr : any_of(widgets);
        };
        const int kind = below(5);
        if (auto* check = pick(properties.findChildren<QCheckBox*>()); check != nullptr && kind == 0) {
            check->click();
        } else if (auto* combo = pick(properties.findChildren<QComboBox*>()); combo != nullptr && kind == 1) {
            QTest::keyClick(combo, below(3) == 0 ? Qt::Key_Up : Qt::Key_Down);
        } else if (auto* line = pick(properties.findChildren<QLineEdit*>())) {
            type_into(*line,
                      any_of(std::array{"0", "1", "0.5", "3", "45", "-1", "1e30", "nan", "", "<b>&", "0x02000003",
                                        "83, 103, 94.005", "0 0 0", "0x40400105 [86 112 90.905] 1 0 0 0"}));
        }
    }

    std::mt19937 random_{static_cast<std::uint32_t>(qEnvironmentVariableIntValue("SWEEPSCOPE_SEED"))};
    QTimer dialog_closer_;
};

TEST_F(RandomUser, ThousandsOfActionsNeverCrashAndUndoLeadsBackToTheStart) {
    open_example("cottage-door");
    const Scenario start = document().scenario();
    const State end_state = document().run()->state_at(start.ticks);
    for (int i = 1; i <= 2000; ++i) {
        act();
        if (i % 100 == 0) {
            // Whatever state the user is in, it can be saved and read back.
            const std::string text = scenario_text(document().scenario(), {});
            ASSERT_TRUE(parse_scenario(text, {}) == document().scenario()) << text;
        }
    }
    settle();
    save_picture("random");
    EXPECT_GT(document().undo_stack().count(), 50);

    while (document().undo_stack().canUndo()) {
        workspace().actions().find("edit.undo")->trigger();
    }
    wait();
    EXPECT_TRUE(document().scenario() == start);
    EXPECT_FALSE(document().is_modified());
    EXPECT_TRUE(document().run()->state_at(start.ticks) == end_state);
    // Refusals are expected of such a user. Whether they were worded well is for other tests.
    RecordProperty("errors", take_errors());
}

} // namespace
} // namespace sweepscope::test
