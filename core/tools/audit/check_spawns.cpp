#include "core/formats/content/spawn_checks.h"
#include "core/model/scenario/spawn_edits.h"
#include "core/tools/audit/checks.h"
#include "core/tools/audit/site.h"

namespace sweepscope::audit {
namespace {

using formats::SpawnFault;
using formats::SpawnFaultKind;

FindingKind kind_of_fault(const SpawnFault& fault) {
    if (fault.is_misplacement()) {
        return FindingKind::MisplacedSpawn;
    }
    const bool is_missing = fault.kind == SpawnFaultKind::MissingModel || fault.kind == SpawnFaultKind::UnknownWeenie;
    return is_missing ? FindingKind::MissingModel : FindingKind::BadSpawn;
}

/// The ways in which a spawn's own position is wrong are one finding.
std::vector<SpawnFault> merged_faults(std::span<const SpawnFault> faults) {
    const auto is_own_place = [](const SpawnFault& fault) {
        return fault.is_misplacement() && fault.subject == formats::FaultSubject::Spawn;
    };
    std::vector<SpawnFault> merged;
    for (const SpawnFault& fault : faults) {
        if (!merged.empty() && is_own_place(fault) && is_own_place(merged.back())) {
            merged.back().message += "; it " + fault.message;
        } else {
            merged.push_back(fault);
        }
    }
    return merged;
}

Finding spawn_finding(const Spawn& spawn, const SpawnFault& fault, std::string message) {
    return {kind_of_fault(fault), fault.is_error ? Severity::Error : Severity::Warning,
            spawn.position.cell,  spawn.position.frame.origin,
            std::move(message),   Element::of(spawn.id)};
}

void check_scene_spawns(const Site& site, Findings& findings) {
    WorldView view(site.world(), site.settings.rules);
    Sweeper sweeper(view);
    DynamicObjects nobody;
    for (const Spawn& spawn : site.source.spawns->scene_spawns()) {
        if (spawn.position.cell.landblock() != site.id) {
            continue;
        }
        for (SpawnFault& fault : merged_faults(formats::place_spawn({sweeper, nobody}, spawn).faults)) {
            fault.is_error = !fault.is_misplacement(); // a scene forces its spawns in, wherever they are
            findings.push_back(spawn_finding(
                spawn, fault, fmt::format("Spawn {} {} {}.", spawn.id, excerpt(spawn.name), fault.message)));
        }
    }
}

} // namespace

void check_spawns(const Site& site, Findings& findings) {
    check_scene_spawns(site, findings);
    if (!site.source.database) {
        return;
    }
    const auto database =
        formats::with_edits(site.source.database,
                            instance_edits(*site.source.database, site.settings.spawns, site.settings.removed_spawns));
    for (const formats::ServerSpawn& spawn : formats::checked_spawns(site.world(), *database, site.id)) {
        for (const SpawnFault& fault : merged_faults(spawn.placement.faults)) {
            const formats::RowSource& source = fault.source ? *fault.source : spawn.instance.source;
            findings.push_back(spawn_finding(
                spawn.stated, fault,
                fmt::format("Spawn {} {} ({}).", spawn.describe(), fault.message, source.describe_briefly())));
        }
    }
}

} // namespace sweepscope::audit
