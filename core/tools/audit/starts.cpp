#include "core/tools/audit/starts.h"

#include "core/engine/world/locate.h"
#include "core/model/surfaces/cell_geometry.h"
#include "core/tools/audit/exploration.h"
#include "core/tools/audit/parallel.h"

#include <set>

namespace sweepscope::audit {
namespace {

/// A placement settles on the ground from a little above it, also on the steepest slope that can be walked.
Vec3 lifted(const Site& site, const Vec3& ground) {
    return ground + unit_z * (0.55f * site.radius());
}

/// The middle of each floor, and points towards its corners in case something stands there.
std::vector<Vec3> floor_points(const Site& site, const Sheet& sheet) {
    std::vector<Vec3> points;
    for (const Polygon& polygon : sheet.survey->physics->polygons) {
        if (sheet.frame.localtoglobalvec(polygon.normal()).z < site.settings.rules.floor_z()) {
            continue;
        }
        const Corners corners = placed(polygon.corners(), sheet.frame, sheet.scale);
        const Vec3 center = points.emplace_back(center_of(corners));
        for (const Vec3& corner : corners) {
            points.push_back(glm::mix(center, corner, 0.6f));
        }
    }
    return points;
}

std::vector<Vec3> terrain_points(const LandCell& cell) {
    std::vector<Vec3> points;
    for (const TerrainTriangle& triangle : cell.triangles) {
        for (const Vec3& corner : triangle.corners) {
            points.push_back(glm::mix(center_of(triangle.corners), corner, 0.5f));
        }
    }
    return points;
}

std::vector<Position> footings(Walker& walker, CellId cell, std::span<const Vec3> points) {
    std::vector<Position> found;
    std::set<std::uint64_t> keys;
    for (const Vec3& point : points) {
        const std::uint64_t key = spot_key(walker.site(), {cell, Frame(point)}, false);
        if (const auto footing =
                keys.contains(key) ? std::nullopt : walker.find_footing(cell, lifted(walker.site(), point))) {
            keys.insert(key);
            found.push_back(*footing);
        }
    }
    return found;
}

template <class Item>
void append_all(std::vector<Item>& all, const std::vector<std::vector<Item>>& lists) {
    for (const std::vector<Item>& list : lists) {
        all.insert(all.end(), list.begin(), list.end());
    }
}

/// A dungeon's terrain is there only because every landblock has some.
bool is_in_play(const Site& site, CellId cell) {
    return cell.is_indoors() || !site.block->is_dungeon();
}

/// Points from which to come at a piece of a surface: in front of a wall, or beside each edge of a floor or a ceiling.
std::vector<Vec3> approaches(const Site& site, const Corners& piece, const Vec3& normal) {
    const float clearance = 1.5f * site.radius();
    const Vec3 center = center_of(piece);
    if (is_wall(normal)) {
        const Vec3 out = glm::normalize(horizontal(normal)) * clearance;
        return {center + out, center - out};
    }
    std::vector<Vec3> points;
    for (std::size_t i = 0; i < piece.size(); ++i) {
        const Vec3 middle = (piece[i] + piece[(i + 1) % piece.size()]) / 2.0f;
        if (const auto out = normalize_check_small(horizontal(middle - center))) {
            points.push_back(middle + *out * clearance + unit_z * (normal.z > 0 ? site.radius() : site.radius() / 2));
        }
    }
    return points;
}

void try_piece(Walker& walker, const Sheet& sheet, const Corners& piece, const Vec3& normal,
               std::vector<MoveResult>& outcomes) {
    const Site& site = walker.site();
    const EnvCell* room = site.block->find_env_cell(sheet.cell);
    const Vec3 target = center_of(piece);
    for (Vec3 point : approaches(site, piece, normal)) {
        point.z = room ? floor_under(*room, point) : terrain_height(walker.view(), site.id, point).value_or(point.z);
        if (room && !room->point_in_cell(lifted(site, point))) {
            continue;
        }
        const auto from = walker.find_footing(sheet.cell, lifted(site, point));
        if (!from) {
            continue;
        }
        const Body body = walker.stand(*from).value();
        const Vec3 direction = glm::normalize(horizontal(target - point));
        explore_direction(walker, body, {*from, Gait::Walk, direction}, 4 * site.radius(), outcomes);
        // A sill with nothing behind it cannot be stepped onto, but a hop with a run-up clears it.
        for (const float run_up : {0.0f, 0.6f}) {
            const Vec3 start = lifted(site, point) - direction * (run_up * site.radius());
            if (const auto back = walker.find_footing(sheet.cell, start)) {
                outcomes.push_back(walker.go(walker.stand(*back).value(), {*back, Gait::Hop, direction}, {}));
            }
        }

        const Position muzzle{body.position.cell, Frame(body.position.frame.localtoglobal(site.foot_offset()))};
        if (const auto aim = normalize_check_small(target - muzzle.frame.origin);
            aim && sheet.role == SheetRole::Room) {
            outcomes.push_back(walker.shoot(muzzle, target - muzzle.frame.origin + *aim * 0.5f));
        }
    }
}

std::vector<MoveResult> try_sheet(Walker& walker, const Sheet& sheet) {
    std::vector<MoveResult> outcomes;
    for (const std::vector<Patch>* patches : {&sheet.survey->openings, &sheet.survey->bare}) {
        for (const Patch& patch : *patches) {
            for (const Corners& piece : sheet.outline(patch)) {
                try_piece(walker, sheet, piece, sheet.frame.localtoglobalvec(patch.normal), outcomes);
            }
        }
    }
    std::erase_if(outcomes, [](const MoveResult& outcome) { return !is_fault(outcome); });
    return outcomes;
}

} // namespace

std::vector<Position> find_starts(const Site& site, const Meter& meter) {
    std::vector<Position> starts;
    const std::vector<LandCell>& land = site.block->land_cells;
    append_all(starts, map_with_walkers(site, meter, land.size(), [&](Walker& walker, std::size_t i) {
                   const bool dry = is_in_play(site, land[i].id()) && !land[i].open_sea;
                   return footings(walker, land[i].id(), dry ? terrain_points(land[i]) : std::vector<Vec3>{});
               }));
    append_all(starts, map_with_walkers(site, meter, site.sheets.size(), [&](Walker& walker, std::size_t i) {
                   const Sheet& sheet = site.sheets[i];
                   const bool solid = sheet.survey->physics && is_in_play(site, sheet.cell);
                   return footings(walker, sheet.cell, solid ? floor_points(site, sheet) : std::vector<Vec3>{});
               }));
    return starts;
}

std::vector<MoveResult> try_openings(const Site& site, const Meter& meter) {
    std::vector<MoveResult> faults;
    append_all(faults, map_with_walkers(site, meter, site.sheets.size(), [&](Walker& walker, std::size_t i) {
                   return is_in_play(site, site.sheets[i].cell) ? try_sheet(walker, site.sheets[i])
                                                                : std::vector<MoveResult>{};
               }));
    return faults;
}

} // namespace sweepscope::audit
