// An SqlReader reads the pieces that statements share: names, values, lists and conditions.
#pragma once

#include "core/formats/content/sql_script.h"

namespace sweepscope::formats {

class SqlReader : public SqlTokenizer {
public:
    using SqlTokenizer::SqlTokenizer;

    /// The last part of `database`.`table` or `table`.`column`.
    std::string_view name();
    /// With a variable replaced by what it was set to.
    SqlValue value();
    /// What follows SET.
    void set_variables();

    /// Each reads the items up to the closing bracket.
    std::vector<std::string> names();
    void values(std::vector<SqlValue>& read);

    /// What follows WHERE, to the end of the statement. None unless it picks rows of the table by their keys.
    std::optional<SqlFilter> filter(const SqlTable& table);

    [[noreturn]] void unexpected(std::string_view wanted) const;

private:
    bool continues_list(std::size_t length);
    bool conjunction(const SqlTable& table, SqlFilter& filter, int depth);
    bool comparison(const SqlTable& table, SqlFilter& filter);

    std::map<std::string, SqlValue> variables_;
};

} // namespace sweepscope::formats
