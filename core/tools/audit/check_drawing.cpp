#include "core/tools/audit/checks.h"
#include "core/tools/audit/site.h"

namespace sweepscope::audit {
namespace {

/// Levels often draw a wall in one room and let the next, or an object, collide for it.
bool is_made_up_for(const Site& site, const Sheet& sheet, const Patch& patch, bool by_collision) {
    const EnvCell* room = site.block->find_env_cell(sheet.cell);
    if (!room) {
        return false;
    }
    std::vector<const Sheet*> others(site.sheets_in(*room).begin(), site.sheets_in(*room).end());
    for (const CellPortal& portal : room->portals) {
        if (portal.other) {
            others.push_back(site.sheets_in(*portal.other).front());
        }
    }
    Shape covers;
    for (const Sheet* other : others) {
        for (const Polygon& polygon : by_collision ? other->survey->physics->polygons : other->survey->opaque) {
            if (other != &sheet) {
                covers.add({.corners = placed(polygon.corners(), other->frame, other->scale)});
            }
        }
    }
    return uncovered_patches(solid_shape(sheet.outline(patch)), std::move(covers), patch.area / 4).empty();
}

void report_patch(const Site& site, const Sheet& sheet, const Patch& patch, FindingKind kind, Findings& findings) {
    const bool bare = kind == FindingKind::NoCollision;
    if (is_made_up_for(site, sheet, patch, bare)) {
        return;
    }
    const Vec3 where = sheet.to_landblock(patch.center);
    findings.push_back(
        {kind, sheet.role == SheetRole::Object ? Severity::Note : Severity::Warning, site.cell_at(sheet, where), where,
         fmt::format(
             "A {} of {} square metres {}: polygon {} of {}.", surface_noun(sheet.frame.localtoglobalvec(patch.normal)),
             format_number(patch.area * sheet.scale * sheet.scale, 1),
             bare ? "is drawn and has no collision" : "collides and is not drawn", patch.polygon, sheet.survey->name),
         sheet.owner.member(bare ? ElementKind::DrawnPolygon : ElementKind::PhysicsPolygon, patch.polygon),
         sheet.outline(patch)});
}

} // namespace

void check_drawing(const Site& site, Findings& findings) {
    for (const Sheet& sheet : site.sheets) {
        if (!sheet.is_first) {
            continue;
        }
        for (const Patch& patch : sheet.survey->bare) {
            report_patch(site, sheet, patch, FindingKind::NoCollision, findings);
        }
        for (const Patch& patch : sheet.survey->unseen) {
            report_patch(site, sheet, patch, FindingKind::NotDrawn, findings);
        }
    }
}

} // namespace sweepscope::audit
