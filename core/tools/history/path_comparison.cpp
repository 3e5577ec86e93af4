#include "core/tools/history/path_comparison.h"

#include "core/formats/json/recorded_answer.h"
#include "core/model/trace/run_trace.h"
#include "core/tools/explain/phrases.h"
#include "core/tools/explain/why.h"

#include <algorithm>
#include <cmath>

namespace sweepscope::history {
namespace {

using explain::place_text;
using explain::say;
using explain::Sentence;

bool is_multiple(float number, double unit) {
    const double float_error = std::abs(number) * std::numeric_limits<float>::epsilon();
    return std::abs(std::remainder(double{number}, unit)) <= float_error;
}

double tolerance_for_rounding(std::span<const FeedRow> rows) {
    for (const double unit : {0.01, 0.001}) {
        if (std::ranges::all_of(rows, [unit](const FeedRow& row) {
                const Vec3& at = row.position.frame.origin;
                return is_multiple(at.x, unit) && is_multiple(at.y, unit) && is_multiple(at.z, unit);
            })) {
            return formats::answer_tolerance + unit / 2;
        }
    }
    return formats::answer_tolerance;
}

bool is_within(const Vec3& offset, double tolerance) {
    return std::max({std::abs(offset.x), std::abs(offset.y), std::abs(offset.z)}) <= tolerance;
}

/// A quaternion equals its negative.
Quat rotation_offset(const Position& a, const Position& b) {
    const Quat& other = b.frame.rotation();
    return a.frame.rotation() - (glm::dot(a.frame.rotation(), other) < 0 ? -other : other);
}

std::optional<PathParting> parting_of(const Run& run, const PathComparison& comparison, const RecordedPath& path) {
    std::optional<PathParting> parting;
    std::optional<Tick> last_agreed;
    for (const RecordedPoint& point : path.points) {
        const Position own = run.sample(path.track, point.tick).position();
        if (!parting && !comparison.agrees(path, point.position, own)) {
            parting = {path.mover, point.tick, last_agreed, point.position, own};
        }
        if (parting) {
            parting->widest_gap = std::max(parting->widest_gap, distance(point.position, own));
        }
        last_agreed = point.tick;
    }
    return parting;
}

std::string rotation_text(const Position& position) {
    const Quat& q = position.frame.rotation();
    return fmt::format("({}, {})", format_number(q.w), format_vector({q.x, q.y, q.z}));
}

} // namespace

bool PathComparison::agrees(const RecordedPath& path, const Position& recorded, const Position& own) const {
    const Quat turn = path.has_rotations ? rotation_offset(recorded, own) : Quat(0, 0, 0, 0);
    return recorded.cell == own.cell && is_within(own.get_offset(recorded), tolerance) &&
           is_within({turn.x, turn.y, turn.z}, tolerance) && std::abs(turn.w) <= tolerance;
}

PathComparison compare_paths(const Run& run, std::optional<double> tolerance) {
    PathComparison comparison{timed_paths(run)};
    comparison.tolerance = tolerance ? *tolerance : tolerance_for_rounding(run.scenario().recorded.rows());
    for (const RecordedPath& path : comparison.paths) {
        if (const auto parting = parting_of(run, comparison, path)) {
            comparison.partings.push_back(*parting);
        }
    }
    // Movers are stepped in id order, and one that differs can disturb those that follow.
    std::ranges::stable_sort(comparison.partings, {}, &PathParting::tick);
    return comparison;
}

std::string summary_of(const Run& run, const PathComparison& comparison) {
    if (comparison.paths.empty()) {
        return "No recorded position could be compared.";
    }
    std::size_t points = 0;
    for (const RecordedPath& path : comparison.paths) {
        points += path.points.size();
    }
    const std::size_t parted = comparison.partings.size();
    const std::size_t agreed = comparison.paths.size() - parted;
    return fmt::format("{}, of {}: {} agree{} with {} to within {} m, {} part{} from it.",
                       counted(comparison.paths.size(), "recorded path"), counted(points, "position"), agreed,
                       agreed == 1 ? "s" : "", explain::rules_name(run.scenario().rules),
                       format_number(comparison.tolerance, 6), parted, parted == 1 ? "s" : "");
}

std::vector<std::string> notes_on(const PathComparison& comparison) {
    std::vector<std::string> notes;
    if (const auto count = std::ranges::count(comparison.paths, false, &RecordedPath::has_rotations)) {
        notes.push_back(fmt::format("Rotations are not compared in {}, where none is given or all face north.",
                                    counted(static_cast<std::size_t>(count), "path")));
    }
    if (comparison.between_ticks > 0) {
        notes.push_back(fmt::format("The time of {} is between two ticks, and the earlier tick is compared. If your "
                                    "engine's frames have other lengths, set the scenario's tick rate, or add stalls.",
                                    counted(comparison.between_ticks, "position")));
    }
    return notes;
}

Sentence describe(const Run& run, const PathParting& parting) {
    const std::string_view name = run.name_of(parting.mover);
    const Sentence mover(name.empty() ? to_string(parting.mover) : abridged(name), Element::of(parting.mover));
    const std::string rules = explain::rules_name(run.scenario().rules);
    const float gap = distance(parting.own, parting.recorded);
    Sentence text = say("Your engine has {} at {}, and {} at {}, {} away.", mover, place_text(parting.recorded), rules,
                        place_text(parting.own), explain::metres(gap));
    if (parting.own.cell == parting.recorded.cell && gap <= formats::answer_tolerance) {
        text = say("Your engine has {} at {} as {} does, but turned to {} and not to {}.", mover,
                   place_text(parting.recorded), rules, rotation_text(parting.recorded), rotation_text(parting.own));
    }
    if (parting.tick == run.first_tick()) {
        text.then("That is before anything has moved, so check where the scenario starts it, and the file's clock.");
    } else if (parting.last_agreed && *parting.last_agreed < parting.tick - 1) {
        text.then(fmt::format("They last agree in tick {}, and nothing is recorded in between.", *parting.last_agreed));
    }
    return parting.widest_gap > gap ? text.then(say("The gap grows to {}.", explain::metres(parting.widest_gap)))
                                    : text;
}

Sentence own_side_of(const Run& run, const PathParting& parting) {
    return say("Under {}: {}", explain::rules_name(run.scenario().rules),
               explain::explain_trace(trace_tick(run, parting.tick, parting.mover)).sentence);
}

} // namespace sweepscope::history
