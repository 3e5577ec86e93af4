// WindowTest gives each test the real window at 1366x768, with settings of its own and nothing open.
// Whatever works the window also waits until it is idle. An error that the window shows fails the test, unless the
// test takes it with take_errors.
#pragma once

#include "app/window/main_window.h"
#include "core/base/error.h"
#include "tests/support/paths.h"
#include "tests/window/widget_probes.h"
#include "widgets/model/document.h"
#include "widgets/model/workspace.h"
#include "widgets/viewport/viewport.h"

#include <QDialog>

#include <gmock/gmock.h>

namespace sweepscope::test {

/// A point of the demo world's hamlet, landblock 0x4040.
inline Spot hamlet(float x, float y, float z) {
    return {LandblockId{0x4040}, {x, y, z}};
}

class WindowTest : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    ui::MainWindow& window() const { return *window_; }
    ui::Workspace& workspace() const { return window_->workspace(); }
    ui::Document& document() const { return workspace().document(); }
    ui::Viewport& viewport() const { return window_->viewport(); }
    const ScratchFolder& scratch() const { return scratch_; }

    /// Destroys the window without closing it, as a crash would, and makes another with the same settings.
    void restart();
    /// Until everything is loaded, simulated and shown. Throws Error if that never happens.
    void wait() const;

    /// An empty scenario on the demo world, with its doors closed.
    void open_demo_world() const;
    /// Such as "cottage-door".
    void open_example(const QString& name) const;
    void open(const std::filesystem::path& path) const;

    /// Sends "F11", "Ctrl+Z" or "Ctrl+K, C" to whatever has the keyboard.
    void press(const QString& keys) const;
    /// The same, without waiting for what it begins.
    void send_keys(const QString& keys) const;
    /// Presses the shortcut of the action with this id, with the keyboard in the viewport.
    void press_action(const QString& id) const;

    /// Points the camera at a place in a cell, with that cell's cutaway.
    void look_at(CellId cell, const Vec3& point, float distance = 12) const;
    /// Where a spot is drawn. Throws Error if it is out of view.
    QPoint pixel_of(const Spot& spot) const;
    void click_at(const Spot& spot, Qt::KeyboardModifiers modifiers = {}) const;
    void double_click_at(const Spot& spot) const;
    void drag(const Spot& from, const Spot& to) const;

    /// Raises the panel with this id.
    QWidget& panel(const QString& id) const;
    /// Clicks the link with this text on a panel's page.
    void click_link(const QString& id, const QString& text) const;
    /// Through the location box.
    void go_to(const QString& text) const;
    /// The first widget of a type, and of a name if one is given, in `parent` or `parent` itself.
    template <class Widget>
    static Widget& find(QWidget& parent, const QString& name = {}) {
        auto* itself = name.isEmpty() ? dynamic_cast<Widget*>(&parent) : nullptr;
        auto* found = itself != nullptr ? itself : parent.findChild<Widget*>(name);
        if (found == nullptr) {
            fail("There is no {} \"{}\"", Widget::staticMetaObject.className(), name.toStdString());
        }
        return *found;
    }

    /// Each of these handles the next modal dialog, so call it before whatever opens that. They queue up.
    void on_next_dialog(std::function<void(QDialog&)> handle);
    void answer_next_dialog(const QString& button);
    void choose_next_file(const std::filesystem::path& path);

    /// The errors that the window has shown since the last call, one to a line.
    std::string take_errors();
    /// Writes NAME.png of the whole window into the folder that SWEEPSCOPE_PICTURES names, if it is set.
    void save_picture(const QString& name) const;

private:
    void handle_dialog();

    ScratchFolder scratch_;
    ScratchFolder settings_;
    std::unique_ptr<ui::MainWindow> window_;
    std::unique_ptr<QObject> dialog_watch_;
    std::vector<std::function<void(QDialog&)>> dialog_handlers_;
    std::string errors_;
};

} // namespace sweepscope::test
