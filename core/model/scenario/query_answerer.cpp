#include "core/model/scenario/query_answerer.h"

#include "core/formats/json/json_values.h"
#include "core/formats/json/sweep_query.h"
#include "core/formats/json/world_query.h"
#include "core/model/scenario/nearby_spawns.h"
#include "core/model/scenario/tick_query.h"

#include <nlohmann/json.hpp>

namespace sweepscope {
namespace {

using formats::Json;
using formats::JsonField;
using formats::read_landblock;

} // namespace

std::span<const Named<QueryMode>> names_of(QueryMode /*tag*/) {
    static constexpr auto names = std::to_array<Named<QueryMode>>({
        {QueryMode::Terrain, "terrain"},
        {QueryMode::Shadows, "shadows"},
        {QueryMode::Sweep, "sweep"},
        {QueryMode::Trace, "trace"},
        {QueryMode::Place, "place"},
        {QueryMode::Ticks, "tick"},
    });
    return names;
}

Json QueryAnswerer::answer(QueryMode mode, std::string_view line) {
    Json reply{{"name", nullptr}};
    try {
        if (line.size() > query_line_limit) {
            fail("the line is longer than the limit of {} MiB", query_line_limit >> 20);
        }
        const Json json = formats::parse_json(line);
        const JsonField query(json);
        if (const auto name = query.find("name")) {
            reply["name"] = name->json();
        }
        Json body = answer(mode, query);
        for (const auto& [key, value] : body.items()) {
            reply[key] = std::move(value);
        }
    } catch (const Error& error) {
        reply["error"] = error.what();
    }
    runner_.view().trim();
    return reply;
}

Json QueryAnswerer::answer(QueryMode mode, const JsonField& query) {
    switch (mode) {
    case QueryMode::Terrain:
        return formats::answer_terrain(runner_.view(), read_landblock(query["landblock"]));
    case QueryMode::Shadows:
        return answer_shadows(query);
    case QueryMode::Place:
        return answer_request(formats::read_placement_request(query), query, false);
    case QueryMode::Ticks:
        return answer_tick(sweeper(), read_tick_query(query),
                           *objects_for(query, query["from"]["cell"].as_id<CellId>().landblock()));
    default:
        return answer_request(formats::read_sweep_request(query), query, mode == QueryMode::Trace);
    }
}

Json QueryAnswerer::answer_request(const Request& request, const JsonField& query, bool with_calls) {
    const Surroundings surroundings = with_nearby({read_scene_name(query)}, read_nearby(query), request, runner_);
    runner_.cast(surroundings, start_of(request).cell.landblock())->require_stated_spawns();
    Json answer = runner_.answer(request, surroundings, with_calls);
    for (const Lack& lack : runner_.lacks(request, surroundings)) {
        answer["lacks"].push_back({{"kind", name_of(lack.kind)}, {"message", lack.message}});
    }
    return answer;
}

// The whole of the game's world has millions of objects, so a query may keep to one landblock.
Json QueryAnswerer::answer_shadows(const JsonField& query) {
    const auto field = query.find("landblock");
    const auto place = field ? std::optional(read_landblock(*field)) : std::nullopt;
    const auto spawns = objects_for(query, place);
    return formats::answer_shadows(runner_.view(), place ? std::vector{*place} : runner_.view().world().landblock_ids(),
                                   *spawns);
}

std::shared_ptr<const DynamicObjects> QueryAnswerer::objects_for(const JsonField& query,
                                                                 std::optional<LandblockId> place) {
    const std::shared_ptr<const Cast>& cast = runner_.cast({read_scene_name(query)}, place);
    cast->require_stated_spawns();
    return {cast, &cast->objects};
}

} // namespace sweepscope
