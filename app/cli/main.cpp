#include "app/cli/command.h"
#include "core/base/error.h"
#include "core/base/files.h"

#include <cstdio>

#ifdef _WIN32
#include <windows.h>
// windows.h must come first.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#endif

namespace sweepscope::cli {

#define SWEEPSCOPE_COMMAND(add) Command add(CLI::App& app);
#include "commands.inc"
#undef SWEEPSCOPE_COMMAND

namespace {

std::vector<Command> add_commands(CLI::App& app) {
#define SWEEPSCOPE_COMMAND(add) add(app),
    return {
#include "commands.inc" // NOLINT(readability-duplicate-include): the same list, as calls
    };
#undef SWEEPSCOPE_COMMAND
}

#ifdef _WIN32
/// While it lives the standard streams carry the same bytes as elsewhere, and a console shows them as UTF-8.
class PlainStreams {
public:
    PlainStreams() {
        for (std::FILE* stream : {stdin, stdout, stderr}) {
            _setmode(_fileno(stream), _O_BINARY);
        }
        SetConsoleOutputCP(CP_UTF8);
    }
    PlainStreams(const PlainStreams&) = delete;
    PlainStreams& operator=(const PlainStreams&) = delete;
    ~PlainStreams() {
        std::fflush(nullptr);
        SetConsoleOutputCP(code_page_); // the console outlives the program
    }

private:
    UINT code_page_ = GetConsoleOutputCP();
};
#endif

// As UTF-8, last first, which is how CLI11 takes them.
std::vector<std::string> reversed_arguments(int count, [[maybe_unused]] char** narrow) {
    std::vector<std::string> arguments;
#ifdef _WIN32
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    while (--count > 0) {
        arguments.push_back(to_utf8(wide[count]));
    }
    LocalFree(wide);
#else
    while (--count > 0) {
        arguments.emplace_back(narrow[count]);
    }
#endif
    return arguments;
}

/// A script's unset variable would otherwise mean the default, and the demo world would be checked in place of the
/// user's. What follows "--" is for another program.
void refuse_empty_arguments(std::span<const std::string> reversed) {
    std::string_view previous = "sweepscope-cli";
    for (auto argument = reversed.rbegin(); argument != reversed.rend() && *argument != "--"; ++argument) {
        if (trim(*argument).empty()) {
            fail("the argument after {} is empty", abridged(previous));
        }
        if (argument->starts_with("--") && argument->find('=') == argument->size() - 1) {
            fail("{} is given no value", abridged(*argument));
        }
        previous = *argument;
    }
}

Exit run_command_line(std::vector<std::string> arguments) {
    refuse_empty_arguments(arguments);
    CLI::App app("Sweepscope's command line: collision queries, scenarios, captures and audits for Asheron's Call.",
                 "sweepscope-cli");
    app.set_version_flag("--version", "sweepscope-cli " SWEEPSCOPE_VERSION);
    app.require_subcommand(0, 1);
    const std::vector<Command> commands = add_commands(app);
    try {
        app.parse(arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Exit::Fine : Exit::BadInput;
    }
    for (const Command& command : commands) {
        if (command.app->parsed()) {
            return command.run();
        }
    }
    fmt::print(stderr, "{}", app.help());
    return Exit::BadInput;
}

} // namespace
} // namespace sweepscope::cli

int main(int argc, char** argv) {
    using namespace sweepscope::cli;
#ifdef _WIN32
    const PlainStreams streams;
#endif
    try {
        const Exit status = run_command_line(reversed_arguments(argc, argv));
        if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) {
            return static_cast<int>(status);
        }
        std::fputs("sweepscope-cli: the output could not be written\n", stderr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "sweepscope-cli: %s\n", error.what());
    }
    return static_cast<int>(Exit::BadInput);
}
