#include "core/model/scenario/recorded_paths.h"

#include "core/base/error.h"
#include "core/formats/location/place.h"
#include "core/model/scenario/position_feed.h"

#include <algorithm>
#include <set>

namespace sweepscope {
namespace {

/// A time within this share of a tick from that tick's own is taken to be it, rounded.
constexpr double tick_slack = 0.25;

/// When each tick ends, from the first to `last`, in seconds after the first.
std::vector<double> tick_times(const Scenario& scenario, Tick last) {
    std::vector<double> times{0};
    for (Tick tick = scenario.first_tick() + 1; tick <= last; ++tick) {
        double time = times.back() + 1 / scenario.tick_rate;
        for (const Input& input : std::ranges::equal_range(scenario.inputs, tick, {}, &Input::tick)) {
            const auto* stall = std::get_if<input::Stall>(&input.action);
            time += stall ? stall->seconds : 0;
        }
        times.push_back(time);
    }
    return times;
}

std::set<ObjectId> ids_in(std::span<const FeedRow> rows) {
    std::set<ObjectId> ids;
    std::ranges::transform(rows, std::inserter(ids, ids.end()), &FeedRow::id);
    return ids;
}

/// An engine has ids of its own, so one path and one mover belong together whatever they are called.
void match_ids(const Scenario& scenario, std::span<FeedRow> rows, std::vector<std::string>& assumed) {
    const std::set<ObjectId> ids = ids_in(rows);
    if (std::ranges::any_of(ids, [&](ObjectId id) { return scenario.find_mover(id) != nullptr; })) {
        return;
    }
    if (scenario.movers.empty()) {
        fail("the scenario has no mover for a path to belong to");
    }
    const ObjectId first = scenario.movers.front().id;
    if (ids.size() > 1 || scenario.movers.size() > 1) {
        fail("none of its ids, such as {}, is that of a mover of the scenario, such as {}", *ids.begin(), first);
    }
    assumed.push_back(fmt::format("The path of {} is taken to be that of the only mover, {}.", *ids.begin(), first));
    std::ranges::for_each(rows, [first](FeedRow& row) { row.id = first; });
}

void match_clock(const Scenario& scenario, std::span<FeedRow> rows, std::vector<std::string>& assumed) {
    const double earliest = std::ranges::min(rows, {}, &FeedRow::time).time;
    if (earliest < 0 || earliest > tick_times(scenario, scenario.ticks).back() + tick_slack / scenario.tick_rate) {
        assumed.push_back(fmt::format("The earliest time, {} s, is outside the scenario, and is taken to be its start.",
                                      format_number(earliest)));
        std::ranges::for_each(rows, [earliest](FeedRow& row) { row.time -= earliest; });
    }
}

void add_point(TimedPaths& timed, std::size_t track, const FeedRow& row, Tick tick, double time) {
    if (timed.paths.empty() || timed.paths.back().mover != row.id) {
        timed.paths.push_back({row.id, track});
    }
    RecordedPath& path = timed.paths.back();
    path.points.push_back({tick, row.position, time});
    path.has_rotations = path.has_rotations || row.position.frame.rotation() != no_rotation;
}

} // namespace

RecordedPaths make_recorded_paths(std::vector<FeedRow> rows) {
    if (rows.size() > feed_row_limit) {
        fail("a scenario's recorded paths have at most {} rows", feed_row_limit);
    }
    for (const FeedRow& row : rows) {
        if (!formats::is_settled(row.position)) {
            fail("the row of {} at {} s has map coordinates, which are too coarse for a path; give a cell and x, y, z",
                 row.id, format_number(row.time));
        }
    }
    std::ranges::stable_sort(rows, {}, [](const FeedRow& row) { return std::pair(row.id, row.time); });
    return {rows.empty() ? nullptr : std::make_shared<const std::vector<FeedRow>>(std::move(rows))};
}

std::vector<std::string> add_recorded_paths(Scenario& scenario, std::vector<FeedRow> rows) {
    std::vector<std::string> assumed;
    if (rows.empty()) {
        return assumed;
    }
    match_ids(scenario, rows, assumed);
    match_clock(scenario, rows, assumed);
    std::ranges::copy_if(scenario.recorded.rows(), std::back_inserter(rows),
                         [replaced = ids_in(rows)](const FeedRow& row) { return !replaced.contains(row.id); });
    scenario.recorded = make_recorded_paths(std::move(rows));
    return assumed;
}

std::string paths_csv(const Run& run) {
    std::string csv = "time,id,cell,x,y,z,qw,qx,qy,qz\n";
    for (Tick tick = run.first_tick(); const double time : tick_times(run.scenario(), run.last_tick())) {
        for (std::size_t track = 0; track < run.scenario().movers.size(); ++track) {
            const Sample& at = run.sample(track, tick);
            csv += fmt::format("{},{},{},{},{},{},{},{},{},{}\n", format_number(time, 6), run.tracks()[track].id,
                               at.cell, at.origin.x, at.origin.y, at.origin.z, at.rotation.w, at.rotation.x,
                               at.rotation.y, at.rotation.z);
        }
        ++tick;
    }
    return csv;
}

const RecordedPoint* RecordedPath::point_at(Tick tick) const {
    const auto later = std::ranges::upper_bound(points, tick, {}, &RecordedPoint::tick);
    return later == points.begin() ? nullptr : &*std::prev(later);
}

TimedPaths timed_paths(const Run& run) {
    const Scenario& scenario = run.scenario();
    TimedPaths timed;
    if (scenario.recorded.rows().empty()) {
        return timed;
    }
    // One tick more, so that a row is late only once that one would have run.
    const std::vector<double> times = tick_times(scenario, run.last_tick() + 1);
    const double slack = tick_slack / scenario.tick_rate;
    std::map<ObjectId, std::size_t> strangers;
    std::size_t outside = 0;
    for (const FeedRow& row : scenario.recorded.rows()) {
        const auto later = std::ranges::upper_bound(times, row.time + slack);
        if (const std::optional<std::size_t> track = run.find_track(row.id);
            !track || !run.tracks()[*track].is_mover()) {
            ++strangers[row.id];
        } else if (later == times.begin() || later == times.end()) {
            ++outside;
        } else {
            add_point(timed, *track, row, run.first_tick() + static_cast<Tick>(later - times.begin()) - 1,
                      *std::prev(later));
            timed.between_ticks += row.time - *std::prev(later) > slack ? 1 : 0;
        }
    }
    for (const auto& [id, count] : strangers) {
        timed.coverage.add(GapKind::SkippedRecord,
                           fmt::format("the recorded path of {} is not compared: no mover has that id", id), count);
    }
    if (outside > 0) {
        timed.coverage.add(GapKind::SkippedRecord,
                           fmt::format("{} cannot be compared: the run ends after {} s, at tick {}",
                                       counted(outside, "recorded position"), format_number(times[times.size() - 2]),
                                       run.last_tick()),
                           outside);
    }
    return timed;
}

} // namespace sweepscope
