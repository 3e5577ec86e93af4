#include "core/model/surfaces/reach.h"
#include "core/tools/audit/checks.h"
#include "core/tools/audit/site.h"

#include <fmt/ranges.h>

namespace sweepscope::audit {
namespace {

void check_obstacle(WorldView& view, const Obstacle& obstacle, Findings& findings) {
    const ObjectRef& ref = obstacle.object.ref;
    const bool is_shell = ref.source == ObjectSource::Building;
    if (obstacle.object.state.has(PhysicsFlag::Ethereal)) {
        return;
    }
    Finding finding{.kind = is_shell ? FindingKind::BuildingOverhang : FindingKind::UnlistedObject,
                    .severity = ref.source == ObjectSource::Scenery ? Severity::Note : Severity::Warning,
                    .cell = obstacle.object.position.cell,
                    .element = Element::of(ref)};
    std::vector<CellId> reached;
    for (UnlistedReach& reach : unlisted_reach(view, obstacle)) {
        reached.push_back(reach.cell);
        std::ranges::move(reach.faces, std::back_inserter(finding.outline));
    }
    if (reached.empty()) {
        return;
    }
    finding.where =
        center_of(*std::ranges::max_element(finding.outline, {}, [](const auto& face) { return area_of(face); }));
    finding.message =
        sentence_about(describe(ref), fmt::format("{} {} {}, where nothing collides with it",
                                                  is_shell ? "overhangs" : "reaches into, and is not listed in,",
                                                  reached.size() == 1 ? "cell" : "cells", fmt::join(reached, ", ")));
    findings.push_back(std::move(finding));
}

} // namespace

void check_registration(const Site& site, Findings& findings) {
    WorldView view(site.world(), site.settings.rules);
    for (const Building& building : site.block->buildings) {
        check_obstacle(view, building.shell, findings);
    }
    for (const Obstacle& obstacle : view.statics(site.id)) {
        check_obstacle(view, obstacle, findings);
    }
    for (const Obstacle& obstacle : site.objects.all()) {
        if (obstacle.object.position.cell.landblock() == site.id) {
            check_obstacle(view, obstacle, findings);
        }
    }
}

} // namespace sweepscope::audit
