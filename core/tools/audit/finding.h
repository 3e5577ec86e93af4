// A Finding is one fault of a level: what it is, how much it matters, where its middle lies, and what shows it.
#pragma once

#include "core/base/names.h"
#include "core/engine/world/element.h"
#include "core/model/surfaces/convex.h"

#include <memory>

namespace sweepscope {
struct Scenario;
}

namespace sweepscope::audit {

/// An error is a broken level. What retail's rules do to a sound one is a warning or a note.
enum class Severity : std::uint8_t { Error, Warning, Note };

enum class FindingKind : std::uint8_t {
    // From the data.
    MissingCell,
    OneWayPortal,
    MismatchedPortal,
    MissingModel,
    MissingEnvironment,
    MissingSurface,
    BadRecord,
    NoCollision,
    NotDrawn,
    UnlistedObject,
    BuildingOverhang,
    MisplacedSpawn,
    BadSpawn,
    BadPolygon,
    UnlistedPolygon,
    NoBuilding,
    LeftOverCell,
    // From sweeping.
    IntoVoid,
    EndlessFall,
    ThroughWall,
    ThroughFloor,
    DoorGap,
    Crack,
    Trap,
    Jam,
    CameraLeak,
    Incomplete,
};

std::span<const Named<Severity>> names_of(Severity);
std::span<const Named<FindingKind>> names_of(FindingKind);

enum class WorldPart : std::uint8_t { Dats = 0x1, Dumps = 0x2, Scenes = 0x4, Spawns = 0x8 };

std::span<const Named<WorldPart>> names_of(WorldPart);

struct Finding {
    FindingKind kind = FindingKind::BadRecord;
    Severity severity = Severity::Error;
    CellId cell;
    /// In the cell's landblock.
    Vec3 where = zero_vector;
    std::string message;
    /// The piece of the level that is at fault, if one is.
    Element element;
    /// The surfaces that the fault covers, if it has any, in the cell's landblock.
    std::vector<Corners> outline;
    /// Shows the fault in its last tick, and has expectations that hold for as long as it does. Null if no sweep did.
    std::shared_ptr<const Scenario> scenario;
    /// What the scenario's world needs and does not name, since it was read from a file, which holds no paths.
    Flags<WorldPart> unnamed;
};

using Findings = std::vector<Finding>;

/// By landblock, and then the most severe first.
void sort_findings(Findings& findings);

std::size_t count_of(const Findings& findings, Severity severity);

/// "2 errors, 1 warning, 0 notes".
std::string summarise(const Findings& findings);

/// A finding that has moved by no more than this is still the same one.
inline constexpr float baseline_tolerance = 1;

struct BaselineComparison {
    /// For each finding.
    std::vector<bool> is_new;
    /// How many of the baseline's findings nothing matched.
    std::size_t unmatched = 0;
};

/// Each finding of the baseline excuses at most one that is of its kind, near it and no more severe.
BaselineComparison compare_with_baseline(const Findings& findings, const Findings& baseline);

} // namespace sweepscope::audit
