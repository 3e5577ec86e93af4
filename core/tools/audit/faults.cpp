#include "core/tools/audit/faults.h"

// Hundreds of moves go wrong at each fault. They are sorted here into one finding apiece, at the fault's middle.

#include "core/tools/audit/crossings.h"
#include "core/tools/audit/jams.h"

#include <set>

namespace sweepscope::audit {
namespace {

/// Outcomes that show one fault. The first is the shortest.
struct Cluster {
    FindingKind kind = FindingKind::IntoVoid;
    Severity severity = Severity::Error;
    const Patch* patch = nullptr;
    std::vector<const MoveResult*> outcomes;
};

Cluster classify(const MoveResult& outcome) {
    using enum FindingKind;
    if (!is_mover(outcome)) {
        return {outcome.move.gait == Gait::Missile ? Crack : CameraLeak, Severity::Warning};
    }
    if (outcome.ending == Ending::Jammed) {
        return {Jam, Severity::Warning};
    }
    if (outcome.ending != Ending::Through) {
        return {outcome.ending == Ending::Fell ? EndlessFall : IntoVoid};
    }
    const Sheet& sheet = *outcome.sheet;
    const bool wall = is_wall(sheet.frame.localtoglobalvec(outcome.face->normal()));
    const Patch* patch = bare_patch(outcome);
    // Eaves are often only drawn. And where an object has collision and lets the mover by, retail's rules did that.
    const bool broken = sheet.role == SheetRole::Room || (patch && (wall || sheet.role == SheetRole::Object));
    return {wall ? ThroughWall : ThroughFloor, broken ? Severity::Error : Severity::Warning, patch};
}

Vec3 middle_of(const Cluster& cluster) {
    Box box;
    for (const MoveResult* outcome : cluster.outcomes) {
        box.add(outcome->point);
    }
    return box.center();
}

class FaultReporter {
public:
    FaultReporter(const Site& site, Findings& findings) : site_(site), findings_(findings) {
        for (const Finding& finding : findings) {
            Box bounds;
            for (const Corners& piece : finding.outline) {
                bounds.add(bounds_of(piece));
            }
            known_.push_back(bounds);
        }
    }

    void add(const MoveResult& outcome) {
        Cluster own = classify(outcome);
        if (joins_known_fault(outcome, own)) {
            return;
        }
        own.outcomes = {&outcome};
        Cluster* home = nullptr;
        for (Cluster& cluster : clusters_) {
            if (!belong_together(cluster, own)) {
                continue;
            }
            if (!home) {
                home = &cluster;
            } else {
                std::ranges::move(std::exchange(cluster.outcomes, {}), std::back_inserter(home->outcomes));
            }
        }
        if (home) {
            home->outcomes.push_back(&outcome);
        } else {
            clusters_.push_back(std::move(own));
        }
    }

    void finish() {
        std::erase_if(clusters_, [](const Cluster& cluster) { return cluster.outcomes.empty(); });
        for (const Cluster& cluster : clusters_) {
            if (!is_side_effect(cluster)) {
                cluster.kind == FindingKind::Jam ? report_jam(cluster) : report(cluster);
            }
        }
    }

private:
    static bool explains(const Finding& known, const MoveResult& outcome, const Cluster& own) {
        switch (known.kind) {
        case FindingKind::MissingCell:
        case FindingKind::OneWayPortal:
        case FindingKind::MismatchedPortal:
            return outcome.ending == Ending::Void && distance_to(known.outline, outcome.point) < known_reach / 2;
        case FindingKind::BuildingOverhang:
        case FindingKind::UnlistedObject:
            return outcome.sheet && known.element.contains(outcome.sheet->owner) &&
                   (!own.patch || (known.kind == FindingKind::BuildingOverhang && outcome.cell != outcome.sheet->cell));
        case FindingKind::NoCollision:
            return !is_mover(outcome) && distance_to(known.outline, outcome.point) < known_reach / 2;
        default:
            return false;
        }
    }

    bool joins_known_fault(const MoveResult& outcome, const Cluster& own) {
        const Box reach = Box::around(outcome.point, known_reach);
        for (std::size_t i = 0; i < known_.size(); ++i) {
            Finding& known = findings_[i];
            if (known_[i].overlaps(reach) && explains(known, outcome, own)) {
                if (!known.scenario) {
                    known.scenario = demonstrate(site_, outcome, known);
                }
                return true;
            }
        }
        return false;
    }

    /// Nothing solid lies along the line between two points of one room: they are in the same hole.
    bool is_open_between(const MoveResult& a, const MoveResult& b) const {
        const EnvCell* room = a.cell == b.cell ? site_.block->find_env_cell(a.cell) : nullptr;
        if (!room || a.ending != Ending::Void || b.ending != Ending::Void) {
            return false;
        }
        const Vec3 from = room->position.frame.globaltolocal(a.point);
        const Vec3 to = room->position.frame.globaltolocal(b.point);
        const auto holds_both = [&](const Plane& plane) {
            return std::abs(plane.distance(from)) + std::abs(plane.distance(to)) < 0.02f;
        };
        if (std::ranges::none_of(room->shape->volume.planes, holds_both)) {
            return false;
        }
        constexpr int samples = 32;
        for (int i = 1; i < samples; ++i) {
            const Sphere probe{glm::mix(from, to, static_cast<float>(i) / samples), missile_radius};
            if (std::ranges::any_of(room->shape->physics.polygons,
                                    [&](const Polygon& polygon) { return polygon.hits_sphere(probe); })) {
                return false;
            }
        }
        return true;
    }

    bool belong_together(const Cluster& cluster, const Cluster& own) const {
        if (cluster.outcomes.empty() || cluster.kind != own.kind || cluster.patch != own.patch) {
            return false;
        }
        const MoveResult& first = *cluster.outcomes.front();
        const MoveResult& outcome = *own.outcomes.front();
        if (own.patch || (outcome.sheet && outcome.sheet == first.sheet && outcome.face == first.face)) {
            return outcome.sheet == first.sheet;
        }
        const float reach = own.severity == Severity::Error ? std::max(1.5f, 3 * site_.radius()) : 3;
        return std::ranges::any_of(
                   cluster.outcomes,
                   [&](const MoveResult* other) { return length(other->point - outcome.point) < reach; }) ||
               is_open_between(first, outcome);
    }

    /// Where the mover gets out, so do missiles and the camera, and it jams on the rim.
    bool is_side_effect(const Cluster& cluster) const {
        const MoveResult& outcome = *cluster.outcomes.front();
        const auto is_cause = [&](const Cluster& other) {
            const auto is_near = [&](const MoveResult* leak) {
                return length(horizontal(leak->point - outcome.point)) < 1.5f &&
                       std::abs(leak->point.z - outcome.point.z) < 3;
            };
            const bool outranks = other.severity == Severity::Error ||
                                  (other.kind == FindingKind::Crack && cluster.kind == FindingKind::CameraLeak);
            return outranks && (std::ranges::any_of(other.outcomes, is_near) ||
                                (!other.outcomes.empty() && is_open_between(*other.outcomes.front(), outcome)));
        };
        return cluster.severity != Severity::Error && std::ranges::any_of(clusters_, is_cause);
    }

    static std::string sentence(const Cluster& cluster) {
        const MoveResult& outcome = *cluster.outcomes.front();
        const std::string face =
            outcome.face
                ? fmt::format("a drawn {}", surface_noun(outcome.sheet->frame.localtoglobalvec(outcome.face->normal())))
                : "";
        const std::string polygon =
            outcome.face ? fmt::format("polygon {} of {}", outcome.face->id(), outcome.sheet->survey->name) : "";
        const std::string way = outcome.face ? fmt::format("through {}: {}", face, polygon) : "out of every cell";
        switch (cluster.kind) {
        case FindingKind::IntoVoid:
            return "The mover leaves every cell through a gap that is neither solid nor a portal.";
        case FindingKind::EndlessFall:
            return "The mover falls for ever: the cell has no floor here, and nothing bounds it below.";
        case FindingKind::Crack:
            return fmt::format("A missile {} m wide flies {}.", 2 * missile_radius, way);
        case FindingKind::CameraLeak:
            return fmt::format("The chase camera goes {}.", way);
        default:
            return fmt::format("The mover passes through {} {}: {}.", face,
                               cluster.patch ? "that has no collision" : "in spite of its collision", polygon);
        }
    }

    /// At the game's rate the moves of two clusters can end in one place. The graver finding then stands for both.
    void report_jam(const Cluster& cluster) {
        std::optional<Finding> jam = confirm_jam(site_, cluster.outcomes);
        // A mover can stick anywhere round the bottom of a pit, and the pit is the fault.
        if (const Vec3 middle = middle_of(cluster); jam && length(middle - jam->where) < known_reach) {
            jam->where = middle;
        }
        const auto same = std::ranges::find_if(findings_, [&](const Finding& known) {
            return jam && known.kind == FindingKind::Jam && length(known.where - jam->where) < known_reach;
        });
        if (jam && same == findings_.end()) {
            findings_.push_back(std::move(*jam));
        } else if (jam && jam->severity < same->severity) {
            *same = std::move(*jam);
        }
    }

    void report(const Cluster& cluster) {
        const MoveResult& shortest = *cluster.outcomes.front();
        const Vec3 middle = middle_of(cluster);
        const MoveResult& central = **std::ranges::min_element(
            cluster.outcomes, {}, [&](const MoveResult* outcome) { return length(outcome->point - middle); });
        Finding finding{cluster.kind,
                        cluster.severity,
                        central.cell,
                        middle,
                        sentence(cluster),
                        shortest.face ? shortest.sheet->owner.member(ElementKind::DrawnPolygon, shortest.face->id())
                                      : Element::of(central.cell)};
        if (cluster.patch) {
            const Sheet& sheet = *shortest.sheet;
            finding.where = sheet.to_landblock(cluster.patch->center);
            finding.cell = site_.cell_at(sheet, finding.where);
            finding.outline = sheet.outline(*cluster.patch);
            std::erase_if(findings_, [&](const Finding& known) {
                return known.kind == FindingKind::NoCollision && known.where == finding.where;
            });
        }
        finding.scenario = demonstrate(site_, shortest, finding);
        findings_.push_back(std::move(finding));
    }

    /// How far from the outline of a finding of the data an outcome may be, and still be put down to it.
    static constexpr float known_reach = 1;

    const Site& site_;
    Findings& findings_;
    /// The bounds of the outline of each finding that there was at the start.
    std::vector<Box> known_;
    std::vector<Cluster> clusters_;
};

} // namespace

void report_faults(const Site& site, std::vector<MoveResult> faults, Findings& findings) {
    std::ranges::stable_sort(faults, {}, [](const MoveResult& outcome) {
        return std::tuple(!is_mover(outcome), outcome.ticks, outcome.move.gait);
    });
    FaultReporter reporter(site, findings);
    // Of those that end alike within a hand's breadth, the shortest speaks for all.
    std::set<std::tuple<bool, Ending, const Polygon*, float, float, float>> seen;
    for (const MoveResult& outcome : faults) {
        const Vec3 at = glm::floor(outcome.point * 5.0f);
        if (seen.emplace(is_mover(outcome), outcome.ending, outcome.face, at.x, at.y, at.z).second) {
            reporter.add(outcome);
        }
    }
    reporter.finish();
}

} // namespace sweepscope::audit
