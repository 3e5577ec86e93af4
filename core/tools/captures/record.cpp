#include "core/tools/captures/record.h"

#include "core/base/error.h"

#include <nlohmann/json.hpp>
#include <simdjson.h>

#include <algorithm>

namespace sweepscope::captures {
namespace {

using formats::Json;

Json copy_json(simdjson::dom::element element);

Json copy_object(simdjson::dom::object members) {
    if (members.size() > formats::json_key_limit) {
        fail("an object has more than the limit of {} keys", formats::json_key_limit);
    }
    Json::object_t object;
    object.reserve(members.size());
    for (const auto [key, value] : members) {
        object[std::string(key)] = copy_json(value);
    }
    return object;
}

// Query lines go through the readers of `query`. Copying simdjson's tree is several times faster than parsing again.
Json copy_json(simdjson::dom::element element) {
    using Type = simdjson::dom::element_type;
    switch (element.type()) {
    case Type::OBJECT:
        return copy_object(element.get_object().value());
    case Type::ARRAY: {
        const simdjson::dom::array items = element.get_array().value();
        Json::array_t array;
        array.reserve(items.size());
        for (const simdjson::dom::element item : items) {
            array.push_back(copy_json(item));
        }
        return array;
    }
    case Type::STRING:
        return element.get_string().value();
    case Type::BOOL:
        return element.get_bool().value();
    case Type::INT64:
        return element.get_int64().value();
    case Type::UINT64:
    case Type::DOUBLE:
        return element.get_double().value();
    default:
        return nullptr;
    }
}

} // namespace

struct RecordParser::Buffers {
    simdjson::dom::parser parser;
};

RecordParser::RecordParser() : buffers_(std::make_unique<Buffers>()) {
    constexpr std::size_t usual_size = 4096;
    if (buffers_->parser.allocate(usual_size, formats::json_depth_limit) != simdjson::SUCCESS) {
        throw std::bad_alloc();
    }
}

RecordParser::~RecordParser() = default;

Record RecordParser::parse(std::string_view line) {
    const std::size_t open = line.find('{');
    if (open == std::string_view::npos) {
        fail("expected a JSON object, found {}", excerpt(trim(line)));
    }
    const std::size_t close = line.rfind('}');
    const std::string_view text = line.substr(open, close != std::string_view::npos ? close + 1 - open : close);

    simdjson::dom::element root;
    if (buffers_->parser.parse(text.data(), text.size()).get(root) != simdjson::SUCCESS) {
        // The slower parser says where the fault is, and allows comments.
        const simdjson::padded_string tidied(formats::to_line(formats::parse_json(text)));
        if (const auto error = buffers_->parser.parse(tidied).get(root)) {
            fail("not valid JSON: {}", simdjson::error_message(error));
        }
    }
    const auto has = [&root](std::string_view key) { return root[key].error() == simdjson::SUCCESS; };
    if (has("expect")) {
        const Json json = copy_json(root);
        return read_query_record(formats::JsonField(json));
    }
    if (has("mover")) {
        fail(R"(the query has no "expect" with the other engine's answer)");
    }
    if (!has("input")) {
        fail(R"(it has neither the "input" of an OpenAC record nor the "expect" of a query)");
    }
    return formats::read_resolve_record(root);
}

bool looks_like_capture(std::string_view head) {
    const std::string text = decode_text(std::string(head));
    return std::ranges::any_of(split(text, '\n'), [](std::string_view line) {
        const auto has = [line](std::string_view key) { return line.find(key) != std::string_view::npos; };
        return (has(R"("input")") && has(R"("currentPos")")) ||
               (has(R"("expect")") && has(R"("mover")") && has(R"("to")") && !has(R"("version")"));
    });
}

} // namespace sweepscope::captures
