#include "core/formats/content/sql_tokenizer.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>

namespace sweepscope::formats {
namespace {

constexpr std::string_view no_break_space = "\xC2\xA0";
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF"; // files joined end to end have them in the middle

bool is_sql_digit(char c) {
    return c >= '0' && c <= '9';
}

bool is_sql_blank(char c) {
    return static_cast<unsigned char>(c) <= ' ';
}

bool is_word_character(char c) {
    return is_sql_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$';
}

/// It can begin neither white space nor a comment.
bool starts_token(char c) {
    return c > '#' && c <= 'z' && c != '/' && c != '-';
}

bool starts_number(std::string_view text) {
    return is_sql_digit(text[0]) || (text[0] == '.' && text.size() > 1 && is_sql_digit(text[1]));
}

bool starts_line_comment(std::string_view text) {
    // "--5" is a number negated twice, but a rule of dashes is meant as a comment.
    return text[0] == '#' || (text.starts_with("--") && (text.size() == 2 || !is_sql_digit(text[2])));
}

char escaped_character(char c) {
    switch (c) {
    case '0':
        return '\0';
    case 'b':
        return '\b';
    case 'n':
        return '\n';
    case 'r':
        return '\r';
    case 't':
        return '\t';
    case 'Z':
        return '\x1A';
    default:
        return c;
    }
}

} // namespace

SqlTokenizer::SqlTokenizer(std::string_view text, std::string_view origin) : rest_(text), origin_(origin) {
    take();
}

SqlToken SqlTokenizer::take() {
    const SqlToken taken = current_;
    taken_end_ = rest_.data();
    skip_blanks();
    current_ = scan();
    return taken;
}

std::string SqlTokenizer::located(std::size_t line, std::string_view message) const {
    return fmt::format("{}:{}: {}", origin_, line, message);
}

std::string_view SqlTokenizer::consume(std::size_t length) {
    const std::string_view text = rest_.substr(0, length);
    line_ += static_cast<std::size_t>(std::ranges::count(text, '\n'));
    rest_.remove_prefix(text.size());
    return text;
}

std::string_view SqlTokenizer::consume_in_line(std::size_t length) {
    const std::string_view text(rest_.data(), length);
    rest_.remove_prefix(length);
    return text;
}

void SqlTokenizer::skip_blanks() {
    while (!rest_.empty() && !starts_token(rest_[0])) {
        if (rest_.starts_with("\x1B[")) { // a terminal's colour code
            consume(std::min(rest_.find_first_not_of("0123456789;", 2), rest_.size()) + 1);
        } else if (is_sql_blank(rest_[0])) {
            line_ += consume_in_line(1)[0] == '\n' ? 1 : 0;
        } else if (rest_.starts_with("/*")) {
            const std::size_t end = rest_.find("*/", 2);
            if (end == std::string_view::npos) {
                throw Error(located(line_, "this comment is never closed"));
            }
            consume(end + 2);
        } else if (starts_line_comment(rest_)) {
            consume(rest_.find_first_of("\r\n"));
        } else if (rest_.starts_with(no_break_space)) {
            consume(no_break_space.size());
        } else if (rest_.starts_with(byte_order_mark)) {
            consume(byte_order_mark.size());
        } else {
            return;
        }
    }
}

std::size_t SqlTokenizer::quoted_length() const {
    const char quote = rest_[0];
    for (std::size_t at = 1; at < rest_.size(); ++at) {
        const bool doubled = rest_[at] == quote && at + 1 < rest_.size() && rest_[at + 1] == quote;
        if (doubled || (rest_[at] == '\\' && quote != '`')) {
            ++at;
        } else if (rest_[at] == quote) {
            return at + 1;
        }
    }
    throw Error(located(line_, fmt::format("the {} that opens {} is never closed", quote, excerpt(rest_.substr(1)))));
}

std::size_t SqlTokenizer::word_length() const {
    const bool decimal = starts_number(rest_) && !rest_.starts_with("0x") && !rest_.starts_with("0X");
    std::size_t length = 1;
    for (; length < rest_.size(); ++length) {
        const char c = rest_[length];
        const bool exponent_sign = (c == '-' || c == '+') && (rest_[length - 1] == 'e' || rest_[length - 1] == 'E');
        const bool continues_number = decimal && (c == '.' || exponent_sign);
        if (!is_word_character(c) && !continues_number) {
            break;
        }
    }
    return length;
}

SqlToken SqlTokenizer::scan() {
    const std::size_t line = line_;
    if (rest_.empty()) {
        return {SqlTokenKind::End, rest_, line};
    }
    const char first = rest_[0];
    if (first == '\'' || first == '"') {
        return {SqlTokenKind::String, consume(quoted_length()), line};
    }
    if (first == '`') {
        const std::string_view quoted = consume(quoted_length());
        return {SqlTokenKind::Word, quoted.substr(1, quoted.size() - 2), line, true};
    }
    if (starts_number(rest_)) {
        return {SqlTokenKind::Number, consume_in_line(word_length()), line};
    }
    if (first == '@' || is_word_character(first)) {
        return {first == '@' ? SqlTokenKind::Variable : SqlTokenKind::Word, consume_in_line(word_length()), line};
    }
    return {SqlTokenKind::Symbol, consume_in_line(1), line};
}

std::string unquote_sql(std::string_view token) {
    std::string text;
    for (std::size_t at = 1; at + 1 < token.size(); ++at) {
        if (token[at] == '\\') {
            text += escaped_character(token[++at]);
        } else {
            at += token[at] == token.front() ? 1 : 0;
            text += token[at];
        }
    }
    return text;
}

} // namespace sweepscope::formats
