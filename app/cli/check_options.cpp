#include "app/cli/check_options.h"

#include "app/cli/command.h"
#include "core/base/files.h"
#include "core/formats/packets/frames.h"
#include "core/formats/report/report_file.h"

#include <iostream>

namespace sweepscope::cli {

Paths CheckOptions::report_paths() const {
    Paths paths;
    std::ranges::transform(reports, std::back_inserter(paths), path_from_utf8);
    std::ranges::for_each(paths, formats::report_format_of);
    return paths;
}

std::optional<formats::AffectedContent> CheckOptions::affected(const formats::WorldDatabase* database) const {
    if (changed.empty() && changed_list.empty()) {
        return std::nullopt;
    }
    if (database == nullptr) {
        fail("--changed and --changed-list need the content that the files belong to: give it with --spawns");
    }
    Paths paths;
    if (!changed_list.empty()) {
        std::string list = changed_list == "-" ? std::string(std::istreambuf_iterator<char>(std::cin), {})
                                               : read_file(path_from_utf8(changed_list));
        if (packets::looks_like_packet_capture(list)) { // or its bytes would be quoted as the names of files
            fail("--changed-list: {} is a packet capture, and not a list of files", changed_list);
        }
        paths = formats::parse_file_list(decode_text(std::move(list)));
    }
    std::ranges::transform(changed, std::back_inserter(paths), path_from_utf8);
    Progress progress;
    auto affected = formats::affected_by(*database, paths, progress);
    if (!affected) {
        print_warning("a file that is said to have changed does not exist, so everything is checked");
    }
    return affected;
}

void add_check_options(CLI::App& command, CheckOptions& options) {
    add_value(command, "--fail-on", options.fail_on, "LEAST", "The least severity that fails the run (default: error)")
        ->transform(CLI::IsMember({"error", "warning"}, CLI::ignore_case));
    add_value(command, "--changed", options.changed, "FILE",
              "Check only what this file of the spawns can affect; repeatable");
    add_value(command, "--changed-list", options.changed_list, "FILE",
              "The same for the files listed here, one on each line; - is stdin");
    add_value(command, "--report", options.reports, "FILE", "Write a report: .json, .xml (JUnit) or .md; repeatable");
}

} // namespace sweepscope::cli
