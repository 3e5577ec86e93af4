#include "core/formats/content/sql_upsert.h"

namespace sweepscope::formats {
namespace {

/// The column in `VALUES(column)` or `alias.column`, if that is all that the value is.
std::string_view copied_column(const SqlValue& value, std::string_view alias) {
    SqlTokenizer words(value.source, {});
    const bool is_call = (words.accept("VALUES") || words.accept("VALUE")) && words.accept('(');
    if (!is_call && (alias.empty() || !words.accept(alias) || !words.accept('.'))) {
        return {};
    }
    const std::string_view column = words.take().text;
    return is_call == words.accept(')') && words.peek().ends_statement() ? column : std::string_view();
}

} // namespace

std::optional<std::vector<UpsertAssignment>> find_upsert(SqlTokenizer ahead) {
    std::string_view alias;
    while (!(ahead.accept("ON") && ahead.accept("DUPLICATE") && ahead.accept("KEY") && ahead.accept("UPDATE"))) {
        if (ahead.peek().ends_statement()) {
            return std::nullopt;
        }
        alias = ahead.take().is("AS") ? ahead.peek().text : alias;
    }
    std::vector<UpsertAssignment> assignments;
    do {
        std::string_view column = ahead.take().text;
        column = ahead.accept('.') ? ahead.take().text : column;
        ahead.accept('=');
        SqlValue value = read_sql_value(ahead);
        if (value.is_literal && value.token.is(column)) {
            continue;
        }
        const bool names_a_column = value.token.kind == SqlTokenKind::Word && !value.is_null() && !value.boolean();
        value.is_literal = value.is_literal && !names_a_column;
        assignments.push_back({column, copied_column(value, alias), value});
    } while (assignments.size() < sql_column_limit && ahead.accept(','));
    return assignments;
}

SqlFilter same_key_as(const SqlTable& table, const RowValues& row) {
    SqlFilter filter;
    for (const SqlColumn& column : table.columns) {
        if (column.use == ColumnUse::Key && column.type == ColumnType::Text) {
            filter.names.insert(to_lower(row.text()));
        } else if (column.use == ColumnUse::Key || column.meaning == Column::Layer) {
            filter.values[column.meaning].insert(row.has(column.meaning) ? std::optional(row.bits(column.meaning))
                                                                         : std::nullopt);
        }
    }
    return filter;
}

} // namespace sweepscope::formats
