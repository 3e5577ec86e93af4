#include "core/base/spreadsheet_text.h"

#include <gtest/gtest.h>

namespace sweepscope {
namespace {

TEST(SpreadsheetText, MarksWhatCouldBeAFormulaAndLeavesNumbers) {
    for (const std::string text : {"=A1", "+A1", "-A1", "@A1", "-1+A1", R"("=A1")"}) {
        EXPECT_EQ(never_a_formula(text), "'" + text);
    }
    EXPECT_EQ(never_a_formula("a =A1"), "a =A1");
    EXPECT_EQ(never_a_formula("-1.5, 0, -2"), "-1.5, 0, -2");
    EXPECT_EQ(csv_cell("\t=\"x\""), "\"'\t=\"\"x\"\"\"");
}

} // namespace
} // namespace sweepscope
