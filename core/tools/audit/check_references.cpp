#include "core/tools/audit/checks.h"
#include "core/tools/audit/site.h"

#include <set>

namespace sweepscope::audit {
namespace {

FindingKind kind_of(const Problem& problem) {
    constexpr std::uint8_t environment_type = 0x0D;
    if (problem.kind == ProblemKind::Ignored) {
        return FindingKind::BadRecord;
    }
    if (problem.element.object) {
        return FindingKind::MissingModel;
    }
    const bool is_environment = problem.kind == ProblemKind::Missing && problem.element.kind == ElementKind::Cell &&
                                problem.record.type() == environment_type;
    return is_environment ? FindingKind::MissingEnvironment : FindingKind::BadRecord;
}

/// A cell that could not be read is placed at a portal that leads to it, and anything else in the landblock's middle.
Position position_of(const Site& site, const Problem& problem) {
    if (problem.position && is_finite(problem.position->frame.origin)) {
        return *problem.position;
    }
    const CellId cell = problem.element.cell ? problem.element.cell : CellId{site.id.terrain_record().value};
    for (const EnvCell& room : site.block->env_cells) {
        if (const auto portal = std::ranges::find(room.portals, cell, &CellPortal::other_cell);
            portal != room.portals.end()) {
            return {cell, Frame(room.position.frame.localtoglobal(center_of(portal->polygon->corners())))};
        }
    }
    return {cell, Frame({landblock_length / 2, landblock_length / 2, 0})};
}

void check_problems(const Site& site, Findings& findings) {
    std::set<DatId> scenery;
    for (const Problem& problem : site.block->problems) {
        // A Scene names a model once, however many times it grows.
        const bool is_scenery = problem.element.object && problem.element.object->source == ObjectSource::Scenery;
        if (is_scenery && !scenery.insert(problem.record).second) {
            continue;
        }
        const Position position = position_of(site, problem);
        const bool ignored = problem.kind == ProblemKind::Ignored;
        findings.push_back(
            {kind_of(problem), ignored ? Severity::Warning : Severity::Error, position.cell, position.frame.origin,
             fmt::format("{}: {}.", ignored ? "Not as its author meant" : "Cannot be loaded", problem.message),
             problem.element});
    }
}

void check_surfaces(const Site& site, Findings& findings) {
    // Fixtures and dumps hold only what collides.
    if (!site.source.source.use_dats || !site.source.source.dumps.empty()) {
        return;
    }
    std::set<DatId> reported;
    for (const Sheet& sheet : site.sheets) {
        for (const Fault& fault : sheet.survey->surface_faults) {
            if (reported.insert(fault.record).second) {
                findings.push_back({FindingKind::MissingSurface, Severity::Error, sheet.cell, sheet.bounds.center(),
                                    sentence_about(describe(sheet.owner), "cannot be drawn: " + fault.message),
                                    sheet.owner});
            }
        }
    }
}

} // namespace

void check_references(const Site& site, Findings& findings) {
    check_problems(site, findings);
    check_surfaces(site, findings);
}

} // namespace sweepscope::audit
