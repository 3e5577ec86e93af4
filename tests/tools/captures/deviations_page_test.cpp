#include "core/base/files.h"
#include "core/engine/rules/deviations.h"
#include "tests/support/paths.h"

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
    for (const auto& [engine, engine_name] : names_of(KnownEngine{})) {
        std::vector<std::string> rows;
        for (const Deviation& entry : deviations()) {
            if (entry.engine == engine) {
                rows.push_back(
                    fmt::format("| `{}` | {} | {} | `{}` |", entry.name, entry.symptom, entry.summary, entry.function));
            }
        }
        EXPECT_THAT(page_rows_under(fmt::format("## Switches seen in {}", engine_name)),
                    testing::ElementsAreArray(rows));
    }
}

TEST(DeviationsPage, ListsThePresetsAsTheTableHasThem) {
    std::vector<std::string> rows;
    for (const Preset& entry : presets()) {
        rows.push_back(fmt::format("| `{}` | {} | {} |", entry.name, entry.summary, entry.switches.size()));
    }
    EXPECT_THAT(page_rows_under("## Presets"), testing::ElementsAreArray(rows));
}

} // namespace
} // namespace sweepscope
