// The options that `spawns` and `audit` share, with which a pull request is checked.
#pragma once

#include "core/base/outputs.h"
#include "core/formats/content/changed_files.h"

#include <CLI/CLI.hpp>

namespace sweepscope::cli {

struct CheckOptions {
    std::string fail_on = "error";
    std::vector<std::string> changed;
    std::string changed_list;
    std::vector<std::string> reports;

    bool fails_on_warnings() const { return fail_on == "warning"; }
    /// Throws Error for one whose extension is not a report's.
    Paths report_paths() const;
    /// None if everything is to be checked.
    std::optional<formats::AffectedContent> affected(const formats::WorldDatabase* database) const;
};

/// `options` must outlive the parsing.
void add_check_options(CLI::App& command, CheckOptions& options);

} // namespace sweepscope::cli
