#include "core/model/scenario/query_answerer.h"

#include "core/engine/world/land_defs.h"
#include "core/formats/json/json_values.h"
#include "core/formats/json/sweep_query.h"
#include "core/formats/json/world_query.h"
#include "core/model/scenario/tick_query.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace sweepscope {
namespace {

using formats::Json;
using formats::JsonField;
using formats::read_landblock;

constexpr std::size_t cached_object_sets = 64;

// As in a scenario, the first spawn of an id is the one that stands.
void append_sql_spawns(const OpenedWorld& world, LandblockId place, std::vector<Spawn>& spawns) {
    std::set<ObjectId> taken;
    std::ranges::transform(spawns, std::inserter(taken, taken.end()), &Spawn::id);
    for (const LandblockId landblock : landblocks_around(place)) {
        std::ranges::copy_if(world.sql_spawns(landblock), std::back_inserter(spawns),
                             [&taken](const Spawn& spawn) { return taken.insert(spawn.id).second; });
    }
}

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

QueryAnswerer::QueryAnswerer(std::shared_ptr<const OpenedWorld> world, const Rules& rules)
    : world_(std::move(world)), view_(*world_->world, rules), sweeper_(view_) {}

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
    view_.trim();
    return reply;
}

Json QueryAnswerer::answer(QueryMode mode, const JsonField& query) {
    switch (mode) {
    case QueryMode::Terrain:
        return formats::answer_terrain(view_, read_landblock(query["landblock"]));
    case QueryMode::Shadows:
        return answer_shadows(query);
    case QueryMode::Place: {
        const PlacementRequest request = formats::read_placement_request(query);
        return formats::to_json(sweeper_.place(request, *objects_for(query, request.at.cell.landblock())));
    }
    case QueryMode::Ticks:
        return answer_tick(sweeper_, query, *objects_for(query, query["from"]["cell"].as_id<CellId>().landblock()));
    default:
        const SweepRequest request = formats::read_sweep_request(query);
        return formats::answer_sweep(sweeper_, request, *objects_for(query, request.from.cell.landblock()),
                                     mode == QueryMode::Trace);
    }
}

// The whole of the game's world has millions of objects, so a query may keep to one landblock.
Json QueryAnswerer::answer_shadows(const JsonField& query) {
    const auto field = query.find("landblock");
    const auto place = field ? std::optional(read_landblock(*field)) : std::nullopt;
    const auto spawns = objects_for(query, place);
    return formats::answer_shadows(view_, place ? std::vector{*place} : view_.world().landblock_ids(), *spawns);
}

std::shared_ptr<const DynamicObjects> QueryAnswerer::objects_for(const JsonField& query,
                                                                 std::optional<LandblockId> place) {
    const auto named = query.find("scene");
    const std::string scene = named ? named->as_string() : world_->source.scene;
    const std::pair key(scene, world_->sql_spawns ? place : std::nullopt);
    if (const auto found = objects_.find(key); found != objects_.end()) {
        return found->second;
    }

    const auto stated = formats::scene_spawns(*world_->scenes, scene.empty() ? formats::empty_scene : scene);
    std::vector<Spawn> spawns(stated.begin(), stated.end());
    if (key.second) {
        append_sql_spawns(*world_, *key.second, spawns);
    }
    auto objects = std::make_shared<const DynamicObjects>(force_spawns(view_, spawns));
    if (objects_.size() == cached_object_sets) {
        objects_.clear();
    }
    return objects_[key] = std::move(objects);
}

} // namespace sweepscope
