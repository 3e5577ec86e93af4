#include "core/formats/content/content_findings.h"

#include "core/formats/content/spawn_checks.h"

namespace sweepscope::formats {

std::string ContentFinding::identity() const {
    return fmt::format("{} {} {} {} {} {} {}", guid, wcid, variation ? std::to_string(*variation) : "-",
                       name_of(fault.kind), name_of(fault.subject), position.cell,
                       format_vector(position.frame.origin, 1));
}

std::vector<ContentFinding> findings_of(std::span<const ServerSpawn> spawns) {
    std::vector<ContentFinding> findings;
    for (const ServerSpawn& spawn : spawns) {
        const Instance& row = spawn.instance;
        for (const SpawnFault& fault : spawn.placement.faults) {
            findings.push_back({fault, row.guid, row.wcid, row.variation, fault.other.value_or(spawn.stated).position,
                                fault.source.value_or(row.source), spawn.describe() + " " + fault.message});
        }
    }
    return findings;
}

std::vector<ContentFinding> check_unspawned(const World& world, std::span<const std::shared_ptr<const Weenie>> weenies,
                                            std::span<const ServerSpawn> spawns) {
    std::set<Wcid> spawned;
    for (const ServerSpawn& spawn : spawns) {
        spawned.insert(spawn.instance.wcid);
    }
    WorldView view(world);
    Sweeper sweeper(view);
    std::vector<ContentFinding> findings;
    for (const auto& weenie : weenies) {
        view.trim();
        for (const SpawnFault& fault :
             spawned.contains(weenie->wcid) ? std::vector<SpawnFault>() : destination_faults(sweeper, *weenie)) {
            findings.push_back({fault,
                                {},
                                weenie->wcid,
                                {},
                                fault.other->position,
                                *fault.source,
                                fmt::format("weenie {} {} {}", weenie->wcid, excerpt(weenie->label()), fault.message)});
        }
    }
    return findings;
}

} // namespace sweepscope::formats
