#include "core/tools/draw/plot_data.h"

#include "core/base/spreadsheet_text.h"
#include "core/model/scenario/recorded_paths.h"

#include <algorithm>
#include <array>

namespace sweepscope::draw {
namespace {

/// More would be a blur.
constexpr std::size_t most_other_movers = 32;

struct MeasureText {
    std::string_view title;
    std::string_view unit; // empty for a count
    std::string_view column;
};

/// In the order of Measure.
constexpr std::array<MeasureText, 7> measure_texts{{{"Height", "m", "height"},
                                                    {"Speed", "m/s", "speed"},
                                                    {"Contact slope", "°", "contact_slope"},
                                                    {"Sub-steps", "", "sub_steps"},
                                                    {"Polygon tests", "", "polygon_tests"},
                                                    {"Camera pull-in", "m", "pull_in"},
                                                    {"Nearest mover", "m", "nearest_mover"}}};

struct PlottedTrack {
    const Run* run = nullptr;
    std::size_t track = 0;
    Curve::Role role = Curve::Role::Own;
};

/// A mover has no pull-in of its own: it has that of the camera behind it.
std::size_t track_to_measure(const Run& run, std::size_t track, Measure what) {
    if (what != Measure::PullIn) {
        return track;
    }
    for (const Probe& probe : run.scenario().probes) {
        const auto* camera = std::get_if<ChaseCamera>(&probe.kind);
        if (camera != nullptr && camera->mover == run.tracks()[track].id) {
            return run.find_track(probe.id).value_or(track);
        }
    }
    return track;
}

/// In the order of drawing, so the cursor's mover comes last.
std::vector<PlottedTrack> plotted_tracks(const TickPlotRequest& request, std::size_t most_others) {
    std::vector<PlottedTrack> tracks;
    const auto own = request.run->find_track(request.mover);
    if (!own) {
        return tracks;
    }
    for (std::size_t i = 0; request.all_movers && i < request.run->tracks().size(); ++i) {
        if (i != *own && request.run->tracks()[i].is_mover() && tracks.size() < most_others) {
            tracks.push_back({request.run.get(), i, Curve::Role::Other});
        }
    }
    if (const auto other = request.comparison ? request.comparison->find_track(request.mover) : std::nullopt) {
        tracks.push_back({request.comparison.get(), *other, Curve::Role::Comparison});
    }
    tracks.push_back({request.run.get(), *own});
    return tracks;
}

std::string_view phase_of(const Sample& sample) {
    if (sample.has(SampleFlag::Coasting)) {
        return "coast";
    }
    return sample.has(SampleFlag::Ramping) ? "ramp" : "";
}

Curve tick_curve(const PlottedTrack& plotted, Measure what) {
    const Run& run = *plotted.run;
    const std::size_t track = track_to_measure(run, plotted.track, what);
    const bool marks_results = what == Measure::Height && plotted.role == Curve::Role::Own;
    Curve curve{plotted.role};
    for (Tick tick = run.first_tick(); tick <= run.last_tick(); ++tick) {
        const Sample& sample = run.sample(track, tick);
        curve.x.push_back(tick);
        curve.y.push_back(measure(sample, what).value_or(std::numeric_limits<float>::quiet_NaN()));
        if (what == Measure::Speed && plotted.role == Curve::Role::Own) {
            curve.phases.push_back(phase_of(sample));
        }
        if (marks_results) {
            curve.results.push_back(sample.result == TransitionState::OK ? std::nullopt : std::optional(sample.result));
        }
    }
    return curve;
}

/// `value` gets each tick's latest point, and that of the recorded tick before, or null.
template <class Value>
Curve recorded_curve(const RecordedPath& path, Curve::Role role, Value value) {
    Curve curve{role};
    for (const RecordedPoint& point : path.points) {
        if (path.point_at(point.tick) == &point) {
            curve.x.push_back(point.tick);
            curve.y.push_back(value(point, path.point_at(point.tick - 1)));
        }
    }
    return curve;
}

/// Positions give only these two measures.
void add_recorded_curve(Plot& plot, const RecordedPath& path, Measure what) {
    if (what == Measure::Height) {
        plot.curves.push_back(recorded_curve(path, Curve::Role::Recorded, [](const RecordedPoint& point, auto*) {
            return point.position.frame.origin.z;
        }));
    } else if (what == Measure::Speed) {
        plot.curves.push_back(
            recorded_curve(path, Curve::Role::Recorded, [](const RecordedPoint& point, const RecordedPoint* before) {
                return before ? distance(before->position, point.position) / (point.time - before->time) : NAN;
            }));
    }
}

Plot gap_plot(const Run& run, const RecordedPath& path) {
    const auto gap = [&](const RecordedPoint& point, auto*) {
        return distance(point.position, run.sample(path.track, point.tick).position());
    };
    return {"Gap to the recorded path (m)", false, {recorded_curve(path, Curve::Role::Own, gap)}};
}

Curve sub_step_curve(std::span<const SubStepPoint> points, Curve::Role role) {
    Curve curve{role};
    for (const SubStepPoint& point : points) {
        curve.x.push_back(static_cast<double>(curve.x.size()));
        curve.y.push_back(point.height);
        curve.results.push_back(point.result);
    }
    return curve;
}

std::string csv_row_start(const PlottedTrack& plotted) {
    const Track& track = plotted.run->tracks()[plotted.track];
    return fmt::format("{},{},{}", track.id, csv_cell(track.name),
                       plotted.role == Curve::Role::Comparison ? "compared" : "scenario");
}

void add_tick_rows(std::string& csv, const PlottedTrack& plotted, Progress& progress) {
    const Run& run = *plotted.run;
    const std::string start = csv_row_start(plotted);
    for (Tick tick = run.first_tick(); tick <= run.last_tick(); ++tick) {
        progress.advance();
        if (!run.sample(plotted.track, tick).has(SampleFlag::Present)) {
            continue;
        }
        csv += fmt::format("{},{},,{}", start, tick, name_of(run.sample(plotted.track, tick).result));
        for (const Named<Measure>& what : names_of(Measure{})) {
            const auto value = measure(run.sample(track_to_measure(run, plotted.track, what.value), tick), what.value);
            csv += value ? fmt::format(",{}", *value) : ",";
        }
        csv += '\n';
    }
}

} // namespace

std::string_view measure_title(Measure what) {
    return measure_texts.at(static_cast<std::size_t>(what)).title;
}

std::vector<Measure> usual_measures(const Run& run, ObjectId mover) {
    const auto track = run.find_track(mover);
    if (track &&
        (run.tracks()[*track].kind == TrackKind::Camera || track_to_measure(run, *track, Measure::PullIn) != *track)) {
        return {Measure::Height, Measure::PullIn};
    }
    if (std::ranges::count_if(run.tracks(), &Track::is_mover) > 1) {
        return {Measure::Height, Measure::Speed, Measure::NearestMover};
    }
    return {Measure::Height, Measure::Speed, Measure::ContactSlope};
}

std::vector<Plot> tick_plots(const TickPlotRequest& request, Progress& progress) {
    const std::vector<PlottedTrack> tracks = plotted_tracks(request, most_other_movers);
    std::vector<Plot> plots;
    if (tracks.empty() || request.run->first_tick() == request.run->last_tick()) {
        return plots;
    }
    const TimedPaths recorded = timed_paths(*request.run);
    const RecordedPath* path = recorded.find(request.mover);
    if (path) {
        plots.push_back(gap_plot(*request.run, *path));
    }
    for (const Measure what : request.measures) {
        const MeasureText& text = measure_texts.at(static_cast<std::size_t>(what));
        Plot& plot = plots.emplace_back();
        plot.counts = text.unit.empty();
        plot.title = plot.counts ? std::string(text.title) : fmt::format("{} ({})", text.title, text.unit);
        for (const PlottedTrack& track : tracks) {
            progress.advance();
            plot.curves.push_back(tick_curve(track, what));
        }
        if (path) {
            add_recorded_curve(plot, *path, what);
        }
    }
    return plots;
}

std::vector<SubStepPoint> sub_step_points(const Trace& trace) {
    std::vector<SubStepPoint> points;
    for (const TracedSweep& sweep : trace.sweeps) {
        if (points.empty()) {
            points.push_back({sweep.from().frame.origin.z, std::nullopt, sweep.events.begin});
        }
        for (const EventIndex entry : sweep.sub_steps) {
            const EventIndex end = trace.extent(entry).end - 1;
            const CallReturned* returned = trace.returned(entry);
            points.push_back({trace.state_at(end).path.check_pos.frame.origin.z,
                              returned != nullptr ? returned->state : std::nullopt, end});
        }
    }
    return points;
}

std::vector<Plot> sub_step_plots(std::span<const SubStepPoint> own, std::span<const SubStepPoint> comparison) {
    if (own.empty() && comparison.empty()) {
        return {};
    }
    return {{"Height (m)",
             false,
             {sub_step_curve(comparison, Curve::Role::Comparison), sub_step_curve(own, Curve::Role::Own)}}};
}

std::string plots_csv(const TickPlotRequest& request, Tick tick, std::span<const SubStepPoint> own,
                      std::span<const SubStepPoint> comparison, Progress& progress) {
    std::string csv = "id,name,rules,tick,sub_step,result";
    for (const MeasureText& text : measure_texts) {
        csv += fmt::format(",{}", text.column);
    }
    csv += '\n';
    const std::vector<PlottedTrack> tracks = plotted_tracks(request, mover_limit);
    for (const PlottedTrack& track : tracks) {
        add_tick_rows(csv, track, progress);
    }
    for (const PlottedTrack& track : tracks) {
        const auto points = track.role == Curve::Role::Own ? own : comparison;
        for (std::size_t i = 1; track.role != Curve::Role::Other && i < points.size(); ++i) {
            csv += fmt::format("{},{},{},{},{}{}\n", csv_row_start(track), tick, i,
                               points[i].result ? name_of(*points[i].result) : "", points[i].height,
                               std::string(measure_texts.size() - 1, ','));
        }
    }
    return csv;
}

} // namespace sweepscope::draw
