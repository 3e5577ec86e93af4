#include "core/tools/audit/finding.h"

#include <map>

namespace sweepscope::audit {
namespace {

using FindingsByEast = std::multimap<float, const Finding*>;

/// Removes one that excuses `finding`, if there is any.
bool take_match(FindingsByEast& candidates, const Finding& finding, float tolerance) {
    const auto end = candidates.upper_bound(finding.where.x + tolerance);
    const auto match = std::find_if(candidates.lower_bound(finding.where.x - tolerance), end, [&](const auto& entry) {
        return entry.second->severity <= finding.severity && length(entry.second->where - finding.where) <= tolerance;
    });
    if (match == end) {
        return false;
    }
    candidates.erase(match);
    return true;
}

} // namespace

std::span<const Named<Severity>> names_of(Severity /*tag*/) {
    static constexpr std::array<Named<Severity>, 3> names{
        {{Severity::Error, "error"}, {Severity::Warning, "warning"}, {Severity::Note, "note"}}};
    return names;
}

std::span<const Named<FindingKind>> names_of(FindingKind /*tag*/) {
    using enum FindingKind;
    static constexpr auto names = std::to_array<Named<FindingKind>>({
        {MissingCell, "missing-cell"},
        {OneWayPortal, "one-way-portal"},
        {MismatchedPortal, "mismatched-portal"},
        {MissingModel, "missing-model"},
        {MissingEnvironment, "missing-environment"},
        {MissingSurface, "missing-surface"},
        {BadRecord, "bad-record"},
        {NoCollision, "no-collision"},
        {NotDrawn, "not-drawn"},
        {UnlistedObject, "unlisted-object"},
        {BuildingOverhang, "building-overhang"},
        {MisplacedSpawn, "misplaced-spawn"},
        {BadSpawn, "bad-spawn"},
        {BadPolygon, "bad-polygon"},
        {UnlistedPolygon, "unlisted-polygon"},
        {NoBuilding, "no-building"},
        {LeftOverCell, "left-over-cell"},
        {IntoVoid, "into-void"},
        {EndlessFall, "endless-fall"},
        {ThroughWall, "through-wall"},
        {ThroughFloor, "through-floor"},
        {DoorGap, "door-gap"},
        {Crack, "crack"},
        {Trap, "trap"},
        {Jam, "jam"},
        {CameraLeak, "camera-leak"},
        {Incomplete, "incomplete"},
    });
    return names;
}

std::span<const Named<WorldPart>> names_of(WorldPart /*tag*/) {
    using enum WorldPart;
    static constexpr auto names =
        std::to_array<Named<WorldPart>>({{Dats, "dats"}, {Dumps, "dumps"}, {Scenes, "scenes"}, {Spawns, "spawns"}});
    return names;
}

void sort_findings(Findings& findings) {
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
        return std::tuple(finding.cell.landblock(), finding.severity, finding.cell, finding.kind);
    });
}

std::size_t count_of(const Findings& findings, Severity severity) {
    return static_cast<std::size_t>(std::ranges::count(findings, severity, &Finding::severity));
}

std::string summarise(const Findings& findings) {
    return fmt::format("{}, {}, {}", counted(count_of(findings, Severity::Error), "error"),
                       counted(count_of(findings, Severity::Warning), "warning"),
                       counted(count_of(findings, Severity::Note), "note"));
}

BaselineComparison compare_with_baseline(const Findings& findings, const Findings& baseline) {
    std::map<std::pair<LandblockId, FindingKind>, FindingsByEast> unused;
    for (const Finding& old : baseline) {
        unused[{old.cell.landblock(), old.kind}].emplace(old.where.x, &old);
    }
    BaselineComparison comparison{std::vector(findings.size(), true), baseline.size()};

    // Those that have not moved are paired first, so that a new neighbour cannot take their place.
    for (const float tolerance : {0.01f, baseline_tolerance}) {
        for (std::size_t i = 0; i < findings.size(); ++i) {
            const Finding& finding = findings[i];
            if (comparison.is_new[i] &&
                take_match(unused[{finding.cell.landblock(), finding.kind}], finding, tolerance)) {
                comparison.is_new[i] = false;
                --comparison.unmatched;
            }
        }
    }
    return comparison;
}

} // namespace sweepscope::audit
