#include "tests/window/window_fixture.h"

#include "app/window/file_commands.h"
#include "app/window/startup.h"
#include "widgets/model/actions.h"
#include "widgets/model/jobs.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"

#include <QApplication>
#include <QLineEdit>
#include <QSettings>
#include <QTest>
#include <QTextBrowser>
#include <QTimer>

namespace sweepscope::test {

void WindowTest::SetUp() {
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, ui::path_to_qt(settings_.path()));
    auto watch = std::make_unique<QTimer>();
    QObject::connect(watch.get(), &QTimer::timeout, [this] { handle_dialog(); });
    watch->start(20);
    dialog_watch_ = std::move(watch);
    restart();
}

void WindowTest::TearDown() {
    EXPECT_EQ(errors_, "") << "The window showed an error";
    EXPECT_TRUE(dialog_handlers_.empty()) << "A dialog that was expected never opened";
    window_.reset();
    dialog_watch_.reset();
}

void WindowTest::restart() {
    window_.reset();
    window_ = std::make_unique<ui::MainWindow>();
    QObject::connect(&workspace(), &ui::Workspace::error_reported,
                     [this](const QString& message) { errors_ += message.toStdString() + '\n'; });
    window_->show_at_size({1366, 768});
    window_->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(viewport().input_window()));
    ASSERT_TRUE(QTest::qWaitForWindowActive(window_.get()));
}

void WindowTest::wait() const {
    constexpr int patience_milliseconds = 120000;
    if (!ui::wait_until_idle(*window_, patience_milliseconds)) {
        fail("The window never became idle");
    }
}

void WindowTest::open_demo_world() const {
    window_->files().open_demo_world();
    wait();
}

void WindowTest::open_example(const QString& name) const {
    window_->files().open_example(name);
    wait();
}

void WindowTest::open(const std::filesystem::path& path) const {
    workspace().open(path);
    wait();
}

void WindowTest::press(const QString& keys) const {
    send_keys(keys);
    wait();
}

void WindowTest::send_keys(const QString& keys) const {
    // With no window manager, nothing gives the keyboard back after a dialog.
    if (QApplication::activeWindow() == nullptr) {
        window_->activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(window_.get()));
    }
    const QKeySequence sequence(keys);
    for (int i = 0; i < sequence.count(); ++i) {
        QWindow* target = QGuiApplication::focusWindow();
        // Unlike keyClick, this sends no presses of the modifiers themselves, and no release to a closed dialog.
        const QPointer<QWindow> alive = target;
        QTest::simulateEvent(target, true, sequence[i].key(), sequence[i].keyboardModifiers(), {}, false);
        if (!alive.isNull()) {
            QTest::simulateEvent(target, false, sequence[i].key(), sequence[i].keyboardModifiers(), {}, false);
        }
    }
}

void WindowTest::press_action(const QString& id) const {
    const QAction* action = workspace().actions().find(id);
    if (action == nullptr || !action->isEnabled()) {
        fail("The action {} is {}", id.toStdString(), action == nullptr ? "unknown" : "disabled");
    }
    viewport().take_keyboard();
    QCoreApplication::processEvents();
    press(action->shortcut().toString());
}

void WindowTest::look_at(CellId cell, const Vec3& point, float distance) const {
    viewport().go_to({cell, point}, distance);
    wait();
}

QPoint WindowTest::pixel_of(const Spot& spot) const {
    const std::optional<QPointF> pixel = viewport().project(spot);
    if (!pixel || !viewport().rect().contains(pixel->toPoint())) {
        fail("The point {} is out of view", format_vector(spot.point));
    }
    return pixel->toPoint();
}

void WindowTest::click_at(const Spot& spot, Qt::KeyboardModifiers modifiers) const {
    QTest::mouseClick(viewport().input_window(), Qt::LeftButton, modifiers, pixel_of(spot));
    wait();
}

void WindowTest::double_click_at(const Spot& spot) const {
    QTest::mouseDClick(viewport().input_window(), Qt::LeftButton, {}, pixel_of(spot));
    wait();
}

void WindowTest::drag(const Spot& from, const Spot& to) const {
    QWindow* target = viewport().input_window();
    const QPoint start = pixel_of(from);
    const QPoint end = pixel_of(to);
    QTest::mousePress(target, Qt::LeftButton, {}, start);
    QTest::mouseMove(target, (start + end) / 2);
    QTest::mouseMove(target, end);
    QTest::mouseRelease(target, Qt::LeftButton, {}, end);
    wait();
}

QWidget& WindowTest::panel(const QString& id) const {
    workspace().panels().reveal(id);
    wait();
    return find<QWidget>(*window_, id);
}

void WindowTest::click_link(const QString& id, const QString& text) const {
    auto& page = find<QTextBrowser>(panel(id));
    QTextCursor place = page.document()->find(text);
    ASSERT_FALSE(place.isNull()) << text.toStdString();
    place.setPosition(place.selectionStart() + 2);
    page.setTextCursor(place);
    QTest::mouseClick(page.viewport(), Qt::LeftButton, {}, page.cursorRect(place).center());
    wait();
}

void WindowTest::go_to(const QString& text) const {
    press_action("level.go_to");
    type_into(*QApplication::focusWidget(), text);
    wait();
}

void WindowTest::on_next_dialog(std::function<void(QDialog&)> handle) {
    dialog_handlers_.push_back(std::move(handle));
}

void WindowTest::answer_next_dialog(const QString& button) {
    on_next_dialog([button](QDialog& dialog) { click_button(dialog, button); });
}

void WindowTest::choose_next_file(const std::filesystem::path& path) {
    on_next_dialog([path](QDialog& dialog) {
        // Typing would open the completer's popup, which takes the Return.
        find<QLineEdit>(dialog, "fileNameEdit").setText(ui::path_to_qt(path));
        dialog.accept();
    });
}

void WindowTest::handle_dialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr || dialog_handlers_.empty()) {
        return;
    }
    auto handle = std::move(dialog_handlers_.front());
    dialog_handlers_.erase(dialog_handlers_.begin());
    // Outside this timer's call, so that the timer can go on to handle a dialog that this one opens.
    QTimer::singleShot(0, dialog, [dialog, handle = std::move(handle)] {
        if (const auto failure = ui::failure_of([&] { handle(*dialog); })) {
            ADD_FAILURE() << failure->toStdString();
            dialog->reject();
        }
    });
}

std::string WindowTest::take_errors() {
    return std::exchange(errors_, {});
}

void WindowTest::save_picture(const QString& name) const {
    const QString folder = qEnvironmentVariable("SWEEPSCOPE_PICTURES");
    if (!folder.isEmpty()) {
        wait();
        const QImage picture = viewport().isVisible() ? viewport().capture_window() : window_->grab().toImage();
        EXPECT_TRUE(picture.save(folder + "/" + name + ".png"));
    }
}

} // namespace sweepscope::test
