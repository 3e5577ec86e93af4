// The tables that are read, and how a row of each becomes a change.
#pragma once

#include "core/formats/content/sql_script.h"
#include "core/formats/content/sql_value.h"

#include <span>

namespace sweepscope::formats {

/// The values of one row, in the order of its table's columns. Each accessor throws Error for a value of another kind.
class SqlRow {
public:
    SqlRow(const SqlTokenizer& tokens, std::span<const std::string_view> columns,
           std::span<const SqlValue* const> values)
        : tokens_(&tokens), columns_(columns), values_(values) {}

    /// The statement lists the column, and its value is not NULL.
    bool has(std::size_t column) const { return values_[column] && !values_[column]->is_null(); }
    /// 32 bits, written with or without a sign.
    std::uint32_t bits(std::size_t column) const;
    double number(std::size_t column) const;
    float coordinate(std::size_t column) const;
    bool boolean(std::size_t column) const;
    std::string text(std::size_t column) const { return values_[column]->text(); }

private:
    [[noreturn]] void refuse(std::size_t column, std::string_view wanted) const;

    const SqlTokenizer* tokens_;
    std::span<const std::string_view> columns_;
    std::span<const SqlValue* const> values_;
};

struct SqlTable {
    std::string_view name;
    std::vector<std::string_view> columns;
    /// So many of the columns, from the first, must be listed.
    std::size_t required = 0;
    void (*add_row)(const SqlRow& row, SqlScript& script) = nullptr;
};

/// Null for a table that is not read.
const SqlTable* find_sql_table(std::string_view name);

} // namespace sweepscope::formats
