#include "core/base/encoding.h"
#include "core/base/error.h"
#include "core/formats/json/json_field.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace sweepscope::formats {
namespace {

constexpr std::size_t document_width = 120;

// The library's own builder has no limits, searches an ordered object for each key, and copies whole subtrees as the
// object grows.
class TreeBuilder : public nlohmann::json_sax<Json> {
public:
    Json root;
    std::string cause;
    std::optional<std::size_t> offset;

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& value) override { return add(value); }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_array() override { return add(close().values); }

    bool key(string_t& name) override {
        open_.back().keys.push_back(name);
        return open_.back().keys.size() <= json_key_limit ||
               refuse(fmt::format("an object has more than the limit of {} keys", json_key_limit));
    }

    bool end_object() override {
        Members members = close();
        // A repeated key would silently lose its first value.
        std::vector<std::string_view> sorted(members.keys.begin(), members.keys.end());
        std::ranges::sort(sorted);
        if (const auto repeated = std::ranges::adjacent_find(sorted); repeated != sorted.end()) {
            return refuse(fmt::format("an object has the key {} twice", excerpt(*repeated)));
        }
        Json::object_t object;
        object.reserve(members.keys.size());
        for (std::size_t i = 0; i < members.keys.size(); ++i) {
            object.emplace_back(std::move(members.keys[i]), std::move(members.values[i]));
        }
        return add(std::move(object));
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
    /// Of an array or an object that has not ended yet.
    struct Members {
        std::vector<std::string> keys;
        Json::array_t values;
    };

    bool open() {
        open_.emplace_back();
        return open_.size() <= json_depth_limit ||
               refuse(fmt::format("it is nested deeper than the limit of {}", json_depth_limit));
    }

    Members close() {
        Members members = std::move(open_.back());
        open_.pop_back();
        return members;
    }

    bool add(Json value) {
        (open_.empty() ? root : open_.back().values.emplace_back()) = std::move(value);
        return ++count_ <= json_value_limit ||
               refuse(fmt::format("it has more than the limit of {} values", json_value_limit));
    }

    bool refuse(std::string why) {
        cause = std::move(why);
        return false;
    }

    std::vector<Members> open_;
    std::size_t count_ = 0;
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
    TreeBuilder builder;
    if (!Json::sax_parse(text, &builder, Json::input_format_t::json, true, true)) {
        const std::string place = builder.offset ? line_and_column(text, *builder.offset) : "";
        fail("{}{}{}", origin, origin.empty() ? "" : ": ", why_not_text(text).value_or(place + builder.cause));
    }
    return std::move(builder.root);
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
