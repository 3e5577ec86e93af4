#include "core/model/scenario/csv.h"

#include "core/base/encoding.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <csv.h>

#include <algorithm>
#include <memory>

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

struct CsvRecord {
    std::vector<std::string> fields;
    bool has_ended = false;
};

void add_csv_field(void* text, std::size_t size, void* record) {
    if (auto& fields = static_cast<CsvRecord*>(record)->fields; fields.size() <= csv_field_limit) {
        fields.emplace_back(trim({static_cast<const char*>(text), size}));
    }
}

void end_csv_record(int /*terminator*/, void* record) {
    static_cast<CsvRecord*>(record)->has_ended = true;
}

} // namespace

CsvReader::CsvReader(std::string_view text) : rest_(text), separator_(guess_separator(text)) {}

std::vector<std::string> CsvReader::next() {
    while (!rest_.empty()) {
        record_line_ = line_;
        if (const auto cause = line_ == 1 ? why_binary(rest_) : std::nullopt) {
            fail("{}", *cause);
        }
        if (line_ > csv_line_limit) {
            fail("a file has at most {} lines", csv_line_limit);
        }
        if (rest_.starts_with("# ") || rest_.starts_with("sep=")) {
            take_line();
        } else if (auto fields = read_record(); !std::ranges::all_of(fields, &std::string::empty)) {
            return fields;
        }
    }
    return {};
}

std::vector<std::string> CsvReader::read_record() {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
    csv_set_delim(&parser, separator_);
    csv_set_blk_size(&parser, 1024);
    CsvRecord record;
    while (!record.has_ended) {
        if (rest_.empty()) {
            fail("a quote is never closed");
        }
        for (const std::string_view piece : {take_line(), std::string_view("\n")}) {
            csv_parse(&parser, piece.data(), piece.size(), add_csv_field, end_csv_record, &record);
        }
    }
    if (record.fields.size() > csv_field_limit) {
        fail("a row has at most {} fields", csv_field_limit);
    }
    return std::move(record.fields);
}

std::string_view CsvReader::take_line() {
    const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
    rest_.remove_prefix(line.size());
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
    ++line_;
    return line;
}

} // namespace sweepscope
