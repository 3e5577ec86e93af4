#include "core/tools/inspect/outline.h"

#include "core/engine/dat/source.h"
#include "core/engine/world/land_defs.h"
#include "core/tools/inspect/element_fields.h"

#include <set>

namespace sweepscope::inspect {
namespace {

void add_outline_group(Fields& groups, std::string name, Fields rows) {
    if (!rows.empty()) {
        groups.push_back(group_field(std::move(name), std::move(rows)));
    }
}

Fields landblock_outline(const Level& level, LandblockId id) {
    const auto landblock = level.world->landblock(id);
    Fields spawns;
    for (const Obstacle& obstacle : level.objects->all()) {
        if (obstacle.object.position.cell.landblock() == id) {
            spawns.push_back(object_row(level, obstacle.object));
        }
    }
    Fields statics;
    Fields scenery;
    std::map<CellId, Fields> furniture;
    for (const Object& object : landblock->statics) {
        Fields& outdoors = object.ref.source == ObjectSource::Scenery ? scenery : statics;
        (object.ref.source == ObjectSource::Cell ? furniture[CellId{object.ref.owner}] : outdoors)
            .push_back(object_row(level, object));
    }
    const auto room_row = [&furniture](CellId cell) {
        return Field{.name = to_string(cell), .link = Element::of(cell), .children = furniture[cell]};
    };
    Fields buildings;
    std::set<CellId> in_buildings;
    for (const Building& building : landblock->buildings) {
        Field& row = buildings.emplace_back(object_row(level, building.shell.object));
        for (const Field& room : building_rooms(*landblock, building)) {
            if (!room.warning && in_buildings.insert(room.link.cell).second) {
                row.children.push_back(room_row(room.link.cell));
            }
        }
    }
    Fields rooms;
    for (const EnvCell& cell : landblock->env_cells) {
        if (!in_buildings.contains(cell.id())) {
            rooms.push_back(room_row(cell.id()));
        }
    }
    Fields land;
    for (const LandCell& cell : landblock->land_cells) {
        land.push_back(room_row(cell.id()));
    }
    Fields groups;
    add_outline_group(groups, "Spawns", std::move(spawns));
    add_outline_group(groups, "Buildings", std::move(buildings));
    add_outline_group(groups, "Cells", std::move(rooms));
    add_outline_group(groups, "Statics", std::move(statics));
    add_outline_group(groups, "Scenery", std::move(scenery));
    add_outline_group(groups, "Land cells", std::move(land));
    return groups;
}

bool holds_words(const Field& field, std::span<const std::string_view> words) {
    const std::string text = to_lower(field.name + " " + field.value);
    return std::ranges::all_of(words, [&text](std::string_view word) { return text.find(word) != std::string::npos; });
}

/// A row that matches keeps all that is under it.
Fields matching_rows(Fields rows, std::span<const std::string_view> words, std::size_t& room) {
    Fields kept;
    for (Field& row : rows) {
        if (room == 0) {
            break;
        }
        if (row.link && holds_words(row, words)) {
            --room;
            kept.push_back(std::move(row));
            continue;
        }
        row.children = matching_rows(std::move(row.children), words, room);
        if (!row.children.empty()) {
            row.value = row.link ? row.value : std::to_string(row.children.size());
            row.open = true;
            kept.push_back(std::move(row));
        }
    }
    return kept;
}

} // namespace

LandblockIndex index_landblocks(const World& world) {
    LandblockIndex index{world.landblock_ids()};
    for (const DatId record : world.source().ids(dat::Kind::Cell, {0}, {UINT32_MAX})) {
        const LandblockId id = CellId{record.value}.landblock();
        const bool is_new = index.built_on.empty() || index.built_on.back() != id;
        if (is_new && record != id.terrain_record() && record != dat::iteration_id) {
            index.built_on.push_back(id);
        }
    }
    return index;
}

std::vector<LandblockId> outlined_landblocks(const LandblockIndex& index, LandblockId focus) {
    std::set<LandblockId> ids;
    for (const LandblockId id : landblocks_around(focus)) {
        if (std::ranges::binary_search(index.all, id)) {
            ids.insert(id);
        }
    }
    if (index.built_on.size() <= whole_outline_limit) {
        ids.insert(index.built_on.begin(), index.built_on.end());
    }
    return {ids.begin(), ids.end()};
}

Field all_landblocks_row(const Level& level, std::shared_ptr<const LandblockIndex> index) {
    const std::size_t count = index->all.size();
    const auto columns = [level, index = std::move(index)] {
        Fields rows;
        for (auto first = index->all.begin(); first != index->all.end();) {
            const auto last = std::upper_bound(first, index->all.end(), LandblockId::at(first->x(), 0xFF));
            rows.push_back(
                {.name = fmt::format("0x{:02X}..", first->x()),
                 .value = std::to_string(last - first),
                 .more = [level, index, column = std::span(first, last)] { return outline(level, column); }});
            first = last;
        }
        return rows;
    };
    return {.name = "All landblocks", .value = std::to_string(count), .more = columns};
}

Fields outline(const Level& level, std::span<const LandblockId> landblocks) {
    Fields rows;
    for (const LandblockId id : landblocks) {
        rows.push_back({.name = to_string(id), .link = Element::of(id), .more = [level, id] {
                            return landblock_outline(level, id);
                        }});
    }
    return rows;
}

Fields filtered_outline(const Level& level, std::span<const LandblockId> landblocks, std::string_view filter,
                        Progress& progress) {
    const std::string lower = to_lower(trim(filter));
    Fields rows = outline(level, landblocks);
    for (Field& row : rows) {
        progress.advance();
        row.children = std::exchange(row.more, {})();
    }
    std::size_t room = outline_match_limit;
    rows = matching_rows(std::move(rows), split(lower, ' '), room);
    if (room == 0) {
        rows.push_back(warning_field(fmt::format("Only the first {} are shown", outline_match_limit), {}));
    }
    return rows;
}

std::optional<LandblockId> landblock_of(const Level& level, const Element& element) {
    if (!element.object) {
        return element.cell ? std::optional(element.cell.landblock()) : std::nullopt;
    }
    if (element.object->source == ObjectSource::Spawn) {
        const Obstacle* obstacle = level.objects->find(element.object->id());
        return obstacle ? std::optional(obstacle->object.position.cell.landblock()) : std::nullopt;
    }
    return element.object->source == ObjectSource::Model ? std::nullopt : std::optional(element.object->landblock());
}

} // namespace sweepscope::inspect
