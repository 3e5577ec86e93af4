// Splits MySQL text into tokens, dropping white space and comments.
#pragma once

#include "core/base/text.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace sweepscope::formats {

enum class SqlTokenKind : std::uint8_t { End, Word, Number, String, Variable, Symbol };

struct SqlToken {
    SqlTokenKind kind = SqlTokenKind::End;
    /// A word has no backticks. A string keeps its quotes and escapes: see unquote_sql.
    std::string_view text;
    std::size_t line = 1;
    /// A word in backticks, which is never a keyword.
    bool is_quoted = false;

    bool is(char symbol) const { return kind == SqlTokenKind::Symbol && text.front() == symbol; }
    /// Letter case is ignored.
    bool is(std::string_view word) const {
        return kind == SqlTokenKind::Word && text.size() == word.size() && equals_ignoring_case(text, word);
    }
    bool ends_statement() const { return kind == SqlTokenKind::End || is(';'); }
};

/// It refers to the text and the origin, which must outlive it.
class SqlTokenizer {
public:
    SqlTokenizer(std::string_view text, std::string_view origin);

    const SqlToken& peek() const { return current_; }
    /// Throws Error at a string, a name or a comment that is never closed.
    SqlToken take();
    /// Takes the next token if it is this symbol or word.
    template <class Text>
    bool accept(Text text) {
        const bool found = current_.is(text);
        if (found) {
            take();
        }
        return found;
    }

    /// Where the last token that was taken ends.
    const char* taken_end() const { return taken_end_; }

    /// "origin:line: message"
    std::string located(std::size_t line, std::string_view message) const;

private:
    void skip_blanks();
    std::string_view consume(std::size_t length);
    /// For text that holds no line break.
    std::string_view consume_in_line(std::size_t length);
    std::size_t quoted_length() const;
    std::size_t word_length() const;
    SqlToken scan();

    std::string_view rest_;
    std::string_view origin_;
    std::size_t line_ = 1;
    SqlToken current_;
    const char* taken_end_ = nullptr;
};

/// The value of a String token.
std::string unquote_sql(std::string_view token);

} // namespace sweepscope::formats
