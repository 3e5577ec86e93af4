#include "core/tools/audit/audit.h"

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/formats/report/report.h"
#include "core/model/scenario/lack_coverage.h"
#include "core/tools/audit/checks.h"
#include "core/tools/audit/site.h"

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <set>

namespace sweepscope::audit {
namespace {

Findings run_checks(const OpenedWorld& world, LandblockId id, const AuditSettings& settings, Meter& meter) {
    const Site site(world, id, settings);
    Findings findings;
    for (const auto check :
         {check_portals, check_references, check_drawing, check_registration, check_spawns, check_polygons}) {
        check(site, findings);
    }
    if (settings.sweeps) {
        check_by_sweeping(site, meter, findings);
    }
    check_left_over_cells(site, findings);
    return findings;
}

// One landblock that cannot be audited must not cost a whole world's results.
Findings audit_landblock(const OpenedWorld& world, LandblockId id, const AuditSettings& settings, Progress& progress) {
    Meter meter(progress, progress_per_landblock);
    Findings findings;
    try {
        findings = run_checks(world, id, settings, meter);
    } catch (const Error& error) {
        findings = {{.kind = FindingKind::Incomplete,
                     .cell = CellId::in(id, 1),
                     .message = fmt::format("Landblock {} could not be audited: {}.", id, error.what()),
                     .element = Element::of(id)}};
    }
    meter.reach(1);
    sort_findings(findings);
    return findings;
}

} // namespace

void audit_landblocks(const OpenedWorld& world, std::span<const LandblockId> landblocks, const AuditSettings& settings,
                      Progress& progress, const FindingsSink& sink) {
    using Audited = std::pair<LandblockId, Findings>;
    check_settings(world, settings);
    progress.start(landblocks.size() * progress_per_landblock);
    std::size_t next = 0;
    const auto take = [&](tbb::flow_control& control) {
        if (next == landblocks.size()) {
            control.stop();
        }
        return next++;
    };
    const auto audit = [&](std::size_t index) {
        const LandblockId id = landblocks[index];
        // A thread that waits inside one landblock must not start another, or their memory would pile up.
        return Audited{id,
                       tbb::this_task_arena::isolate([&] { return audit_landblock(world, id, settings, progress); })};
    };
    const auto deliver = [&](Audited audited) { sink(audited.first, std::move(audited.second)); };

    tbb::task_arena arena(settings.threads > 0 ? settings.threads : tbb::task_arena::automatic);
    arena.execute([&] {
        tbb::parallel_pipeline(4 * static_cast<std::size_t>(arena.max_concurrency()),
                               tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, take) &
                                   tbb::make_filter<std::size_t, Audited>(tbb::filter_mode::parallel, audit) &
                                   tbb::make_filter<Audited, void>(tbb::filter_mode::serial_in_order, deliver));
    });
}

Findings audit_landblocks(const OpenedWorld& world, std::span<const LandblockId> landblocks,
                          const AuditSettings& settings, Progress* progress) {
    Progress unwatched;
    Findings all;
    audit_landblocks(world, landblocks, settings, progress ? *progress : unwatched,
                     [&](LandblockId /*id*/, Findings found) { std::ranges::move(found, std::back_inserter(all)); });
    return all;
}

Coverage coverage_of(const OpenedWorld& world, std::span<const LandblockId> landblocks, const AuditSettings& settings,
                     const Findings& findings, const Findings& baseline) {
    Coverage coverage;
    std::set<ObjectId> accepted;
    const std::vector<bool> is_new = compare_with_baseline(findings, baseline).is_new;
    for (std::size_t i = 0; i < findings.size(); ++i) {
        const Finding& finding = findings[i];
        const ObjectId spawn = finding.element.object.value_or(ObjectRef{}).id();
        const bool lacks_model = finding.kind == FindingKind::MissingModel && spawn;
        if (finding.kind == FindingKind::Incomplete) {
            coverage.add(GapKind::Undecided,
                         fmt::format("{}: {}", finding.cell.landblock(), formats::without_folders(finding.message)));
        } else if (lacks_model && !is_new[i]) {
            accepted.insert(spawn);
        } else if (lacks_model && !(world.database && world.database->instance(spawn))) { // it is a scene's
            coverage.add(GapKind::Missing, formats::without_folders(finding.message));
        }
    }
    for (Lack lack : world.spawns->gather({}, landblocks, settings.spawns, settings.removed_spawns).lacks) {
        // A row that repeats a guid is an error of its own.
        if (lack.object ? !accepted.contains(lack.object) : lack.kind != LackKind::Damage) {
            lack.message = formats::without_folders(lack.message);
            add_lack(coverage, lack);
        }
    }
    return coverage;
}

Shard parse_shard(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, '/');
    const std::int64_t index = parts.size() == 2 ? parse_integer(parts[0]).value_or(0) : 0;
    const std::int64_t count = parts.size() == 2 ? parse_integer(parts[1]).value_or(0) : 0;
    if (index < 1 || index > count) {
        fail("{} is not a shard: give K/N with K from 1 to N, such as 2/8", excerpt(text));
    }
    return {static_cast<std::size_t>(index), static_cast<std::size_t>(count)};
}

std::vector<LandblockId> landblocks_of_shard(std::span<const LandblockId> landblocks, const Shard& shard) {
    std::vector<LandblockId> own;
    for (std::size_t i = shard.index - 1; i < landblocks.size(); i += shard.count) {
        own.push_back(landblocks[i]);
    }
    return own;
}

} // namespace sweepscope::audit
