#include "core/base/error.h"
#include "tests/window/widget_probes.h"
#include "widgets/model/jobs.h"

#include <QTest>

#include <gmock/gmock.h>

#include <thread>

namespace sweepscope::test {
namespace {

void work_until_cancelled(Progress& progress) {
    for (;;) {
        progress.advance();
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

void drain(const ui::Jobs& jobs) {
    ASSERT_TRUE(QTest::qWaitFor([&jobs] { return jobs.is_idle(); }, 60000));
}

TEST(Jobs, WorkRunsElsewhereAndItsResultArrivesHere) {
    ui::Jobs jobs;
    std::thread::id worked_on;
    std::thread::id delivered_on;
    jobs.start(
        {}, [](Progress&) { return std::this_thread::get_id(); },
        [&](std::thread::id id) {
            worked_on = id;
            delivered_on = std::this_thread::get_id();
        });
    drain(jobs);
    EXPECT_NE(worked_on, std::this_thread::get_id());
    EXPECT_EQ(delivered_on, std::this_thread::get_id());
}

TEST(Jobs, OnlyTheLatestWithAKeyIsDelivered) {
    ui::Jobs jobs;
    std::vector<int> delivered;
    for (int i = 0; i < 20; ++i) {
        jobs.start({.key = "k"}, [i](Progress&) { return i; }, [&](int result) { delivered.push_back(result); });
    }
    drain(jobs);
    EXPECT_THAT(delivered, testing::ElementsAre(19));
}

TEST(Jobs, NothingIsDeliveredToAnOwnerThatIsGone) {
    ui::Jobs jobs;
    bool delivered = false;
    {
        QObject owner;
        jobs.start({.owner = &owner}, [](Progress&) {}, [&] { delivered = true; });
    }
    drain(jobs);
    EXPECT_FALSE(delivered);
}

TEST(Jobs, AFailureGoesToTheJobsOwnHandlerOrElseToTheWindow) {
    ui::Jobs jobs;
    QString own;
    QString general;
    QObject::connect(&jobs, &ui::Jobs::failed, [&](const QString& message) { general = message; });
    jobs.start({.failed = [&](const QString& message) { own = message; }}, [](Progress&) { fail("first"); }, [] {});
    jobs.start({}, [](Progress&) {}, [] { fail("second"); });
    drain(jobs);
    EXPECT_EQ(own, "first");
    EXPECT_EQ(general, "second");
}

TEST(Jobs, AnotherWorldCancelsAllButThoseThatOutliveIt) {
    ui::Jobs jobs;
    bool told = false;
    jobs.start({.key = "audit", .cancelled = [&] { told = true; }}, work_until_cancelled, [] {});
    jobs.start({.title = "Following", .key = "follow", .lasts = ui::Lasts::Window}, work_until_cancelled, [] {});
    jobs.cancel_with(ui::Lasts::World);
    EXPECT_TRUE(told);
    EXPECT_FALSE(jobs.is_running("audit"));
    EXPECT_THAT(jobs.shown(), testing::ElementsAre(testing::Field(&ui::JobStatus::title, "Following")));
}

TEST(Jobs, AnotherDocumentCancelsOnlyThoseThatWouldChangeIt) {
    ui::Jobs jobs;
    jobs.start({.key = "import", .lasts = ui::Lasts::Document}, work_until_cancelled, [] {});
    jobs.start({.key = "audit"}, work_until_cancelled, [] {});
    jobs.cancel_with(ui::Lasts::Document);
    EXPECT_FALSE(jobs.is_running("import"));
    EXPECT_TRUE(jobs.is_running("audit"));
}

TEST(Jobs, ClosingWaitsForASave) {
    std::atomic<bool> is_saved = false;
    const auto save = [&is_saved](Progress& progress) {
        for (int row = 0; row < 1'000'000; ++row) {
            progress.advance();
        }
        is_saved = true;
    };
    ui::Jobs jobs;
    jobs.start({.lasts = ui::Lasts::Always}, save, [] {});
    jobs.shut_down();
    EXPECT_TRUE(is_saved);
}

TEST(Jobs, OneThatFailsOrIsCancelledGivesUp) {
    ui::Jobs jobs;
    int given_up = 0;
    const auto count = [&given_up] { ++given_up; };
    jobs.start({.gave_up = count}, [](Progress&) { fail("no"); }, [] {});
    jobs.start({.gave_up = count}, [](Progress&) {}, [] {});
    jobs.start({.key = "long", .gave_up = count}, work_until_cancelled, [] {});
    jobs.cancel("long");
    drain(jobs);
    EXPECT_EQ(given_up, 2);
}

} // namespace
} // namespace sweepscope::test
