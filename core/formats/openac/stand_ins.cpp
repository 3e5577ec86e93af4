#include "core/formats/openac/stand_ins.h"

#include "core/formats/json/json_schema.h"
#include "core/formats/json/json_values.h"
#include "core/formats/json/value_schemas.h"

#include <nlohmann/json.hpp>

namespace sweepscope::formats {
namespace {

StandInShell read_shell(const JsonField& field) {
    field.allow_only({"model", "position"});
    StandInShell shell{field["model"].as_id<DatId>()};
    if (const auto position = field.find("position")) {
        shell.position = read_position(*position);
    }
    return shell;
}

StandInFloor read_floor(const JsonField& field) {
    field.allow_only({"cell", "corners"});
    StandInFloor floor{field["cell"].as_id<CellId>()};
    for (const JsonField& corner : field["corners"].items(UINT8_MAX)) {
        floor.corners.push_back(read_vector(corner));
    }
    return floor;
}

} // namespace

StandIns read_stand_ins(const JsonField& field) {
    field.allow_only({"shells", "floors"});
    StandIns stand_ins;
    if (const auto shells = field.find("shells")) {
        stand_ins.shells.emplace();
        std::ranges::transform(shells->items(stand_in_limit), std::back_inserter(*stand_ins.shells), read_shell);
    }
    if (const auto floors = field.find("floors")) {
        std::ranges::transform(floors->items(stand_in_limit), std::back_inserter(stand_ins.floors), read_floor);
    }
    return stand_ins;
}

Json to_json(const StandIns& stand_ins) {
    Json json = Json::object();
    if (stand_ins.shells) {
        json["shells"] = Json::array();
        for (const StandInShell& shell : *stand_ins.shells) {
            json["shells"].push_back({{"model", to_string(shell.model)}});
            if (shell.position) {
                json["shells"].back()["position"] = to_json(*shell.position);
            }
        }
    }
    for (const StandInFloor& floor : stand_ins.floors) {
        json["floors"].push_back({{"cell", to_string(floor.cell)}, {"corners", schema::write(floor.corners)}});
    }
    return json;
}

} // namespace sweepscope::formats
