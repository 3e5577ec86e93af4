#include "core/base/spreadsheet_text.h"

#include <iomanip>
#include <sstream>

namespace sweepscope {

std::string never_a_formula(std::string_view text) {
    // A spreadsheet looks past spaces and quotes, and numbers need no mark.
    const std::size_t first = text.find_first_not_of(" \t\n\v\f\r\"");
    const bool is_formula = first != std::string_view::npos && text.find_first_of("=+-@") == first;
    const bool is_numbers = text.starts_with('-') && text.find_first_not_of("0123456789.-, ") == std::string_view::npos;
    return (is_formula && !is_numbers ? "'" : "") + std::string(text);
}

std::string csv_cell(std::string_view text) {
    std::ostringstream cell;
    cell << std::quoted(never_a_formula(text), '"', '"');
    return cell.str();
}

} // namespace sweepscope
