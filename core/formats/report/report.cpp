#include "core/formats/report/report.h"

#include "core/base/files.h"

#include <cctype>

namespace sweepscope::formats {
namespace {

constexpr std::size_t longest_name = 255;

bool is_separator(char c) {
    return c == '/' || c == '\\';
}

// The length of "/", "C:\", "~/", "../" or "\\" at the start of the text, or 0.
std::size_t root_length(std::string_view text) {
    const bool drive = text.size() > 2 && std::isalpha(static_cast<unsigned char>(text[0])) != 0 && text[1] == ':';
    std::size_t length = drive ? 2 : std::min(text.find_first_not_of(".~"), std::size_t{2});
    const std::size_t before_separators = length;
    while (length < text.size() && is_separator(text[length])) {
        ++length;
    }
    return length > before_separators && length < text.size() && text[length] != ' ' ? length : 0;
}

// The length of the folder's name that starts the text, with its separator, or 0. A name can hold spaces, so it is told
// from the rest of a sentence by its punctuation.
std::size_t folder_length(std::string_view text) {
    const std::size_t end = text.substr(0, longest_name + 1).find_first_of("/\\:;\"<>|\r\n");
    if (end == std::string_view::npos || !is_separator(text[end])) {
        return 0;
    }
    const std::size_t last_word = text.substr(0, end).find_last_of(" ('=");
    const bool starts_another_path = last_word != std::string_view::npos && root_length(text.substr(last_word + 1)) > 0;
    return starts_another_path ? 0 : end + 1;
}

// The length of the folders of a relative path that starts the text, or 0. Only the disk can tell such a path from
// ordinary words, so it must lead to something that exists.
std::size_t relative_folders_length(std::string_view text) {
    const auto status_of = [text](std::size_t length) {
        std::error_code ignored;
        return std::filesystem::status(path_from_utf8(text.substr(0, length)), ignored);
    };
    std::size_t length = 0;
    for (std::size_t more = 0;
         (more = folder_length(text.substr(length))) > 0 && is_directory(status_of(length + more));) {
        length += more;
    }
    for (std::size_t end = length + 1; length > 0 && end <= std::min(text.size(), length + longest_name); ++end) {
        const bool may_end =
            end == text.size() || std::string_view(" :;,.\"'`)]\r\n").find(text[end]) != std::string_view::npos;
        if (may_end && exists(status_of(end))) {
            return length;
        }
    }
    return 0;
}

} // namespace

void apply_baseline(Report& report, const Baseline& baseline) {
    Baseline unseen = baseline;
    std::size_t known = 0;
    const auto mark = [&](auto& entry) {
        entry.known = baseline.contains(entry.fingerprint);
        known += entry.known ? 1 : 0;
        unseen.erase(entry.fingerprint);
    };
    std::ranges::for_each(report.differences, mark);
    std::ranges::for_each(report.findings, mark);
    report.gone = unseen.size();
    report.summary.push_back(fmt::format("Against the baseline: {} new, {} known, and {} no longer found.",
                                         report.differences.size() + report.findings.size() - known, known,
                                         unseen.size()));
}

std::size_t new_failures(const Report& report) {
    const auto fails = [](const ReportFinding& finding) { return finding.fails && !finding.known; };
    return static_cast<std::size_t>(std::ranges::count(report.differences, false, &ReportDifference::known) +
                                    std::ranges::count_if(report.findings, fails));
}

std::string without_folders(std::string_view text) {
    std::string kept;
    while (!text.empty()) {
        const bool word_starts =
            kept.empty() || std::string_view(" \t\r\n\"'`([=:,").find(kept.back()) != std::string_view::npos;
        if (const std::size_t root = word_starts ? root_length(text) : 0) {
            text.remove_prefix(root);
            while (const std::size_t folder = folder_length(text)) {
                text.remove_prefix(folder);
            }
        } else if (const std::size_t folders = word_starts ? relative_folders_length(text) : 0) {
            text.remove_prefix(folders);
        } else {
            kept += text.front();
            text.remove_prefix(1);
        }
    }
    return kept;
}

} // namespace sweepscope::formats
