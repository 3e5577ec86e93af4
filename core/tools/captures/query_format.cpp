// Any engine's capture: `query sweep` and `query place` lines, each with that engine's answer under "expect".
#include "core/tools/captures/query_format.h"

#include "core/base/error.h"
#include "core/formats/json/recorded_answer_json.h"
#include "core/model/scenario/nearby_spawns.h"

#include <nlohmann/json.hpp>

namespace sweepscope::captures {
namespace {

using formats::JsonField;

bool is_query_line(std::string_view line) {
    const auto has = [line](std::string_view key) { return line.find(key) != std::string_view::npos; };
    return has(R"("mover")") && has(R"("to")") && has(R"("expect")");
}

Reading read_query(const JsonField& line) {
    if (!line.find("expect")) {
        fail(R"(the query has no "expect" with the other engine's answer)");
    }
    if (!line.find("to") && !line.find("mover")) {
        fail("only sweep, trace, place and tick queries can be replayed");
    }
    const bool placement = !line.find("from");
    Reading reading{placement ? Request(formats::read_placement_request(line)) : formats::read_sweep_request(line)};
    reading.answer = formats::read_recorded_answer(line["expect"]);
    if (placement) {
        reading.answer.steps.reset();
        reading.answer.calls.reset();
    }
    return reading;
}

std::string query_name(const JsonField& line) {
    constexpr std::size_t name_limit = 200;
    const auto name = line.find("name");
    if (!name) {
        return {};
    }
    return (name->is_string() ? name->as_string() : formats::to_line(name->json())).substr(0, name_limit);
}

std::optional<StatedRecord> read_query_line(const simdjson::dom::element& object) {
    if (!has_key(object, "expect") && !has_key(object, "mover")) {
        return std::nullopt;
    }
    const formats::Json json = to_query_json(object);
    const JsonField line(json);
    Reading reading = read_query(line);
    StatedRecord stated{entry_of(reading.request, reading.answer)};
    label_query_entry(stated.entry, line);
    stated.make_record = [reading = std::move(reading), scene = read_scene_name(line),
                          nearby = read_nearby(line)](const RecordContext& context) {
        Record record{{reading}};
        record.readings[0].surroundings =
            with_nearby(context.world.surroundings(scene), nearby, reading.request, context.runner);
        record.readings[0].answer.tolerance = context.world.options().tolerance;
        if (!reading.answer.origin) {
            record.doubt = R"(its answer has no "position" with an "origin")";
        }
        return record;
    };
    return stated;
}

} // namespace

void label_query_entry(Entry& entry, const JsonField& line) {
    entry.name = query_name(line);
    if (const auto tick = line.find("tick"); tick && tick->json().is_number_integer()) {
        entry.tick = tick->json().get<std::int64_t>();
    }
}

extern const CaptureFormat query_format{
    .patterns = "*.jsonl", .recognises_line = is_query_line, .read_line = read_query_line};

} // namespace sweepscope::captures
