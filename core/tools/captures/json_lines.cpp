#include "core/tools/captures/json_lines.h"

#include "core/base/encoding.h"
#include "core/base/error.h"
#include "core/formats/json/recorded_answer_json.h"

#include <nlohmann/json.hpp>
#include <simdjson.h>
#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <set>

namespace sweepscope::captures {
namespace {

using formats::Json;

constexpr std::size_t batch_lines = 4096;
constexpr std::size_t batch_bytes = 8U << 20;

std::string query_spelling(std::string_view key) {
    constexpr std::array<std::string_view, 8> camel_case{"stepUp",         "stepDown",       "lastContact",
                                                         "stationaryFall", "doNotLoadCells", "hitEnvironment",
                                                         "hitObjects",     "collisionNormal"};
    constexpr std::size_t shortest = 6;
    const auto found =
        key.size() < shortest
            ? camel_case.end()
            : std::ranges::find_if(camel_case, [key](auto known) { return formats::is_same_key(known, key); });
    return found == camel_case.end() ? to_lower(key) : std::string(*found);
}

Json copy_object(simdjson::dom::object members) {
    if (members.size() > formats::json_key_limit) {
        fail("an object has more than the limit of {} keys", formats::json_key_limit);
    }
    Json::object_t object;
    object.reserve(members.size());
    for (const auto [key, value] : members) {
        if (const std::string spelling = query_spelling(key); spelling == key || object.count(spelling) == 0) {
            object[spelling] = to_query_json(value);
        }
    }
    return object;
}

// It lasts until the thread parses another.
simdjson::dom::element parse_object(std::string_view text) {
    // Not thread_local, since MinGW frees such an object before it destroys it.
    static tbb::enumerable_thread_specific<simdjson::dom::parser> parsers;
    simdjson::dom::parser& parser = parsers.local();
    if (parser.max_depth() != formats::json_depth_limit &&
        parser.allocate(text.size(), formats::json_depth_limit) != simdjson::SUCCESS) {
        throw std::bad_alloc();
    }
    simdjson::dom::element root;
    if (parser.parse(text.data(), text.size()).get(root) == simdjson::SUCCESS) {
        return root;
    }
    if (const auto cause = why_not_text(text)) {
        fail("{}", *cause);
    }
    // The slower parser says where the fault is, and allows comments.
    const simdjson::padded_string tidied(formats::to_line(formats::parse_json(formats::with_non_numbers_quoted(text))));
    if (const auto error = parser.parse(tidied).get(root)) {
        fail("not valid JSON: {}", simdjson::error_message(error));
    }
    return root;
}

std::string_view object_text(std::string_view line) {
    const std::size_t open = line.find('{');
    if (open == std::string_view::npos) {
        fail("{}", why_not_text(line).value_or("expected a JSON object, found " + excerpt(trim(line))));
    }
    const std::size_t close = line.rfind('}');
    return line.substr(open, close == std::string_view::npos ? close : close + 1 - open);
}

// Records that a logger has prefixed stand among its other lines, which are none of our business.
bool is_log(const Listing& listing) {
    LineReader lines(listing.file);
    while (const std::optional<Line> line = listing.format ? lines.next() : std::nullopt) {
        if (listing.format->recognises_line(to_lower(line->text))) {
            return !trim(line->text).starts_with('{');
        }
    }
    return false;
}

bool could_be_part_of_record(std::string_view line) {
    const std::string lower = to_lower(line);
    return std::ranges::any_of(std::array{"\"mover\"", "\"expect\"", "\"input\"", "\"result\"", "\"origin\"", "\"z\""},
                               [&lower](const char* key) { return lower.find(key) != std::string::npos; }) ||
           std::ranges::count(line, '{') != std::ranges::count(line, '}');
}

bool is_cut_short(const Line& line) {
    return !line.finished && std::ranges::count(line.text, '{') > std::ranges::count(line.text, '}');
}

struct ListedLine {
    Line line;
    std::optional<StatedRecord> record;
    std::string fault;
};

void parse_listed_line(ListedLine& listed) {
    try {
        listed.line.require_whole();
        listed.record = read_json_line(listed.line.text);
        listed.record->make_record = nullptr;
    } catch (const Error& error) {
        listed.fault = error.what();
    }
}

std::vector<ListedLine> list_batch(LineReader& reader) {
    std::vector<ListedLine> batch;
    for (std::size_t bytes = 0; batch.size() < batch_lines && bytes < batch_bytes;) {
        std::optional<Line> line = reader.next();
        if (!line) {
            break;
        }
        const bool last = !line->finished;
        bytes += line->text.size();
        if (line->too_long || !trim(line->text).empty()) {
            batch.push_back({std::move(*line)});
        }
        if (last) {
            break;
        }
    }
    tbb::parallel_for(std::size_t{0}, batch.size(), [&batch](std::size_t i) { parse_listed_line(batch[i]); });
    return batch;
}

struct FloorOrder {
    bool operator()(const formats::StandInFloor& a, const formats::StandInFloor& b) const {
        const auto less = [](const Vec3& p, const Vec3& q) {
            return std::tie(p.x, p.y, p.z) < std::tie(q.x, q.y, q.z);
        };
        return a.cell != b.cell ? a.cell < b.cell : std::ranges::lexicographical_compare(a.corners, b.corners, less);
    }
};

using FloorSet = std::set<formats::StandInFloor, FloorOrder>;

void add_stated(Listing& listing, StatedRecord record, const LinePlace& place, FloorSet& known_floors) {
    record.entry.line = place;
    listing.add(std::move(record.entry));
    for (const formats::StandInFloor& floor : record.floors) {
        if (known_floors.size() < formats::stand_in_limit && known_floors.insert(floor).second) {
            listing.floors.push_back(floor);
        }
    }
}

} // namespace

void list_json_lines(Listing& listing, Progress& progress) {
    const bool in_log = is_log(listing);
    LineReader reader(listing.file, listing.end);
    listing.cut_short.reset();
    progress.start(reader.file_size() - std::min(listing.end.offset, reader.file_size()));

    FloorSet known_floors(listing.floors.begin(), listing.floors.end());
    for (auto batch = list_batch(reader); !batch.empty(); batch = list_batch(reader)) {
        for (auto& [line, record, fault] : batch) {
            if (record) {
                add_stated(listing, std::move(*record), line.place, known_floors);
            } else if (listing.format && is_cut_short(line)) {
                listing.cut_short = line.place.number;
                listing.end = line.place;
                return;
            } else if (!in_log || line.too_long || could_be_part_of_record(line.text)) {
                listing.skip(line.place.number, std::move(fault));
            }
        }
        progress.advance(reader.position().offset - listing.end.offset);
        listing.end = reader.position();
    }
}

StatedRecord read_json_line(std::string_view line) {
    const simdjson::dom::element object = parse_object(object_text(line));
    for (const CaptureFormat* format : capture_formats()) {
        if (auto record = format->read_line ? format->read_line(object) : std::nullopt) {
            return std::move(*record);
        }
    }
    fail(R"(it has neither the "input" of an OpenAC record nor the "expect" of a query)");
}

bool has_key(const simdjson::dom::element& object, std::string_view key) {
    const simdjson::dom::object members = object.get_object().value();
    for (const auto [spelled, value] : members) { // NOLINT(readability-use-anyofallof): it is no standard range
        if (formats::is_same_key(spelled, key) && !value.is_null()) {
            return true;
        }
    }
    return false;
}

// Copying simdjson's tree is several times faster than parsing again.
Json to_query_json(const simdjson::dom::element& element) {
    using Type = simdjson::dom::element_type;
    switch (element.type()) {
    case Type::OBJECT:
        return copy_object(element.get_object().value());
    case Type::ARRAY: {
        const simdjson::dom::array items = element.get_array().value();
        Json::array_t array;
        array.reserve(items.size());
        for (const simdjson::dom::element item : items) {
            array.push_back(to_query_json(item));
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

} // namespace sweepscope::captures
