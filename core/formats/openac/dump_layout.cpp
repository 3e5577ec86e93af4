#include "core/formats/openac/dump_layout.h"

#include "core/engine/dat/records_geometry.h"

#include <algorithm>

namespace sweepscope::formats {
namespace {

constexpr float same_corner_tolerance = 0.005f;

Box box_of(std::span<const DumpPolygon> polygons) {
    Box box;
    for (const DumpPolygon& polygon : polygons) {
        for (const Vec3& corner : polygon.corners) {
            box.add(corner);
        }
    }
    return box;
}

// In plan view, since a cellar lies under its shell. A door or a table covers too little of its room.
bool could_enclose(const Box& shell, const Box& rooms) {
    const Vec3 shared = glm::min(shell.max, rooms.max) - glm::max(shell.min, rooms.min);
    return shared.x > 0 && shared.y > 0 && 2 * shared.x * shared.y >= rooms.size().x * rooms.size().y;
}

std::optional<Plane> placed_portal_plane(const CellDump& cell, const dat::CCellPortal& portal) {
    const DumpPolygon* polygon = dat::find_by_id(cell.drawn, portal.polygon);
    const auto plane = polygon ? make_plane(polygon->corners) : std::nullopt;
    if (!polygon || !plane) {
        return std::nullopt;
    }
    return Plane::through(cell.frame.localtoglobalvec(plane->normal), cell.frame.localtoglobal(polygon->corners[0]));
}

} // namespace

std::vector<CellGroup> group_cells(const Dumps& dumps) {
    std::vector<CellGroup> groups;
    for (const auto& [id, cell] : dumps.cells) {
        // A building's rooms have consecutive ids.
        if (groups.empty() || groups.back().position.cell.landblock() != id.landblock() ||
            !groups.back().position.frame.is_equal(cell.frame)) {
            groups.push_back({{id, cell.frame}});
        }
        CellGroup& group = groups.back();
        group.cells.push_back(&cell);
        group.box.add(box_of(cell.physics));
        group.box.add(box_of(cell.drawn));
        group.has_exit = group.has_exit || std::ranges::any_of(cell.portals, &dat::CCellPortal::leads_outdoors);
    }
    std::ranges::stable_sort(groups, std::greater{}, [](const CellGroup& group) { return group.cells.size(); });
    return groups;
}

std::optional<StandInShell> assume_shell(const Dumps& dumps, std::span<const CellGroup> groups,
                                         std::span<const DatId> excluded) {
    std::vector<std::pair<const GfxObjDump*, Box>> candidates;
    for (const auto& [id, model] : dumps.models) {
        if (std::ranges::find(excluded, id) == excluded.end()) {
            candidates.emplace_back(&model, box_of(model.physics));
        }
    }
    std::ranges::stable_sort(candidates, std::greater{}, [](const auto& entry) { return entry.first->bounds.radius; });
    for (const auto& [model, box] : candidates) {
        for (const CellGroup& group : groups) {
            if (could_enclose(box, group.box)) {
                return StandInShell{model->id, group.position};
            }
        }
    }
    return std::nullopt;
}

std::int16_t portal_back(const CellDump& cell, const dat::CCellPortal& portal, const CellDump& other) {
    const std::optional<Plane> own = placed_portal_plane(cell, portal);
    std::int16_t best = -1;
    float least_gap = std::numeric_limits<float>::infinity();
    for (std::size_t index = 0; own && index < other.portals.size(); ++index) {
        const std::optional<Plane> plane = placed_portal_plane(other, other.portals[index]);
        if (!plane || other.portals[index].other_cell != cell.id.number()) {
            continue;
        }
        const float side = std::copysign(1.0f, dot(plane->normal, own->normal));
        const float gap = length(plane->normal * side - own->normal) + std::abs(plane->d * side - own->d);
        if (gap < least_gap) {
            least_gap = gap;
            best = static_cast<std::int16_t>(index);
        }
    }
    return best;
}

bool has_polygon(std::span<const DumpPolygon> polygons, const Frame& frame, std::span<const Vec3> corners) {
    std::vector<Vec3> local;
    for (const Vec3& corner : corners) {
        local.push_back(frame.globaltolocal(corner));
    }
    return std::ranges::any_of(polygons, [&local](const DumpPolygon& polygon) {
        return std::ranges::all_of(local, [&polygon](const Vec3& corner) {
            return std::ranges::any_of(polygon.corners,
                                       [&](const Vec3& own) { return length(own - corner) <= same_corner_tolerance; });
        });
    });
}

} // namespace sweepscope::formats
