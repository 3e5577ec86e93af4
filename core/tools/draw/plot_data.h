// What the plots show, as plain numbers taken from runs and traces.
#pragma once

#include "core/model/scenario/run.h"
#include "core/model/trace/trace.h"

namespace sweepscope::draw {

struct Curve {
    enum class Role : std::uint8_t {
        Own,        // the cursor's mover
        Comparison, // the same mover under the other rules
        Recorded,   // the same mover in another engine
        Other,      // another mover
    };

    Role role = Role::Own;
    std::vector<double> x;
    /// NaN where there is no value.
    std::vector<double> y;
    /// For each point, or empty. Each is marked in its result's colour.
    std::vector<std::optional<TransitionState>> results;
    /// For each point, or empty: "ramp" or "coast" where an animation is starting or stopping the mover.
    std::vector<std::string_view> phases;
};

struct Plot {
    std::string title;
    /// Its values are counts, and are drawn as steps up from zero.
    bool counts = false;
    std::vector<Curve> curves;
};

/// "Contact slope".
std::string_view measure_title(Measure what);

/// Those worth a look for this mover or probe.
std::vector<Measure> usual_measures(const Run& run, ObjectId mover);

struct TickPlotRequest {
    std::shared_ptr<const Run> run;
    /// Null unless rules are being compared.
    std::shared_ptr<const Run> comparison;
    ObjectId mover;
    bool all_movers = false;
    std::vector<Measure> measures;

    bool operator==(const TickPlotRequest&) const = default;
};

/// One for each measure, after one of the gap to the mover's recorded path if it has one; none for a run of one tick,
/// or with no such mover.
std::vector<Plot> tick_plots(const TickPlotRequest& request, Progress& progress);

struct SubStepPoint {
    float height = 0;
    /// None for the start, and for a sub-step that an error cut short.
    std::optional<TransitionState> result;
    /// Where it ends in the trace.
    EventIndex event = 0;
};

/// The start, and then each sub-step or placement try of every sweep. Empty if there was no sweep.
std::vector<SubStepPoint> sub_step_points(const Trace& trace);

/// None if there are no points. `comparison` may be empty.
std::vector<Plot> sub_step_plots(std::span<const SubStepPoint> own, std::span<const SubStepPoint> comparison);

/// Every measure of the plotted movers at every tick, and then the sub-steps of `tick`.
std::string plots_csv(const TickPlotRequest& request, Tick tick, std::span<const SubStepPoint> own,
                      std::span<const SubStepPoint> comparison, Progress& progress);

} // namespace sweepscope::draw
