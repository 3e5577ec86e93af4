#include "core/formats/content/sql_value.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <cmath>

namespace sweepscope::formats {

std::string SqlValue::text() const {
    const std::string digits = token.kind == SqlTokenKind::String ? unquote_sql(token.text) : std::string(token.text);
    return negated ? "-" + digits : digits;
}

std::string SqlValue::as_sql() const {
    const bool was_variable = is_literal && source.find('@') < source.find_first_of("'\"");
    return was_variable ? (negated ? "-" : "") + std::string(token.text) : std::string(source);
}

std::optional<double> SqlValue::number() const {
    if (token.is("True") || token.is("False")) {
        return token.is("True") ? 1 : 0;
    }
    const std::string_view digits =
        token.kind == SqlTokenKind::String ? token.text.substr(1, token.text.size() - 2) : token.text;
    auto value = parse_double(digits);
    if (const auto whole = value ? std::nullopt : parse_integer(digits)) {
        value = static_cast<double>(*whole);
    }
    return value && negated ? -*value : value;
}

std::optional<std::int64_t> SqlValue::integer() const {
    constexpr double exact_limit = 9e15;
    const auto value = number();
    if (!value || std::abs(*value) > exact_limit || *value != std::floor(*value)) {
        return std::nullopt;
    }
    return static_cast<std::int64_t>(*value);
}

std::optional<bool> SqlValue::boolean() const {
    if (const auto value = integer()) {
        return *value != 0;
    }
    // mysqldump writes a bit as a string of one raw byte.
    const std::string word = to_lower(text());
    if (word == "true" || word == "\1") {
        return true;
    }
    return word == "false" || word == std::string_view("\0", 1) ? std::optional(false) : std::nullopt;
}

void require_same_statement(const SqlTokenizer& tokens, const SqlToken& taken) {
    const bool inserts = (taken.is("INSERT") || taken.is("REPLACE")) && tokens.peek().is("INTO");
    if (!taken.is_quoted && (inserts || (taken.is("DELETE") && tokens.peek().is("FROM")))) {
        throw Error(tokens.located(taken.line, fmt::format("expected a semicolon before {}", taken.text)));
    }
}

SqlValue read_sql_value(SqlTokenizer& tokens) {
    const auto at_end = [&tokens] {
        const SqlToken& next = tokens.peek();
        return next.is(',') || next.is(')') || next.ends_statement() || next.is("AND") || next.is("WHERE") ||
               next.is("LIMIT");
    };
    const char* start = tokens.peek().text.data() - (tokens.peek().is_quoted ? 1 : 0);
    SqlValue value;
    while (tokens.peek().is('-') || tokens.peek().is('+')) {
        value.negated = value.negated != tokens.take().is('-');
    }
    value.token.line = tokens.peek().line;
    if (!at_end() && !tokens.peek().is('(')) {
        value.token = tokens.take();
    }
    // A prefix names a string's kind: b'1', _binary '\0'.
    if (value.token.kind == SqlTokenKind::Word && tokens.peek().kind == SqlTokenKind::String) {
        value.token = tokens.take();
    }
    for (std::size_t depth = 0; depth > 0 ? !tokens.peek().ends_statement() : !at_end();) {
        const SqlToken token = tokens.take();
        depth += token.is('(') ? 1 : 0;
        depth -= token.is(')') ? 1 : 0;
        value.is_literal = false;
        require_same_statement(tokens, token);
    }
    value.source = {start, std::max(start, tokens.taken_end())};
    return value;
}

} // namespace sweepscope::formats
