#include "core/model/scenario/csv.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>
#include <utility>

namespace sweepscope {
namespace {

/// The comma comes last, since it may also be the decimal mark.
char guess_separator(std::string_view text) {
    constexpr std::size_t sampled = 4096;
    const std::string_view head = text.substr(0, sampled);
    for (const char separator : {'\t', ';', '|'}) {
        std::size_t lines = 0;
        std::size_t separated = 0;
        for (const std::string_view line : split(head, '\n')) {
            lines += trim(line).empty() ? 0 : 1;
            separated += std::ranges::count(trim(line), separator) >= 2 ? 1 : 0;
        }
        if (separated > 0 && 3 * separated >= lines) {
            return separator;
        }
    }
    return ',';
}

} // namespace

CsvReader::CsvReader(std::string_view text) : rest_(text), separator_(guess_separator(text)) {}

std::vector<std::string> CsvReader::next() {
    while (!rest_.empty()) {
        record_line_ = line_;
        if (line_ > csv_line_limit) {
            fail("a file has at most {} lines", csv_line_limit);
        }
        if (rest_.starts_with("# ") || rest_.starts_with("sep=")) {
            while (take() != '\n') {
            }
        } else if (auto fields = read_record(); !std::ranges::all_of(fields, &std::string::empty)) {
            return fields;
        }
    }
    return {};
}

std::vector<std::string> CsvReader::read_record() {
    std::vector<std::string> fields;
    std::string field;
    bool quoted = false;
    while (true) {
        if (quoted && rest_.empty()) {
            fail("a quote is never closed");
        }
        const char letter = take();
        if (quoted && letter == '"' && rest_.starts_with('"')) {
            field += take();
        } else if (letter == '"' && (quoted || field.empty())) {
            quoted = !quoted;
        } else if (!quoted && (letter == separator_ || letter == '\n')) {
            fields.emplace_back(trim(std::exchange(field, {})));
            if (letter == '\n') {
                return fields;
            }
            if (fields.size() == csv_field_limit) {
                fail("a row has at most {} fields", csv_field_limit);
            }
        } else if (letter != ' ' || !field.empty()) {
            field += letter;
        }
    }
}

/// Every kind of line ending, and the end of the text, comes as a line feed.
char CsvReader::take() {
    const char letter = rest_.empty() ? '\n' : rest_.front();
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
    if (letter == '\r' || letter == '\n') {
        ++line_;
        return '\n';
    }
    return letter;
}

} // namespace sweepscope
