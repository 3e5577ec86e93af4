#include "core/tools/explain/run_report.h"

#include "core/model/scenario/run.h"
#include "core/model/trace/run_trace.h"
#include "core/model/trace/trace_recorder.h"
#include "core/tools/explain/phrases.h"
#include "core/tools/explain/why_not_target.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cctype>
#include <set>

namespace sweepscope::explain {
namespace {

/// Ticks are alike when their sentences differ only in their numbers. Ids are links, and so are kept.
std::string wording_of(const Sentence& sentence) {
    std::string wording;
    for (const Sentence::Span& span : sentence.spans()) {
        std::ranges::copy_if(span.text, std::back_inserter(wording), [&](unsigned char letter) {
            return span.element || (std::isdigit(letter) == 0 && letter != '.' && letter != '-');
        });
    }
    return wording;
}

/// Folds one actor's ticks as they come.
class TickFolder {
public:
    explicit TickFolder(ActorReport& report) : ranges_(report.ranges) {}

    void add(const Trace& trace) {
        const Explanation told = explain_trace(trace);
        if (told.outcome == Happening::Nothing) {
            return;
        }
        // Pressing along a wall alternates between meeting it and being turned by its sliding normal.
        const bool follows_wall =
            told.outcome == Happening::Slid && told.cause && told.cause == cause_ && outcome_ == told.outcome;
        std::string wording = wording_of(told.sentence);
        const float way = way_gone(trace);
        if (!ranges_.empty() && ranges_.back().last == trace.tick - 1 && (wording == wording_ || follows_wall)) {
            ranges_.back().last = trace.tick;
            way_ += way;
            return;
        }
        finish();
        ranges_.push_back({trace.tick, trace.tick, name_of(told.outcome), told.sentence, told.cause});
        wording_ = std::move(wording);
        outcome_ = told.outcome;
        cause_ = told.cause;
        way_ = first_way_ = way;
    }

    /// A range of plain walking or flying is told by the whole way gone, and any other by its first tick.
    void finish() {
        const bool travelled =
            outcome_ == Happening::Walked || outcome_ == Happening::Flew || outcome_ == Happening::Slipped;
        if (ranges_.empty() || ranges_.back().first == ranges_.back().last || !travelled) {
            return;
        }
        const std::string first = metres(first_way_);
        Sentence retold;
        bool replaced = false;
        for (Sentence::Span span : ranges_.back().sentence.spans()) {
            if (const std::size_t at = span.text.find(first); !replaced && at != std::string::npos) {
                span.text.replace(at, first.size(), metres(way_));
                replaced = true;
            }
            retold += Sentence(span.text, span.element);
        }
        ranges_.back().sentence = retold;
    }

private:
    static float way_gone(const Trace& trace) {
        const TracedSweep* sweep = trace.sweeps.empty() ? nullptr : &trace.sweeps.back();
        return sweep && sweep->result ? distance(sweep->from(), sweep->result->position) : 0;
    }

    std::vector<TickRange>& ranges_;
    std::string wording_;
    Happening outcome_ = Happening::Nothing;
    Element cause_;
    float first_way_ = 0;
    float way_ = 0;
};

std::vector<ActorReport> reports_for(const Run& run, std::span<const ObjectId> actors, Progress* progress) {
    std::vector<ActorReport> reports;
    for (const ObjectId actor : actors) {
        reports.push_back({actor, object_label(run.name_of(actor), actor), {}});
    }
    if (progress) {
        progress->start(static_cast<std::uint64_t>(run.last_tick() - run.first_tick()) + 1);
    }
    return reports;
}

std::set<LandblockId> landblocks_visited(const Run& run) {
    std::set<LandblockId> visited;
    for (std::size_t track = 0; track < run.tracks().size(); ++track) {
        for (Tick tick = run.first_tick(); tick <= run.last_tick(); ++tick) {
            if (const Sample& sample = run.sample(track, tick); sample.has(SampleFlag::Present)) {
                visited.insert(sample.cell.landblock());
            }
        }
    }
    return visited;
}

/// Of the buildings and statics with this model, the one nearest to where the first actor ends.
std::optional<Element> nearest_with_model(const Run& run, DatId model) {
    std::optional<Element> nearest;
    float least = std::numeric_limits<float>::infinity();
    const auto consider = [&](const Object& object) {
        const float away = distance(run.sample(0, run.last_tick()).position(), object.position);
        if (object.model->id == model && away < least) {
            nearest = Element::of(object.ref);
            least = away;
        }
    };
    for (const LandblockId id : landblocks_visited(run)) {
        const auto landblock = run.world().landblock(id);
        std::ranges::for_each(landblock->statics, consider);
        for (const Building& building : landblock->buildings) {
            consider(building.shell.object);
        }
    }
    return nearest;
}

} // namespace

std::vector<ActorReport> explain_run(const Run& run, Progress* progress, ObjectId actor) {
    TraceScan scan{run.first_tick(), run.last_tick()};
    std::ranges::transform(run.tracks(), std::back_inserter(scan.actors), &Track::id);
    for (const Input& input : run.scenario().inputs) {
        if (std::holds_alternative<input::MoveDoor>(input.action) &&
            std::ranges::count(scan.actors, input.actor) == 0) {
            scan.actors.push_back(input.actor);
        }
    }
    if (actor) {
        scan.actors = {actor};
    }
    std::vector<ActorReport> reports = reports_for(run, scan.actors, progress);
    std::map<ObjectId, TickFolder> folders;
    for (ActorReport& report : reports) {
        folders.emplace(report.actor, report);
    }
    const auto fold = [&folders](const Trace& trace) {
        folders.at(trace.actor).add(trace);
        return true;
    };
    scan_traces(run, scan, fold, progress);
    for (auto& [id, folder] : folders) {
        folder.finish();
    }
    return reports;
}

std::vector<ActorReport> why_not_run(const Run& run, const Element& target, ObjectId actor, Progress* progress) {
    TraceScan scan{run.first_tick(), run.last_tick(), {}, true};
    for (const Track& track : run.tracks()) {
        if (actor ? track.id == actor : target.object != ObjectRef::spawn(track.id)) {
            scan.actors.push_back(track.id);
        }
    }
    std::vector<ActorReport> reports = reports_for(run, scan.actors, progress);
    std::map<ObjectId, float> closest;
    WorldView view(run.world(), run.scenario().rules);
    const auto fold = [&](Trace& trace) {
        label_static(trace, view, target.object); // or why_not would copy each trace to name it
        std::vector<TickRange>& ranges = std::ranges::find(reports, trace.actor, &ActorReport::actor)->ranges;
        const WhyNot answer = why_not(trace, view, target);
        const float gap = answer.gap.value_or(0);
        const bool alike = !ranges.empty() && ranges.back().kind == name_of(answer.gate) &&
                           (answer.gate > Gate::NotInCellsSearched || ranges.back().sentence == answer.sentence);
        if (!alike) {
            ranges.push_back({trace.tick, trace.tick, name_of(answer.gate), answer.sentence, target});
            closest[trace.actor] = gap;
        } else if (gap < closest[trace.actor]) {
            ranges.back().sentence = answer.sentence;
            closest[trace.actor] = gap;
        }
        ranges.back().last = trace.tick;
        view.trim();
        return true;
    };
    scan_traces(run, scan, fold, progress);
    return reports;
}

Element find_why_not_target(const Run& run, std::string_view text) {
    const State state = run.state_at(run.first_tick());
    WorldView view(run.world(), run.scenario().rules);
    if (const std::optional<Element> element = parse_element(text);
        element && find_target({.objects = state.objects}, view, *element)) {
        return *element;
    }
    const std::optional<std::uint32_t> id = parse_hex(text);
    for (const Obstacle& obstacle : state.objects.all()) {
        if (id == obstacle.object.id().value || equals_ignoring_case(run.name_of(obstacle.object.id()), trim(text))) {
            return Element::of(obstacle.object.ref);
        }
    }
    if (const std::optional<Element> placed = id ? nearest_with_model(run, DatId{*id}) : std::nullopt) {
        return *placed;
    }
    if (id && view.cell(CellId{*id})) {
        return Element::of(CellId{*id});
    }
    fail("--why-not {}: the scenario has no such object, and no such cell or model is near its movers", excerpt(text));
}

std::string to_text(std::span<const ActorReport> reports) {
    std::string text;
    for (const ActorReport& report : reports) {
        text += fmt::format("{}\n", report.label);
        for (const TickRange& range : report.ranges) {
            const std::string ticks = range.first == range.last ? fmt::format("tick {}", range.first)
                                                                : fmt::format("ticks {}-{}", range.first, range.last);
            text += fmt::format("  {:<14} {}\n", ticks, range.sentence.text());
        }
    }
    return text;
}

formats::Json to_json(std::span<const ActorReport> reports, std::string_view kind_key) {
    formats::Json list = formats::Json::array();
    for (const ActorReport& report : reports) {
        for (const TickRange& range : report.ranges) {
            list.push_back({{"actor", to_string(report.actor)},
                            {"first", range.first},
                            {"last", range.last},
                            {kind_key, range.kind},
                            {"text", range.sentence.text()},
                            {"element", range.element ? formats::Json(to_string(range.element)) : formats::Json()}});
        }
    }
    return list;
}

} // namespace sweepscope::explain
