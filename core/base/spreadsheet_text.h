// Users' text on its way into a spreadsheet, which would run a cell that begins like a formula.
#pragma once

#include <string>
#include <string_view>

namespace sweepscope {

/// The text, after an apostrophe if a spreadsheet would otherwise run it.
std::string never_a_formula(std::string_view text);

/// The same in quotes, for a CSV file.
std::string csv_cell(std::string_view text);

} // namespace sweepscope
