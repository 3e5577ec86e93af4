// What every command of sweepscope-cli shares. A command is one file, NAME_command.cpp, that defines
// `Command add_NAME_command(CLI::App&)`.
#pragma once

#include "core/base/coverage.h"
#include "core/base/progress.h"
#include "core/formats/json/json_field.h"

#include <CLI/CLI.hpp>

#include <functional>
#include <thread>

namespace sweepscope::cli {

using sweepscope::Exit;

struct Command {
    CLI::App* app = nullptr;
    /// Called once the arguments are parsed, if they name this command.
    std::function<Exit()> run;
};

/// An option that takes one value each time that it is given, so that it never swallows a positional argument.
template <class Value>
CLI::Option* add_value(CLI::App& command, const char* name, Value& value, const char* type, const char* help) {
    return command.add_option(name, value, help)->type_name(type)->allow_extra_args(false);
}

void add_json_flag(CLI::App& command, bool& json);

/// One line on stdout, flushed at once.
void print_json(const formats::Json& json);

/// "warning: ..." on stderr, so that it never mixes with JSON.
void print_warning(std::string_view message);

/// Prints each gap on stderr, and returns the exit status. Every command that gives a verdict ends with this.
Exit conclude(const Coverage& coverage, bool found_fault);

/// A Progress that is shown on stderr for as long as it lives, if stderr is a terminal.
class TerminalProgress : public Progress {
public:
    explicit TerminalProgress(std::string label);

private:
    std::jthread painter_;
};

} // namespace sweepscope::cli
