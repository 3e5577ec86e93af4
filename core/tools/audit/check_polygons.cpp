#include "core/tools/audit/checks.h"
#include "core/tools/audit/site.h"

namespace sweepscope::audit {
namespace {

constexpr float flatness_tolerance = 0.01f;

std::optional<std::string> shape_fault(const Polygon& polygon) {
    if (polygon.is_degenerate()) {
        return "has no area";
    }
    float most = 0;
    for (const Vec3& corner : polygon.corners()) {
        most = std::max(most, std::abs(polygon.plane().distance(corner)));
    }
    if (most > flatness_tolerance) {
        return fmt::format("is not flat: a corner lies {} m off its plane", format_number(most));
    }
    return std::nullopt;
}

Finding polygon_finding(const Site& site, const Sheet& sheet, const Polygon& polygon, bool collides,
                        std::string_view what) {
    const Vec3 center = sheet.to_landblock(center_of(polygon.corners()));
    const Vec3 where = is_finite(center) ? center : sheet.frame.origin;
    return {FindingKind::BadPolygon,
            collides ? Severity::Warning : Severity::Note,
            site.cell_at(sheet, where),
            where,
            fmt::format("{} polygon {} of {} {}.", collides ? "Physics" : "Drawing", polygon.id(), sheet.survey->name,
                        what),
            sheet.owner.member(collides ? ElementKind::PhysicsPolygon : ElementKind::DrawnPolygon, polygon.id())};
}

void check_shapes(const Site& site, const Sheet& sheet, std::span<const Polygon> polygons, bool collides,
                  Findings& findings) {
    for (const Polygon& polygon : polygons) {
        if (const auto fault = shape_fault(polygon)) {
            findings.push_back(polygon_finding(site, sheet, polygon, collides, *fault));
        }
    }
}

} // namespace

void check_polygons(const Site& site, Findings& findings) {
    for (const Sheet& sheet : site.sheets) {
        if (!sheet.is_first) {
            continue;
        }
        check_shapes(site, sheet, sheet.survey->drawn, false, findings);
        if (sheet.survey->physics) {
            check_shapes(site, sheet, sheet.survey->physics->polygons, true, findings);
        }
        for (const Polygon* polygon : sheet.survey->unlisted) {
            findings.push_back(
                polygon_finding(site, sheet, *polygon, true, "is in no leaf of its BSP, so nothing collides with it"));
            findings.back().kind = FindingKind::UnlistedPolygon;
        }
    }
}

} // namespace sweepscope::audit
