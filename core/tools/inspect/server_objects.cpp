#include "core/tools/inspect/server_objects.h"

#include "core/formats/content/spawn_checks.h"
#include "core/formats/content/weenie_spawn.h"
#include "core/tools/inspect/element_fields.h"

namespace sweepscope::inspect {
namespace {

using formats::ServerSpawn;

Field links_field(const Level& level, std::string name, std::span<const ObjectId> guids) {
    Fields rows;
    for (const ObjectId guid : guids) {
        const std::string known = level.name_of(guid);
        rows.push_back(id_field(known.empty() ? "Instance" : known, guid));
    }
    return group_field(std::move(name), std::move(rows), true);
}

Field weenie_field(const formats::Weenie& weenie) {
    Field field{"Weenie", weenie.class_name};
    const auto add_table = [&field](std::string name, const auto& properties) {
        Fields rows;
        for (const auto& [number, value] : properties) {
            if constexpr (GameId<std::remove_cvref_t<decltype(value)>>) {
                rows.push_back(id_field(std::to_string(number), value));
            } else {
                rows.push_back({std::to_string(number), fmt::format("{}", value)});
            }
        }
        field.children.push_back(group_field(std::move(name), std::move(rows)));
    };
    field.children.push_back({"Generator", weenie.is_generator() ? "yes" : "no"});
    for (const auto& [name, value] :
         {std::pair("Friction", friction_of(weenie)), {"Elasticity", elasticity_of(weenie)}}) {
        field.children.push_back({name, value ? format_number(*value) : "default"});
    }
    add_table("int", weenie.ints);
    add_table("bool", weenie.bools);
    add_table("float", weenie.floats);
    add_table("d_i_d", weenie.data_ids);
    add_table("anim_part", weenie.anim_parts);
    return field;
}

void add_placement_fields(Fields& fields, const ServerSpawn& spawn) {
    const std::optional<Position>& placed = spawn.placement.placed;
    const bool differs = placed && formats::noticeably_moved(spawn.stated.position, *placed);
    fields.push_back(position_field("Stated", spawn.stated.position));
    if (spawn.instance.cell.number() == 0) {

        fields.back().children.push_back({"In the row", to_string(spawn.instance.cell)});
    }
    fields.back().open = differs;
    if (differs) {
        fields.push_back(position_field("Placed", *placed));
        fields.back().open = true;
        fields.push_back({"Moved by", format_number(distance(spawn.stated.position, *placed)) + " m"});
    }
    for (const formats::SpawnFault& fault : spawn.placement.faults) {
        fields.push_back(warning_field("Problem", "It " + fault.message));
        fields.back().link = fault.right_cell ? Element::of(fault.right_cell) : fault.blocker;
    }
}

} // namespace

std::optional<ServerSpawn> find_server_spawn(const Level& level, ObjectId guid) {
    const auto row = level.database ? level.database->instance(guid) : std::nullopt;
    if (!row) {
        return std::nullopt;
    }
    std::vector<ServerSpawn> spawns = formats::checked_spawns(*level.world, *level.database, row->cell.landblock());
    const auto found = std::ranges::find(spawns, guid, [](const ServerSpawn& spawn) { return spawn.instance.guid; });
    return found == spawns.end() ? std::nullopt : std::optional(std::move(*found));
}

Fields instance_fields(const Level& level, ObjectId guid) {
    const auto spawn = find_server_spawn(level, guid);
    if (!spawn) {
        return {};
    }
    Fields fields{
        {"Name", spawn->stated.name}, {"Guid", to_string(guid)}, {"Wcid", std::to_string(spawn->instance.wcid)}};
    fields.push_back({"Row", spawn->instance.source.describe_briefly()});
    if (spawn->weenie) {
        fields.push_back({"Type", formats::weenie_type_name(spawn->weenie->type)});
    }
    if (spawn->weenie && spawn->weenie->destination) {
        const Position destination = formats::stated_position(*spawn->weenie->destination);
        fields.push_back(position_field("Destination", destination));
        fields.back().link = Element::of(destination.cell);
    }
    if (spawn->instance.is_link_child) {
        fields.push_back({"Spawns", spawn->conditional ? "conditionally" : "with its parent"});
    }
    if (!spawn->parents.empty()) {
        fields.push_back(links_field(level, "Linked from", spawn->parents));
    }
    if (!spawn->children.empty()) {
        fields.push_back(links_field(level, "Links to", spawn->children));
    }
    add_placement_fields(fields, *spawn);
    if (spawn->weenie) {
        fields.push_back(weenie_field(*spawn->weenie));
    }
    return fields;
}

} // namespace sweepscope::inspect
