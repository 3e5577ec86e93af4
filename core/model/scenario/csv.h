// Splitting CSV text into records, as spreadsheets and loggers write it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sweepscope {

inline constexpr std::size_t csv_field_limit = 1000; // in one record
/// Blank ones included.
inline constexpr std::size_t csv_line_limit = 5'000'000;

class CsvReader {
public:
    /// The separator is whichever of tab, semicolon, bar and comma the first lines use. `text` must outlive the reader.
    explicit CsvReader(std::string_view text);

    /// The next record's fields, unquoted and trimmed; empty at the end. Blank records, lines that start with "# " and
    /// Excel's "sep=" line are passed over. Throws Error for a quote that is never closed, and for too many fields or
    /// lines.
    std::vector<std::string> next();

    /// Where the latest record began, from 1.
    std::size_t line() const { return record_line_; }
    char separator() const { return separator_; }

private:
    std::vector<std::string> read_record();
    std::string_view take_line();

    std::string_view rest_;
    char separator_ = ',';
    std::size_t line_ = 1;
    std::size_t record_line_ = 1;
};

} // namespace sweepscope
