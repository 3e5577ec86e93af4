#include "core/tools/inspect/server_objects.h"

#include "core/formats/content/sql_writer.h"
#include "core/formats/content/weenie_spawn.h"
#include "core/tools/inspect/element_fields.h"

namespace sweepscope::inspect {
namespace {

using formats::ServerSpawn;

/// Where an instance may be stated: by its guid, near its object, or anywhere in a small database.
std::optional<LandblockId> landblock_of_instance(const Level& level, ObjectId guid) {
    std::vector<LandblockId> near;
    if (const Obstacle* obstacle = level.objects->find(guid)) {
        near.push_back(obstacle->object.position.cell.landblock());
    }
    std::vector<LandblockId> candidates = formats::landblocks_in_play(level.database->landblocks(), near);
    if (const auto numbered = formats::landblock_of_guid(guid)) {
        candidates.insert(candidates.begin(), *numbered);
    }
    for (const LandblockId landblock : candidates) {
        const auto instances = level.database->instances_in(landblock).instances;
        if (std::ranges::find(instances, guid, &formats::Instance::guid) != instances.end()) {
            return landblock;
        }
    }
    return std::nullopt;
}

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
    field.children.push_back({"Generator", weenie.is_generator ? "yes" : "no"});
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
        fields.back().link = fault.right_cell ? Element::of(fault.right_cell) : Element{};
    }
}

} // namespace

std::optional<ServerSpawn> find_server_spawn(const Level& level, ObjectId guid) {
    const auto landblock = level.database ? landblock_of_instance(level, guid) : std::nullopt;
    if (!landblock) {
        return std::nullopt;
    }
    std::vector<ServerSpawn> spawns = formats::populate(*level.world, *level.database, *landblock);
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
    if (spawn->weenie) {
        fields.push_back({"Type", formats::weenie_type_name(spawn->weenie->type)});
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

std::string moved_instances_sql(const Level& level, std::span<const MovedInstance> moved,
                                std::chrono::sys_seconds now) {
    formats::InstanceRows rows;
    formats::SqlWriting writing{.modified = now};
    for (const auto& [guid, position] : moved) {
        if (const auto spawn = find_server_spawn(level, guid)) {
            rows.instances.push_back({guid, spawn->instance.wcid, position.cell, position.frame.origin,
                                      position.frame.rotation(), spawn->instance.is_link_child});
            writing.names[guid] = spawn->stated.name;
            for (const ObjectId child : spawn->children) {
                rows.links.push_back({guid, child});
            }
        }
    }
    if (rows.instances.empty()) {
        fail("Only a spawn that came from world SQL can be written as SQL: no other has a weenie");
    }
    return formats::write_instances(rows, writing);
}

} // namespace sweepscope::inspect
