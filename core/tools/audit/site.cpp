#include "core/tools/audit/site.h"

#include "core/base/error.h"
#include "core/engine/dat/source.h"
#include "core/engine/world/land_defs.h"
#include "core/engine/world/world_view.h"
#include "core/model/scenario/cast.h"
#include "core/model/scenario/edits.h"
#include "core/model/surfaces/cell_geometry.h"

#include <set>

namespace sweepscope::audit {
namespace {

/// Each tick is then one sub-step of a walking human, so none is wasted and no corner is cut.
constexpr double flood_tick_rate = 10;

/// One that cannot would stop every scenario from running. Its landblock is not loaded to find out.
bool can_enter_afar(const World& world, const Spawn& spawn) {
    const CellId cell = spawn.position.cell;
    try {
        const DatId record = cell.is_land_cell() ? cell.landblock().terrain_record() : cell.record();
        return world.model(spawn.setup) && world.source().contains(dat::Kind::Cell, record);
    } catch (const Error&) {
        return false;
    }
}

void populate_site(Site& site) {
    GatheredSpawns gathered =
        site.source.spawns->gather({}, landblocks_around(site.id), site.base.spawns, site.base.removed_spawns);
    std::erase_if(gathered.spawns, [&site](const Spawn& spawn) {
        const bool is_near = are_neighbours(site.id, spawn.position.cell.landblock());
        if (!is_near && !can_enter_afar(site.world(), spawn)) {
            site.base.removed_spawns.push_back(spawn.id);
        }
        return !is_near || spawn.id == site.base.movers.front().id;
    });
    WorldView view(site.world(), site.settings.rules);
    Cast cast = enter_spawns(view, std::move(gathered));
    for (const Lack& lack : cast.lacks) {
        if (lack.stated && lack.kind == LackKind::Damage) {
            fail("{}", lack.message);
        }
        if (lack.stated) {
            site.base.removed_spawns.push_back(lack.object);
        }
    }
    site.spawns.assign(cast.spawns.begin(), cast.spawns.end());
    site.lacks = std::move(cast.lacks);
    site.objects = std::move(cast.objects);
}

Body flooding_body(const World& world, const ScenarioMover& mover) {
    Cast cast;
    cast.objects.add(make_object(world, mover), {});
    Body body = make_body(cast, mover);
    if (!body.has_spheres) {
        fail("Setup {} has no spheres, so it cannot walk", mover.setup);
    }
    return body;
}

void add_parts(Site& site, const Object& object, SheetRole role) {
    for (std::uint32_t i = 0; object.pose && i < object.model->parts.size(); ++i) {
        const PartMesh& mesh = *object.model->parts[i].mesh;
        Sheet sheet{.survey = &site.surveyor.part(mesh, role == SheetRole::Shell),
                    .role = role,
                    .owner = Element::of_part(object.ref, i),
                    .cell = object.position.cell,
                    .frame = object.part_position(i).frame,
                    .scale = object.part_scale(i).z};
        sheet.bounds = bounds_of(placed(mesh.box.corners(), sheet.frame, sheet.scale));
        site.sheets.push_back(sheet);
    }
}

void make_sheets(Site& site) {
    for (const EnvCell& room : site.block->env_cells) {
        site.sheets.push_back({&site.surveyor.room(room), SheetRole::Room, Element::of(room.id()), room.id(),
                               room.position.frame, 1, cell_bounds(room)});
    }
    for (const Building& building : site.block->buildings) {
        add_parts(site, building.shell.object, SheetRole::Shell);
    }
    for (const Object& object : site.block->statics) {
        add_parts(site, object, SheetRole::Object);
    }
    std::set<std::string_view> seen;
    for (Sheet& sheet : site.sheets) {
        sheet.is_first = seen.insert(sheet.survey->name).second;
    }
}

void list_sheet(Site& site, const Sheet& sheet) {
    if (const EnvCell* room = site.block->find_env_cell(sheet.cell)) {
        site.sheets_by_cell[room->index].push_back(&sheet);
        for (const CellPortal& portal : room->portals) {
            if (sheet.role == SheetRole::Object && !room->left_over && portal.other &&
                cell_bounds(*portal.other).overlaps(sheet.bounds)) {
                site.sheets_by_cell[portal.other->index].push_back(&sheet);
            }
        }
        return;
    }
    for (const LandCell& land : site.block->land_cells) {
        Box column = cell_bounds(land);
        column.min.z = sheet.bounds.min.z;
        column.max.z = sheet.bounds.max.z;
        if (column.overlaps(sheet.bounds)) {
            site.sheets_by_cell[land.index].push_back(&sheet);
        }
    }
}

} // namespace

std::vector<Corners> Sheet::outline(const Patch& patch) const {
    std::vector<Corners> pieces;
    for (const Corners& piece : patch.pieces) {
        pieces.push_back(placed(piece, frame, scale));
    }
    return pieces;
}

Scenario base_scenario(const OpenedWorld& world, const AuditSettings& settings) {
    if (std::clamp(settings.scale, AuditSettings::least_scale, AuditSettings::most_scale) != settings.scale) {
        fail("the mover's scale must be from {} to {}", AuditSettings::least_scale, AuditSettings::most_scale);
    }
    Scenario scenario{.world = world.source,
                      .rules = settings.rules,
                      .tick_rate = flood_tick_rate,
                      .spawns = settings.spawns,
                      .removed_spawns = settings.removed_spawns};
    ObjectId id = unused_id(scenario, IdRange::Player);
    while (std::ranges::count(world.spawns->scene_spawns(), id, &Spawn::id) > 0) {
        ++id.value;
    }
    // A house's barrier would hide its rooms from the flood, but not from its owner. The built-in motion table
    // walks at an even pace from its first step, so a short stride always means an obstacle.
    scenario.movers = {{.id = id,
                        .name = "player",
                        .setup = settings.setup,
                        .scale = settings.scale,
                        .weenie = player_weenie | WeenieFlags{WeenieFlag::BypassesRestrictions},
                        .motion_table = DatId{}}};
    return scenario;
}

void check_settings(const OpenedWorld& world, const AuditSettings& settings) {
    flooding_body(*world.world, base_scenario(world, settings).movers.front());
}

Site::Site(const OpenedWorld& opened, LandblockId landblock, const AuditSettings& given)
    : source(opened), id(landblock), settings(given), block(opened.world->landblock(landblock)),
      base(base_scenario(opened, given)), body(flooding_body(*opened.world, base.movers.front())),
      surveyor(opened.world->source()), sheets_by_cell(block->land_cells.size() + block->env_cells.size()) {
    populate_site(*this);
    make_sheets(*this);
    for (const Sheet& sheet : sheets) {
        if (sheet.survey->physics) {
            list_sheet(*this, sheet);
        }
    }
}

CellId Site::cell_at(const Sheet& sheet, const Vec3& point) const {
    const LandCoord under = LandCoord::under(id, point);
    return !sheet.cell.is_indoors() && under.on_map() && under.id().landblock() == id ? under.id() : sheet.cell;
}

} // namespace sweepscope::audit
