#include "core/formats/json/world_query.h"

#include "core/base/error.h"
#include "core/formats/json/json_schema.h"
#include "core/formats/json/json_values.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace sweepscope::formats {
namespace {

constexpr std::size_t shadows_answer_limit = 250'000;

Json obstacle_json(const Obstacle& obstacle) {
    const Object& object = obstacle.object;
    std::vector<CellId> sorted = obstacle.cells;
    std::ranges::sort(sorted);
    return {{"id", object.id() ? Json(to_string(object.id())) : Json()},
            {"source", name_of(object.ref.source)},
            {"model", to_string(object.model->id)},
            {"position", to_json(object.position)},
            {"scale", to_json(object.scale)},
            {"cells", schema::write(sorted)}};
}

} // namespace

Json answer_terrain(WorldView& view, LandblockId landblock) {
    view.require_cell(CellId::in(landblock, 1));
    Json cells = Json::array();
    for (const LandCell& cell : view.landblock(landblock).land_cells) {
        Json triangles = Json::array();
        for (const auto& [corners, plane] : cell.triangles) {
            triangles.push_back(Json::array({to_json(corners[0]), to_json(corners[1]), to_json(corners[2])}));
        }
        cells.push_back({{"cell", to_string(cell.id())}, {"water", name_of(cell.water)}, {"triangles", triangles}});
    }
    return {{"cells", cells}};
}

Json answer_shadows(WorldView& view, std::span<const LandblockId> landblocks, const DynamicObjects& spawns) {
    Json answer{{"objects", Json::array()}};
    Json& objects = answer["objects"];
    for (const LandblockId landblock : landblocks) {
        for (const Obstacle& obstacle : view.statics(landblock)) {
            objects.push_back(obstacle_json(obstacle));
        }
        view.trim();
        if (objects.size() > shadows_answer_limit) {
            fail("the world has more than the limit of {} objects for one answer; name a \"landblock\"",
                 shadows_answer_limit);
        }
    }
    for (const Obstacle& obstacle : spawns.all()) {
        objects.push_back(obstacle_json(obstacle));
    }
    return answer;
}

} // namespace sweepscope::formats
