#include "app/cli/command.h"

#include <chrono>
#include <condition_variable>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace sweepscope::cli {
namespace {

bool stderr_is_terminal() {
#ifdef _WIN32
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(fileno(stderr)) != 0;
#endif
}

void paint_progress(const std::stop_token& stop, const Progress& progress, const std::string& label) {
    std::mutex mutex;
    std::condition_variable_any pause;
    std::unique_lock lock(mutex);
    std::size_t width = 0;
    while (!pause.wait_for(lock, stop, std::chrono::milliseconds(250), [&] { return stop.stop_requested(); })) {
        const std::uint64_t total = progress.total();
        const std::string line = total > 0 ? fmt::format("{}: {}%", label, progress.done() * 100 / total)
                                           : fmt::format("{}: {}", label, progress.done());
        width = std::max(width, line.size());
        fmt::print(stderr, "\r{:{}}", line, width);
    }
    if (width > 0) {
        fmt::print(stderr, "\r{:{}}\r", "", width);
    }
}

} // namespace

void add_json_flag(CLI::App& command, bool& json) {
    command.add_flag("--json", json, "Print only JSON");
}

void print_json(const formats::Json& json) {
    fmt::print("{}\n", formats::to_line(json));
    std::fflush(stdout);
}

void print_warning(std::string_view message) {
    fmt::print(stderr, "warning: {}\n", message);
}

Exit conclude(const Coverage& coverage, bool found_fault) {
    std::fflush(stdout);
    for (const Gap& gap : coverage.gaps()) {
        fmt::print(stderr, "not checked: {}\n", gap.message);
    }
    return coverage.exit_status(found_fault);
}

TerminalProgress::TerminalProgress(std::string label) {
    if (stderr_is_terminal()) {
        painter_ = std::jthread(paint_progress, std::cref<Progress>(*this), std::move(label));
    }
}

} // namespace sweepscope::cli
