#include "core/formats/report/report_text.h"

#include <fmt/ranges.h>

namespace sweepscope::formats {

std::string publishable(std::string_view text) {
    // The JSON writer replaces whatever is not UTF-8.
    const auto valid = Json::parse(to_line(without_folders(text))).get<std::string>();
    std::vector<std::string> lines;
    std::ranges::transform(split(valid, '\n'), std::back_inserter(lines), printable);
    std::string joined = fmt::format("{}", fmt::join(lines, "\n"));
    for (const std::string_view barred_from_xml : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
        for (std::size_t at = 0; (at = joined.find(barred_from_xml, at)) != std::string::npos;) {
            joined.replace(at, barred_from_xml.size(), "\xEF\xBF\xBD");
        }
    }
    return joined;
}

std::string title_of(const ReportCause& cause) {
    return cause.switches.empty() ? cause.function
                                  : fmt::format("{} ({})", cause.function, fmt::join(cause.switches, ", "));
}

std::string gaps_text(const Coverage& coverage) {
    std::string text = capitalised(coverage.summary()) + '.';
    for (const Gap& gap : coverage.gaps()) {
        text += '\n' + gap.message;
    }
    return text;
}

std::string records_sentence(std::span<const std::size_t> records) {
    constexpr std::size_t most_listed = 20;
    if (records.empty()) {
        return "It has no records of its own.";
    }
    const auto listed = records.first(std::min(records.size(), most_listed));
    const std::size_t rest = records.size() - listed.size();
    return fmt::format("{} {}{}.", records.size() == 1 ? "Record" : "Records", fmt::join(listed, ", "),
                       rest > 0 ? fmt::format(" and {} more", rest) : "");
}

} // namespace sweepscope::formats
