// The sweepscope program itself, run as a script would run it.
#include "core/base/files.h"
#include "core/base/resources.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"

#include <QImage>

#include <gmock/gmock.h>

namespace sweepscope::test {
namespace {

using testing::HasSubstr;

/// Sets a variable of the environment for as long as it lives. A null value removes it.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const QByteArray& value) : name_(name), before_(qgetenv(name)) { set(value); }
    ~ScopedVariable() { set(before_); }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;

private:
    void set(const QByteArray& value) const { value.isNull() ? qunsetenv(name_) : qputenv(name_, value); }

    const char* name_;
    QByteArray before_;
};

class Program : public testing::Test {
protected:
    ProcessResult run(std::vector<std::string> arguments) const {
        const ScopedVariable settings("XDG_CONFIG_HOME", QByteArray::fromStdString(to_utf8(scratch_.path())));
        arguments.insert(arguments.end(), {"--screenshot", to_utf8(picture())});
        return run_program(program_path("sweepscope"), arguments);
    }

    std::filesystem::path picture() const { return scratch_.path() / "out.png"; }

private:
    ScratchFolder scratch_;
};

TEST_F(Program, WritesAScreenshotWithTheRoomDrawnInIt) {
    const ProcessResult result = run({"--dats", to_utf8(demo_world_directory()), "--goto",
                                      "0x40400101 [83 107.5 94.005] 1 0 0 0", "--size", "1200x700"});
    ASSERT_EQ(result.status, 0) << result.err;
    const QImage image(QString::fromStdString(to_utf8(picture())));
    ASSERT_EQ(image.size(), QSize(1200, 700));
    std::set<QRgb> colours;
    for (int x = 350; x < 800; ++x) {
        colours.insert(image.pixel(x, 280));
    }
    EXPECT_GT(colours.size(), 10);
}

TEST_F(Program, BadArgumentsAndUnreadableInputExitWithStatus2) {
    for (const auto& [argument, complaint] : {std::pair{"--tick=soon", "--tick"},
                                              {"--colour", "colour"},
                                              {"absent.sweep", "absent.sweep"},
                                              {"--dats=absent", "absent"}}) {
        const ProcessResult result = run({argument});
        EXPECT_EQ(result.status, 2) << argument;
        EXPECT_THAT(result.err, HasSubstr(complaint));
        EXPECT_FALSE(std::filesystem::exists(picture()));
    }
}

#ifdef Q_OS_LINUX

TEST_F(Program, SaysSoWithoutADisplayAndStillGivesHelp) {
    const ScopedVariable x11("DISPLAY", {});
    const ScopedVariable wayland("WAYLAND_DISPLAY", {});
    const ProcessResult result = run({});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("xvfb-run"));
    EXPECT_THAT(run({"--help"}).out, HasSubstr("--screenshot"));
}

TEST_F(Program, SaysSoWithoutOpenGL) {
    const ScopedVariable no_gl("QT_XCB_GL_INTEGRATION", "none");
    const ProcessResult result = run({});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("OpenGL"));
}

#endif

} // namespace
} // namespace sweepscope::test
