// An SqlValue is one value of a row or a condition. Any number may be decimal, hex or quoted.
#pragma once

#include "core/formats/content/sql_tokenizer.h"

#include <optional>

namespace sweepscope::formats {

struct SqlValue {
    SqlToken token;
    bool negated = false;
    /// False for a call or a calculation, of which `token` is only the start.
    bool is_literal = true;
    /// All of it, as written.
    std::string_view source;

    /// It takes a server to work it out.
    bool is_unknown() const { return !is_literal || token.kind == SqlTokenKind::Variable; }
    bool is_null() const { return token.is("NULL"); }

    std::optional<std::int64_t> integer() const;
    std::optional<double> number() const;
    std::optional<bool> boolean() const;
    std::string text() const;
    /// As SQL that needs no variable, if it can be had.
    std::string as_sql() const;
};

/// Throws Error if `taken` begins a statement, which a missing semicolon would hide inside the one being passed over.
void require_same_statement(const SqlTokenizer& tokens, const SqlToken& taken);

/// Reads up to the next comma or closing bracket at this depth, or to AND, WHERE, LIMIT or the end of the statement.
SqlValue read_sql_value(SqlTokenizer& tokens);

} // namespace sweepscope::formats
