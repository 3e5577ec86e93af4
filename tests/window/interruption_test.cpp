// Closing the window, or opening another world, in the middle of each kind of background work.
#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/model/scenario/scenario_file.h"
#include "tests/support/made_up_captures.h"
#include "tests/support/world_sql.h"
#include "tests/window/window_fixture.h"
#include "widgets/model/jobs.h"
#include "widgets/model/qt_text.h"

#include <QApplication>
#include <QLineEdit>
#include <QTest>

namespace sweepscope::test {
namespace {

/// Calls a function as soon as a job has begun. Its event overtakes the job's result, however quick the job is.
class Interrupter : public QObject {
public:
    Interrupter(ui::Jobs& jobs, const QString& key, std::function<void()> interrupt)
        : interrupt_(std::move(interrupt)) {
        connect(&jobs, &ui::Jobs::changed, this, [this, &jobs, key] {
            if (jobs.is_running(key) && !std::exchange(is_posted_, true)) {
                QCoreApplication::postEvent(this, new QEvent(QEvent::User), Qt::HighEventPriority);
            }
        });
    }

    bool wait() const {
        return QTest::qWaitFor([this] { return is_done_; }, 120000);
    }

protected:
    void customEvent(QEvent* /*event*/) override {
        interrupt_();
        is_done_ = true;
    }

private:
    std::function<void()> interrupt_;
    bool is_posted_ = false;
    bool is_done_ = false;
};

class Interruption : public WindowTest, public testing::WithParamInterface<const char*> {
protected:
    /// In a copy of the demo world, so that the built-in one is another.
    void SetUp() override {
        WindowTest::SetUp();
        std::filesystem::copy(demo_world_directory(), scratch().path() / "dats");
        Scenario scenario = load_scenario(example_path("cottage-door"));
        scenario.world.dats = scratch().path() / "dats";
        document().open(scenario);
        wait();
    }

    std::filesystem::path exports() const { return scratch().path() / "exports"; }
    QDialog& export_dialog() const { return find<QDialog>(window(), "export"); }

    void choose(const char* name, const std::string& text) {
        choose_next_file(scratch().write(name, text));
        send_keys("Ctrl+O");
    }

    void begin_export() const {
        std::filesystem::create_directory(exports());
        press("Ctrl+E");
        click_button(export_dialog(), "Whole Run");
        click_button(export_dialog(), "Minimise");
        type_into(find<QLineEdit>(export_dialog(), "target"), ui::path_to_qt(exports() / "repro"));
    }

    void begin(const QString& job) {
        const std::map<QString, QString> keys{{"document.update", "Ctrl+F12"},
                                              {"level.map", "Ctrl+M"},
                                              {"audit", "Ctrl+H, A"},
                                              {"audit.reach", "Ctrl+H, R"},
                                              {"debug.first_parting", "F3"}};
        if (keys.contains(job)) {
            send_keys(keys.at(job));
        } else if (job == "view.landblock") {
            type_into(find<QLineEdit>(window(), "location"), "0x0140");
        } else if (job == "level.uses") {
            click_link("why", "polygon 1");
            send_keys("Ctrl+Shift+U");
        } else if (job == "capture.replay") {
            choose("capture.jsonl", cellar_capture({}));
        } else if (job == "capture.diagnose") {
            choose("capture.jsonl", cellar_capture(with_deviation({}, "building-radial-query")));
        } else if (job == "level.spawns") {
            press("Ctrl+N");
            choose("world.sql", demo_weenies_sql() + instance_sql(0x74040000, 1, 0x4040001D, "83, 100, 94"));
        } else {
            begin_export();
        }
    }

    void interrupt(const QString& job, const std::function<void()>& action) {
        const Interrupter interrupter(workspace().jobs(), job, [&] {
            EXPECT_TRUE(workspace().jobs().is_running(job));
            action();
        });
        begin(job);
        ASSERT_TRUE(interrupter.wait());
    }

    bool has_exported() const { return std::filesystem::exists(exports()) && !std::filesystem::is_empty(exports()); }
};

TEST_P(Interruption, ClosingTheWindowIsSafe) {
    interrupt(GetParam(), [this] {
        EXPECT_TRUE(window().close());
        // The program's event loop ends here, so nothing more is delivered.
        workspace().jobs().shut_down();
    });
    restart();
    EXPECT_FALSE(has_exported());
}

TEST_P(Interruption, OpeningAnotherWorldIsSafe) {
    const std::weak_ptr<const World> first = document().world();
    interrupt(GetParam(), [this] { workspace().follow_link("action:file.open_demo"); });
    wait();
    EXPECT_NE(document().world(), first.lock());
    EXPECT_TRUE(document().scenario().world.dats.empty());
    EXPECT_FALSE(document().is_modified());
}

INSTANTIATE_TEST_SUITE_P(EachJob, Interruption,
                         testing::Values("document.update", "view.landblock", "level.map", "level.uses",
                                         "capture.replay", "capture.diagnose", "audit", "audit.reach",
                                         "debug.first_parting", "export", "level.spawns"),
                         [](const auto& job) { return QString(job.param).replace('.', '_').toStdString(); });

class Cancelling : public Interruption {};

TEST_F(Cancelling, AnExportWritesNothingAndCanBeTriedAgain) {
    interrupt("export", [this] { click_button(export_dialog(), "Cancel"); });
    EXPECT_THAT(text_of(export_dialog()), testing::HasSubstr("Cancelled. Nothing was written."));
    EXPECT_TRUE(QTest::qWaitFor([this] { return !has_exported(); }, 120000));
    click_button(export_dialog(), "This Tick");
    click_button(export_dialog(), "Export");
    wait();
    EXPECT_TRUE(std::filesystem::exists(exports() / "repro.sweep"));
}

} // namespace
} // namespace sweepscope::test
