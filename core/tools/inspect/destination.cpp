#include "core/tools/inspect/destination.h"

#include "core/base/overloaded.h"
#include "core/engine/dat/source.h"
#include "core/engine/world/locate.h"
#include "core/formats/location/place.h"
#include "core/model/surfaces/collision_geometry.h"
#include "core/tools/inspect/content_search.h"
#include "core/tools/inspect/server_objects.h"

namespace sweepscope::inspect {
namespace {

using Destinations = std::vector<Destination>;

Destination to_position(WorldView& view, const Position& position) {
    if (!formats::is_settled(position)) {
        const Position settled = formats::settle(view, position);
        return {Element::of(settled.cell), settled,
                settled.cell.is_indoors() ? to_string(settled) : formats::map_coordinates(LandCoord::of(settled.cell))};
    }
    const EnvCell* named = view.env_cell(position.cell);
    const auto held = named && named->point_in_cell(position.frame.origin) ? position : locate(view, position);
    if (!held && !view.cell(position.cell)) {
        fail("Cell {} is not in these dats", position.cell);
    }
    if (!held) {
        return {Element::of(position.cell), position, to_string(position), "No cell holds that point"};
    }
    return {Element::of(held->cell), held, to_string(*held),
            held->cell == position.cell ? ""
                                        : fmt::format("That point is in {}, not in {}", held->cell, position.cell)};
}

std::optional<Destination> to_spawn(const Level& level, ObjectId guid) {
    if (const Obstacle* obstacle = level.objects->find(guid)) {
        return Destination{Element::of(guid), obstacle->object.position,
                           fmt::format("{} {}", level.name_of(guid), guid)};
    }
    if (const auto spawn = find_server_spawn(level, guid)) {
        return Destination{Element::of(guid), spawn->placement.placed.value_or(spawn->stated.position),
                           fmt::format("{} {}", spawn->stated.name, guid)};
    }
    return std::nullopt;
}

Destinations to_id(const Level& level, WorldView& view, std::uint32_t id) {
    Destinations found;
    if (auto spawn = to_spawn(level, {id})) {
        found.push_back(std::move(*spawn));
    }
    if (level.world->source().contains(dat::Kind::Portal, {id})) {
        found.push_back({Element::of(DatId{id}),
                         {},
                         fmt::format("{} {}", name_of(dat::type_of(dat::Kind::Portal, {id})), to_hex(id))});
    }
    const CellId cell{id};
    const bool whole_landblock = cell.number() == 0 || cell.number() > CellId::last_env_cell;
    if (whole_landblock && !view.landblock(cell.landblock()).empty()) {
        found.push_back({Element::of(cell.landblock()), {}, "Landblock " + to_string(cell.landblock())});
    } else if (!whole_landblock &&
               (view.cell(cell) || level.world->source().contains(dat::Kind::Cell, cell.record()))) {
        found.push_back({Element::of(cell), {}, "Cell " + to_string(cell)});
    }
    if (found.empty()) {
        fail("{} is no cell, landblock, record or spawn of this world", to_hex(id));
    }
    // The land cells of the western sea have the ids of models, and nobody means those.
    if (found.size() > 1 && found.back().element.kind != ElementKind::Record && !cell.is_env_cell()) {
        found.pop_back();
    }
    return found;
}

Destinations to_name(const Level& level, std::string_view name, Progress& progress) {
    if (auto point = level.database ? find_point_of_interest(*level.database, name) : std::nullopt) {
        return {std::move(*point)};
    }
    const std::string lower = to_lower(name);
    Destinations found;
    for (const auto& [guid, known] : *level.names) {
        if (to_lower(known).find(lower) != std::string::npos && level.objects->find(guid)) {
            found.push_back(*to_spawn(level, guid));
        }
    }
    if (level.database) {
        std::ranges::move(find_in_content(level, name, progress), std::back_inserter(found));
    }
    if (found.empty()) {
        fail("{} is no location, and no spawn, wcid or point of interest is called that; the world map lists the "
             "dungeons",
             excerpt(name));
    }
    std::ranges::stable_partition(found, [&lower](const Destination& destination) {
        return destination.element.object &&
               to_lower(destination.label) == lower + " " + to_lower(to_string(destination.element.object->id()));
    });
    return found;
}

bool exists(const Level& level, WorldView& view, const Element& element) {
    if (element.kind == ElementKind::Record) {
        return level.world->source().contains(dat::Kind::Portal, {element.index});
    }
    if (element.kind == ElementKind::Landblock) {
        return !view.landblock(element.cell.landblock()).empty();
    }
    return element.object ? resolve_object(view, *level.objects, *element.object).has_value()
                          : element.cell && view.cell(element.cell) != nullptr;
}

Destination to_element(const Level& level, WorldView& view, const Element& element) {
    if (element.kind == ElementKind::Object && element.object->id()) {
        if (auto spawn = to_spawn(level, element.object->id())) {
            return std::move(*spawn);
        }
    }
    if (!exists(level, view, element)) {
        fail("There is no {} in this world", describe(element));
    }
    return {element, {}, describe(element)};
}

} // namespace

Destinations find_sql_start(const Level& level, LandblockId here) {
    const std::vector<LandblockId> landblocks =
        level.database ? level.database->landblocks() : std::vector<LandblockId>();
    if (std::ranges::binary_search(landblocks, here)) {
        return {};
    }
    for (const LandblockId id : landblocks) {
        if (level.world->source().ids(dat::Kind::Cell, CellId::in(id, 0).record(), id.terrain_record()).empty()) {
            continue;
        }
        if (!level.database->instances_in(id).instances.empty()) {
            return {{Element::of(id), {}, to_string(id)}};
        }
    }
    if (!landblocks.empty()) {
        fail("The SQL's instances are in landblocks that this world lacks, such as {}. Open the game's dats, and then "
             "the SQL.",
             landblocks.front());
    }
    return {};
}

Destinations find_destinations(const Level& level, const formats::Location& location, Progress& progress) {
    WorldView view(*level.world, level.rules);
    const auto named = [&](const formats::SpawnName& name) { return to_name(level, name.text, progress); };
    return std::visit(Overloaded{[&](const Position& position) { return Destinations{to_position(view, position)}; },
                                 [&](LandblockId id) { return Destinations{to_element(level, view, Element::of(id))}; },
                                 [&](formats::BareId id) { return to_id(level, view, id.value); },
                                 [&](const Element& element) { return Destinations{to_element(level, view, element)}; },
                                 named},
                      location);
}

} // namespace sweepscope::inspect
