// A Report is what one run of a checking command found, for a CI system or a person to read. Its texts are plain: the
// writers escape them, and take the folders out of any path in them.
#pragma once

#include "core/base/coverage.h"
#include "core/formats/report/baseline.h"

#include <nlohmann/json.hpp>

namespace sweepscope::formats {

/// A record that differs from retail.
struct ReportDifference {
    std::size_t index = 0;
    Fingerprint fingerprint;
    /// The baseline has it.
    bool known = false;
};

struct ReportCause {
    /// The retail function to look in.
    std::string function;
    std::vector<std::string> switches;
    /// The `index` of each record put down to it.
    std::vector<std::size_t> records;
    std::string text;
    /// Further keys for its JSON.
    Json extra = Json::object();
};

/// Something wrong in a level or in a server's content. In JSON these are the command's to list, through `extra`.
struct ReportFinding {
    std::string kind;
    std::string severity;
    /// A cell, or a file and line.
    std::string place;
    std::string text;
    /// It is grave enough to fail the run, unless it is known.
    bool fails = true;
    Fingerprint fingerprint;
    bool known = false;
};

/// Shown in Markdown only.
struct ReportTable {
    std::string title;
    std::vector<std::string> columns;
    std::vector<std::vector<std::string>> rows;
};

struct Report {
    /// "replay", say.
    std::string command;
    /// What was checked.
    std::string subject;
    /// The verdict, and whatever a reader must know to trust it: a paragraph each.
    std::vector<std::string> summary;
    std::size_t records = 0;
    /// What was not checked. Anything at all fails the run.
    Coverage coverage;
    std::vector<ReportDifference> differences;
    /// The likeliest first.
    std::vector<ReportCause> causes;
    std::vector<ReportFinding> findings;
    std::vector<ReportTable> tables;
    /// Further keys for the JSON.
    Json extra = Json::object();
    /// Set by apply_baseline: how many of the baseline's entries did not turn up.
    std::optional<std::size_t> gone;
};

/// Marks the differences and findings that the baseline has, and adds a sentence on them to the summary.
void apply_baseline(Report& report, const Baseline& baseline);

/// Differences, and findings that fail, which are not known. Any at all fails the run.
std::size_t new_failures(const Report& report);

/// The text with each full path cut down to its last part, since folders are often named after their owner.
std::string without_folders(std::string_view text);

} // namespace sweepscope::formats
