#include "core/formats/report/report_file.h"
#include "core/formats/report/report_text.h"

#include <cctype>

namespace sweepscope::formats {
namespace {

// On one line, with nothing that a renderer would take for markup, a link or a mention.
std::string markdown_text(std::string_view raw) {
    const std::string text = printable(trim(publishable(raw)));
    const auto is_word = [&text](std::size_t i) {
        return i < text.size() && std::isalnum(static_cast<unsigned char>(text[i])) != 0;
    };
    std::string escaped;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        const bool within_word = c == '_' && i > 0 && is_word(i - 1) && is_word(i + 1);
        const bool starts_list = i == 0 && (c == '-' || c == '+');
        if (starts_list || (!within_word && std::string_view("\\`*_[]<>|#~&$@").find(c) != std::string_view::npos)) {
            escaped += '\\';
        }
        escaped += c;
    }
    return escaped;
}

std::string markdown_row(std::span<const std::string> cells) {
    std::string row = "|";
    for (const std::string& cell : cells) {
        row += fmt::format(" {} |", markdown_text(cell));
    }
    return row + '\n';
}

std::string markdown_table(const ReportTable& table) {
    std::string text = fmt::format("\n## {}\n\n{}|", markdown_text(table.title), markdown_row(table.columns));
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        text += "---|";
    }
    text += '\n';
    for (const std::vector<std::string>& row : table.rows) {
        text += markdown_row(row);
    }
    return text;
}

std::string markdown_paragraphs(std::string_view text) {
    std::string paragraphs;
    for (const std::string_view line : split(text, '\n')) {
        if (!trim(line).empty()) {
            paragraphs += fmt::format("\n{}\n", markdown_text(line));
        }
    }
    return paragraphs;
}

ReportTable findings_table(std::span<const ReportFinding> findings) {
    ReportTable table{"Findings", {"Severity", "Kind", "Place", "What is wrong"}, {}};
    for (const ReportFinding& finding : findings) {
        table.rows.push_back(
            {finding.severity + (finding.known ? ", known" : ""), finding.kind, finding.place, finding.text});
    }
    return table;
}

} // namespace

std::string to_markdown(const Report& report) {
    std::string text = fmt::format("# Sweepscope {}: {}\n", report.command, markdown_text(report.subject));
    for (const std::string& paragraph : report.summary) {
        text += markdown_paragraphs(paragraph);
    }
    for (const ReportTable& table : report.tables) {
        text += markdown_table(table);
    }
    if (!report.findings.empty()) {
        text += markdown_table(findings_table(report.findings));
    }
    if (!report.coverage.complete()) {
        text += "\n## Not checked\n" + markdown_paragraphs(gaps_text(report.coverage));
    }
    text += report.causes.empty() ? "" : "\n## Causes\n";
    for (std::size_t rank = 0; const ReportCause& cause : report.causes) {
        text += fmt::format("\n### {}. {}\n{}\n{}\n", ++rank, markdown_text(title_of(cause)),
                            markdown_paragraphs(cause.text), records_sentence(cause.records));
    }
    return text;
}

} // namespace sweepscope::formats
