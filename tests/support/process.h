// Runs a program as a user's script would.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sweepscope::test {

struct ProcessResult {
    int status = 0;
    std::string out;
    std::string err;
};

ProcessResult run_program(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                          std::string_view input = {});

/// Runs this build's sweepscope-cli.
ProcessResult run_cli(const std::vector<std::string>& arguments, std::string_view input = {});

} // namespace sweepscope::test
