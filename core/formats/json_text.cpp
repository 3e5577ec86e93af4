#include "core/base/error.h"
#include "core/formats/json_field.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace sweepscope::formats {
namespace {

constexpr std::size_t document_width = 120;

// Finds faults and enforces the limits before any tree is built, since an ordered object's keys cost quadratic time.
class SyntaxCheck : public nlohmann::json_sax<Json> {
public:
    std::string cause;
    std::optional<std::size_t> offset;

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        keys_.back().push_back(name);
        return keys_.back().size() <= json_key_limit ||
               refuse(fmt::format("an object has more than the limit of {} keys", json_key_limit));
    }

    // A repeated key would silently lose its first value.
    bool end_object() override {
        std::ranges::sort(keys_.back());
        const auto repeated = std::ranges::adjacent_find(keys_.back());
        return repeated == keys_.back().end()
                   ? close()
                   : refuse(fmt::format("an object has the key {} twice", excerpt(*repeated)));
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) override {
        // The library's text runs "[code] parse error at ...: syntax error ... - cause; last read: ...".
        std::string_view text = error.what();
        const auto dash = text.find(" - ");
        text.remove_prefix(dash == std::string_view::npos ? text.find("] ") + 2 : dash + 3);
        offset = position;
        return refuse(
            fmt::format("not valid JSON: {}", text.substr(0, std::min(text.find("; last read"), document_width))));
    }

private:
    bool open() {
        keys_.emplace_back();
        return keys_.size() <= json_depth_limit ||
               refuse(fmt::format("it is nested deeper than the limit of {}", json_depth_limit));
    }

    bool close() {
        keys_.pop_back();
        return true;
    }

    bool refuse(std::string why) {
        cause = std::move(why);
        return false;
    }

    std::vector<std::vector<std::string>> keys_;
};

std::string line_and_column(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset == 0 ? 0 : offset - 1);
    const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
    if (trim(text).find('\n') == std::string_view::npos) {
        return fmt::format("column {}: ", column);
    }
    return fmt::format("line {}, column {}: ", std::ranges::count(before, '\n') + 1, column);
}

// Appends `json` on one line, and gives up once the text is longer than `limit`.
bool append_flat(std::string& text, const Json& json, std::size_t limit) {
    if (!json.is_structured()) {
        text += to_line(json);
        return text.size() <= limit;
    }
    text += json.is_array() ? '[' : '{';
    for (auto item = json.begin(); item != json.end(); ++item) {
        text += item == json.begin() ? "" : ", ";
        text += json.is_object() ? to_line(item.key()) + ": " : "";
        if (!append_flat(text, *item, limit)) {
            return false;
        }
    }
    text += json.is_array() ? ']' : '}';
    return text.size() <= limit;
}

void append_indented(std::string& text, const Json& json, std::size_t indent) {
    const std::size_t start = text.size();
    const bool fits = append_flat(text, json, text.rfind('\n') + document_width);
    if (!json.is_structured() || json.empty() || (fits && indent > 0)) {
        return;
    }
    text.resize(start);
    text += json.is_array() ? '[' : '{';
    for (auto item = json.begin(); item != json.end(); ++item) {
        text += item == json.begin() ? "\n" : ",\n";
        text.append(indent + 2, ' ');
        text += json.is_object() ? to_line(item.key()) + ": " : "";
        append_indented(text, *item, indent + 2);
    }
    text += '\n';
    text.append(indent, ' ');
    text += json.is_array() ? ']' : '}';
}

} // namespace

Json parse_json(std::string_view text, std::string_view origin) {
    SyntaxCheck check;
    if (!Json::sax_parse(text, &check, Json::input_format_t::json, true, true)) {
        fail("{}{}{}{}", origin, origin.empty() ? "" : ": ", check.offset ? line_and_column(text, *check.offset) : "",
             check.cause);
    }
    return Json::parse(text, nullptr, true, true);
}

std::string to_line(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string to_document(const Json& json) {
    std::string text;
    append_indented(text, json, 0);
    return text + '\n';
}

} // namespace sweepscope::formats
