#include "core/formats/content/server_spawns.h"
#include "core/tools/audit/checks.h"
#include "core/tools/audit/site.h"

namespace sweepscope::audit {
namespace {

void report_spawn(const Spawn& spawn, std::string_view name, const formats::SpawnPlacement& placement,
                  Findings& findings) {
    Finding finding{
        FindingKind::MisplacedSpawn, Severity::Warning, spawn.position.cell, spawn.position.frame.origin, "",
        Element::of(spawn.id)};
    std::string misplaced;
    for (const formats::SpawnFault& fault : placement.faults) {
        if (fault.is_misplacement()) {
            misplaced += (misplaced.empty() ? "" : "; it ") + fault.message;
            continue;
        }
        // A weenie may only be in SQL that was not given.
        const bool no_model = fault.kind == formats::SpawnFaultKind::MissingModel;
        findings.push_back({FindingKind::MissingModel, no_model ? Severity::Error : Severity::Note, finding.cell,
                            finding.where, fmt::format("Spawn {} {}.", name, fault.message), finding.element});
    }
    if (!misplaced.empty()) {
        finding.message = fmt::format("Spawn {} {}.", name, misplaced);
        findings.push_back(std::move(finding));
    }
}

} // namespace

void check_spawns(const Site& site, Findings& findings) {
    WorldView view(site.world(), site.settings.rules);
    Sweeper sweeper(view);
    DynamicObjects nobody;
    for (const Spawn& spawn : site.source.spawns->scene_spawns()) {
        if (spawn.position.cell.landblock() == site.id) {
            report_spawn(spawn, fmt::format("{} {}", spawn.id, excerpt(spawn.name)),
                         formats::place_spawn({sweeper, nobody}, spawn), findings);
        }
    }
    if (site.source.database) {
        for (const formats::ServerSpawn& spawn : formats::populate(site.world(), *site.source.database, site.id)) {
            report_spawn(spawn.stated, spawn.describe(), spawn.placement, findings);
        }
    }
}

} // namespace sweepscope::audit
