#include "core/base/files.h"
#include "core/engine/rules/deviations.h"
#include "tests/support/paths.h"

#include <fmt/ranges.h>
#include <gmock/gmock.h>

namespace sweepscope {
namespace {

std::vector<std::string> page_rows_under(std::string_view heading) {
    const std::string page = read_text_file(test::source_directory() / "docs" / "deviations.md");
    std::vector<std::string> rows;
    for (const std::string_view line : split(std::string_view(page).substr(page.find(heading)), '\n')) {
        if (line.starts_with("| `")) {
            rows.emplace_back(trim(line));
        } else if (!rows.empty()) {
            break;
        }
    }
    return rows;
}

TEST(DeviationsPage, ListsTheSwitchesAsTheTableHasThem) {
    std::vector<std::string> rows;
    for (const Deviation& entry : deviations()) {
        rows.push_back(fmt::format("| `{}` | {} | {} | {} | {} |", entry.name, name_of(entry.seam), entry.summary,
                                   entry.symptom, entry.seen_in));
    }
    EXPECT_THAT(page_rows_under("## Switches"), testing::ElementsAreArray(rows));
}

TEST(DeviationsPage, ListsThePresetsAsTheTableHasThem) {
    std::vector<std::string> rows;
    for (const Preset& entry : presets()) {
        rows.push_back(
            fmt::format("| `{}` | {} | `{}` |", entry.name, entry.summary, fmt::join(entry.switches, "`, `")));
    }
    EXPECT_THAT(page_rows_under("## Presets"), testing::ElementsAreArray(rows));
}

} // namespace
} // namespace sweepscope
