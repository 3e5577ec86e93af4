#include "core/formats/content/sql_reader.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>

namespace sweepscope::formats {
namespace {

bool picks_one_row(const SqlTable& table, const SqlFilter& filter) {
    return table.id != Table::Generator && std::ranges::all_of(table.columns, [&filter](const SqlColumn& column) {
               return column.use != ColumnUse::Key ||
                      (column.type == ColumnType::Text ? filter.names.size() : filter.keys(column.meaning).size()) == 1;
           });
}

} // namespace

std::vector<std::uint32_t> SqlFilter::keys(Column column) const {
    std::vector<std::uint32_t> keys;
    if (const auto found = values.find(column); found != values.end()) {
        for (const std::optional<std::uint32_t>& value : found->second) {
            if (value) {
                keys.push_back(*value);
            }
        }
    }
    return keys;
}

std::string_view SqlReader::name() {
    std::string_view last;
    do {
        const bool is_ansi = peek().kind == SqlTokenKind::String && peek().text.starts_with('"');
        if (peek().kind != SqlTokenKind::Word && !is_ansi) {
            unexpected("a name");
        }
        last = take().text;
        last = is_ansi ? last.substr(1, last.size() - 2) : last;
    } while (accept('.'));
    return last;
}

SqlValue SqlReader::value() {
    SqlValue read = read_sql_value(*this);
    const bool is_variable = read.is_literal && read.token.kind == SqlTokenKind::Variable;
    const auto known = is_variable ? variables_.find(to_lower(read.token.text)) : variables_.end();
    if (known != variables_.end()) {
        read.token = known->second.token;
        read.negated = read.negated != known->second.negated;
        read.is_literal = known->second.is_literal;
    }
    return read;
}

void SqlReader::set_variables() {
    // Each use copies it, so a long one could multiply a small file into any amount of memory.
    constexpr std::size_t longest_kept = 1024;
    do {
        if (peek().kind != SqlTokenKind::Variable) {
            value(); // one of the server's settings
            continue;
        }
        const std::string variable = to_lower(take().text);
        accept(':');
        accept('=');
        const SqlValue read = value();
        variables_[variable] = read.token.text.size() <= longest_kept ? read : SqlValue{.is_literal = false};
    } while (accept(','));
}

bool SqlReader::continues_list(std::size_t length) {
    if (accept(')')) {
        return false;
    }
    if (length == sql_column_limit) {
        throw Error(located(peek().line, fmt::format("a list has more than {} items", sql_column_limit)));
    }
    if (!accept(',')) {
        unexpected("a comma or a closing bracket");
    }
    return true;
}

std::vector<std::string> SqlReader::names() {
    std::vector<std::string> read;
    do {
        read.emplace_back(name());
    } while (continues_list(read.size()));
    return read;
}

void SqlReader::values(std::vector<SqlValue>& read) {
    read.clear();
    do {
        read.push_back(value());
    } while (continues_list(read.size()));
}

std::optional<SqlFilter> SqlReader::filter(const SqlTable& table) {
    SqlFilter filter;
    if (!conjunction(table, filter, 0)) {
        return std::nullopt;
    }
    // Database tools add a LIMIT, which changes nothing if only one row can be meant.
    if ((accept("LIMIT") && !(value().integer() > 0 && picks_one_row(table, filter))) || !peek().ends_statement()) {
        return std::nullopt;
    }
    const auto is_named = [&filter](Column column) { return filter.values.contains(column); };
    const bool by_key =
        !filter.names.empty() ||
        std::ranges::any_of(std::array{Column::Guid, Column::Child, Column::Landblock, Column::Owner}, is_named);
    return by_key ? std::optional(std::move(filter)) : std::nullopt;
}

bool SqlReader::conjunction(const SqlTable& table, SqlFilter& filter, int depth) {
    constexpr int deepest = 8;
    do {
        const bool understood = accept('(') ? depth < deepest && conjunction(table, filter, depth + 1) && accept(')')
                                            : comparison(table, filter);
        if (!understood) {
            return false;
        }
    } while (accept("AND"));
    return true;
}

// "column = value", "column IN (value, ...)" or "column IS NULL".
bool SqlReader::comparison(const SqlTable& table, SqlFilter& filter) {
    const SqlColumn* column = peek().kind == SqlTokenKind::Word ? table.find(name()) : nullptr;
    const bool is_guard = column && table.id == Table::Instance && column->meaning == Column::Named;
    if (!column || (column->use < ColumnUse::Key && !is_guard) || filter.values.contains(column->meaning)) {
        return false;
    }
    if (accept("IS")) {
        filter.values[column->meaning].emplace(std::nullopt);
        return accept("NULL");
    }
    std::vector<SqlValue> wanted;
    if (accept('=')) {
        wanted = {value()};
    } else if (accept("IN") && accept('(')) {
        values(wanted);
    }
    for (const SqlValue& item : wanted) {
        const auto key = item.integer();
        if (item.is_unknown()) {
            return false;
        }
        if (column->type == ColumnType::Text) {
            filter.names.insert(to_lower(item.text()));
        } else if (key && *key >= INT32_MIN &&
                   *key <= (column->meaning == Column::Landblock ? UINT16_MAX : UINT32_MAX)) {
            filter.values[column->meaning].emplace(static_cast<std::uint32_t>(*key));
        } else {
            return false;
        }
    }
    return !wanted.empty();
}

void SqlReader::unexpected(std::string_view wanted) const {
    const SqlToken& found = peek();
    throw Error(located(found.line,
                        fmt::format("expected {}, but found {}", wanted,
                                    found.kind == SqlTokenKind::End ? "the end of the file" : excerpt(found.text))));
}

} // namespace sweepscope::formats
