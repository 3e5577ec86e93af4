// Any engine's capture of bodies over time: `query tick` lines, each with that engine's answer under "expect".
#include "core/model/scenario/nearby_spawns.h"
#include "core/tools/captures/query_format.h"
#include "core/tools/captures/tick_checks.h"

#include <nlohmann/json.hpp>

namespace sweepscope::captures {
namespace {

bool is_tick_line(std::string_view line) {
    const auto has = [line](std::string_view key) { return line.find(key) != std::string_view::npos; };
    return has(R"("mover")") && has(R"("ticks")") && has(R"("expect")");
}

std::optional<StatedRecord> read_tick_line(const simdjson::dom::element& object) {
    if (!has_key(object, "ticks") || !has_key(object, "expect") || has_key(object, "to")) {
        return std::nullopt;
    }
    const formats::Json json = to_query_json(object);
    const formats::JsonField line(json);
    history::TickRecord record = history::read_tick_record(line);
    const Position& start = record.query.body.position;
    StatedRecord stated{{.cell = start.cell}};
    if (const auto end = formats::end_of(record.ticks.back().answer, start)) {
        stated.entry.moved = distance(start, *end);
    }
    label_query_entry(stated.entry, line);
    stated.make_record = [record = std::move(record), scene = read_scene_name(line)](const RecordContext& context) {
        const ReplayWorld& world = context.world;
        return judge_ticks(std::make_shared<history::TickHistory>(record, world.opened(), world.surroundings(scene),
                                                                  world.options().tolerance),
                           context);
    };
    return stated;
}

} // namespace

extern const CaptureFormat tick_format{
    .patterns = "*.jsonl", .recognises_line = is_tick_line, .read_line = read_tick_line};

} // namespace sweepscope::captures
