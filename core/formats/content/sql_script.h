// Reads world SQL, and tells a sink what it would do to the tables that bear on physics. It is parsed, never executed.
#pragma once

#include "core/formats/content/sql_tables.h"

namespace sweepscope::formats {

inline constexpr std::size_t sql_column_limit = 4096;
/// Rows and deletions of the tables that are read, in one file.
inline constexpr std::size_t sql_row_limit = 10'000'000;

/// One row of an INSERT or a REPLACE. Its views are into the text that is being read.
struct SqlRow {
    RowValues values;
    std::uint32_t line = 0;
    /// From its opening bracket to its closing one.
    std::string_view text;
    /// Side by side. A column that is not read is null.
    std::span<const SqlColumn* const> columns;
    std::span<const SqlValue> written;
};

/// The rows that a WHERE picks: those whose every named column has one of the values given for it.
struct SqlFilter {
    /// None stands for NULL.
    std::map<Column, std::set<std::optional<std::uint32_t>>> values;
    /// For a point of interest, in lower case.
    std::set<std::string> names;

    bool admits(Column column, const std::optional<std::uint32_t>& value) const {
        const auto found = values.find(column);
        return found == values.end() || found->second.contains(value);
    }
    /// None of them if it does not name the column.
    std::vector<std::uint32_t> keys(Column column) const;
};

class SqlSink {
public:
    virtual ~SqlSink() = default;

    /// False, with nothing done, if its key is taken and it may not replace that row.
    virtual bool insert(Table table, const SqlRow& row, bool replaces) = 0;
    /// A row for which `insert` gave false, and which a database would refuse.
    virtual void refuse(const SqlTable& /*table*/, const SqlRow& /*row*/) {}
    /// An UPDATE, or with no `changes` a DELETE. The filter names a guid, a landblock, a weenie or a name.
    virtual void change(Table /*table*/, const SqlFilter& /*filter*/, const RowValues* /*changes*/,
                        std::uint32_t /*line*/) {}
    /// The file creates the table afresh, as a dump does.
    virtual void create(Table /*table*/) {}
    /// A statement or a row that is well formed, but cannot be applied. The message names the file and the line.
    virtual void skip(std::string /*message*/) {}
    /// After each statement, with its text up to and including any semicolon.
    virtual void end_statement(std::string_view /*text*/) {}

    /// From CREATE TABLE, for the inserts that have no column list.
    std::map<Table, std::vector<std::string>> declared_columns;
};

/// `origin` names the text in messages. Throws an Error with the line if it is cut short, or if a row of a table that
/// is read is malformed. As in a database, what came before that has then been done.
void read_world_sql(std::string_view text, std::string_view origin, SqlSink& sink);

/// Whether the start of a file, which may end anywhere, is SQL.
bool looks_like_sql(std::string_view head);

} // namespace sweepscope::formats
