// What an insert's ON DUPLICATE KEY UPDATE does to a row whose key is taken.
#pragma once

#include "core/formats/content/sql_script.h"

namespace sweepscope::formats {

struct UpsertAssignment {
    std::string_view column;
    /// The column of the new row whose value it gets, as in `VALUES(origin_X)`. If this is empty it gets `value`.
    std::string_view copied;
    SqlValue value;
};

/// Looks ahead to the end of the statement. None if it has no such clause. `column = column` is left out.
std::optional<std::vector<UpsertAssignment>> find_upsert(SqlTokenizer ahead);

/// Picks the row that has the same key as `row`.
SqlFilter same_key_as(const SqlTable& table, const RowValues& row);

} // namespace sweepscope::formats
