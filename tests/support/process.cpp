#include "tests/support/process.h"

#include "core/base/files.h"
#include "tests/support/paths.h"

#include <fmt/format.h>

#include <cstdlib>

#ifndef _WIN32
#include <sys/wait.h>
#endif

namespace sweepscope::test {
namespace {

#ifdef _WIN32
std::string shell_word(std::string_view text) {
    return fmt::format("\"{}\"", text);
}

int run_shell(const std::string& command) {
    return std::system(shell_word(command).c_str());
}
#else
std::string shell_word(std::string_view text) {
    std::string word = "'";
    for (const char c : text) {
        word += c == '\'' ? std::string("'\\''") : std::string(1, c);
    }
    return word + "'";
}

int run_shell(const std::string& command) {
    const int status = std::system(command.c_str());
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
#endif

} // namespace

ProcessResult run_program(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                          std::string_view input) {
    const ScratchFolder scratch;
    const auto out = scratch.path() / "out";
    const auto err = scratch.path() / "err";
    std::string command = shell_word(to_utf8(program));
    for (const auto& argument : arguments) {
        command += " " + shell_word(argument);
    }
    command += fmt::format(" <{} >{} 2>{}", shell_word(to_utf8(scratch.write("in", input))), shell_word(to_utf8(out)),
                           shell_word(to_utf8(err)));
    const int status = run_shell(command);
    return {status, read_file(out), read_file(err)};
}

ProcessResult run_cli(const std::vector<std::string>& arguments, std::string_view input) {
    return run_program(program_path("sweepscope-cli"), arguments, input);
}

} // namespace sweepscope::test
