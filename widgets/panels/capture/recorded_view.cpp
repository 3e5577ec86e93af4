#include "widgets/panels/capture/recorded_view.h"

#include "core/base/error.h"
#include "core/base/overloaded.h"
#include "core/tools/draw/mover_shapes.h"
#include "core/tools/draw/shapes.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/workspace.h"
#include "widgets/viewport/viewport.h"

namespace sweepscope::ui {
namespace {

constexpr const char* recorded_overlay = "capture.recorded";
constexpr float near_enough_to_stay = 3;
constexpr float visibly_apart = 0.01f;

struct ProbeStart {
    Mover mover;
    Position position;
};

ProbeStart start_of_probe(const Probe& probe) {
    return std::visit(
        Overloaded{[](const SweepProbe& sweep) { return ProbeStart{sweep.request.mover, sweep.request.from}; },
                   [](const PlacementProbe& place) { return ProbeStart{place.request.mover, place.request.at}; },
                   [](const FreeCamera& camera) { return ProbeStart{viewer_mover(human_mover()), camera.pivot}; },
                   [](const auto& /*tied to movers*/) { return ProbeStart{}; }},
        probe.kind);
}

draw::Overlay recorded_shapes(const Recorded& recorded, const Run& run) {
    constexpr Color colour = colors::other_run;
    const auto [mover, start] = start_of_probe(recorded.scenario.probes.front());
    draw::Overlay overlay{start.cell.landblock()};
    overlay.occlusion = draw::Occlusion::Ignored; // or retail's trial position, often at the same spot, would hide it
    const formats::RecordedAnswer& answer = *recorded.side.answer;
    const std::optional<Position> position = formats::end_of(answer, start);
    if (!position) {
        return overlay;
    }
    const Frame end(position->origin_in(overlay.landblock), start.frame.rotation());
    std::vector<Vec3> path{start.frame.origin};
    for (const formats::RecordedStep& step : answer.steps.value_or(std::vector<formats::RecordedStep>())) {
        if (const auto reached = formats::end_of(step, start)) {
            path.push_back(reached->origin_in(overlay.landblock));
        }
    }
    path.push_back(end.origin);
    draw::add_polyline(overlay, path, {colour, 3});
    draw::add_dot(overlay, end.origin, colour);

    const Sphere top = draw::add_mover(overlay, mover, {start.cell, end}, {colour, 0.1f, 2.5f});
    if (const auto normal = answer.collision_normal.value_or(std::nullopt); normal && is_finite(*normal)) {
        const Vec3 touch = top.center - *normal * top.radius;
        draw::add_arrow(overlay, touch - *normal * 0.6f, touch, {colour, 3});
    }
    draw::add_label(overlay, end.origin, "Recorded", colour);

    const std::optional<std::size_t> track = run.find_track(recorded.scenario.probes.front().id);
    const Sample* own = track ? &run.sample(*track, run.first_tick()) : nullptr;
    if (own && own->has(SampleFlag::Present) && distance(own->position(), *position) > visibly_apart) {
        const Frame own_end(own->position().origin_in(overlay.landblock), start.frame.rotation());
        const Sphere head = draw::add_mover(overlay, mover, {start.cell, own_end}, {colors::mover, 0, 1});
        const char* own_name = recorded.is_from_game ? "Sweepscope" : "Retail";
        const Rules& rules = run.scenario().rules;
        draw::add_label(overlay, head.center + unit_z * head.radius, rules == Rules{} ? own_name : "With the switches");
    }
    return overlay;
}

} // namespace

RecordedView::RecordedView(Workspace& workspace, Viewport& viewport) : workspace_(workspace), viewport_(viewport) {
    const Document& document = workspace.document();
    connect(&document, &Document::scenario_changed, this, &RecordedView::scenario_changed);
    connect(&document, &Document::opened, this, &RecordedView::document_opened);
    connect(&document, &Document::run_changed, this, &RecordedView::draw);
}

void RecordedView::show(Recorded recorded, const QString& title, EventIndex event) {
    const Document& document = workspace_.document();
    if (is_other_opening()) {
        return;
    }
    lone_account_.clear();
    if (shown() && *shown() == recorded.scenario && !document.is_opening() && !document.is_modified()) {
        recorded_ = std::move(recorded);
        draw();
        go_to(event);
    } else if (is_disposable() || workspace_.may_discard_document()) {
        open(std::move(recorded), title, false, event);
    }
}

void RecordedView::show_without_sweep(const QString& account, const Element& subject) {
    lone_account_ = account;
    draw();
    if (subject && workspace_.document().run()) {
        workspace_.document().select(subject);
        viewport_.reveal(subject);
    }
}

bool RecordedView::is_other_opening() const {
    const auto is_own = [this](const JobStatus& job) { return opening_ && job.title.endsWith(opening_title_); };
    return workspace_.document().is_opening() && std::ranges::none_of(workspace_.jobs().shown(), is_own);
}

void RecordedView::clear() {
    lone_account_.clear();
    opening_.reset();
    recorded_.reset();
    draw();
}

void RecordedView::keep_as_scenario(std::string bug) {
    if (!shown() || !lone_account_.isEmpty()) {
        fail("Select a record of a capture first.");
    }
    Recorded kept{workspace_.document().scenario(), recorded_->side, recorded_->is_from_game};
    kept.scenario.bug = std::move(bug);
    open(std::move(kept), {}, true, no_event);
}

void RecordedView::open(Recorded recorded, const QString& title, bool kept, EventIndex event) {
    // From one record to the next, the user's own view of the spot is worth more than a fresh one.
    const auto place = [](const Recorded& of) { return start_of_probe(of.scenario.probes.front()).position; };
    const bool stay = kept || (recorded_ && place(*recorded_).cell == place(recorded).cell &&
                               distance(place(*recorded_), place(recorded)) < near_enough_to_stay);
    const auto opened = [this, kept, event] {
        kept_ = kept;
        go_to(event);
    };
    opening_ = recorded;
    opening_title_ = title;
    workspace_.document().open(
        std::move(recorded.scenario),
        {.title = title, .modified = kept, .keep_camera = stay, .keep_layout = !kept, .then = opened});
}

void RecordedView::go_to(EventIndex event) {
    Document& document = workspace_.document();
    if (event < document.trace()->size()) {
        document.set_event(event);
    }
}

void RecordedView::scenario_changed() {
    is_own_change_ = opening_ && workspace_.document().scenario() == opening_->scenario;
    if (is_own_change_) {
        recorded_ = std::exchange(opening_, std::nullopt);
        return;
    }
    // Only a later signal tells an edit from another document.
    QMetaObject::invokeMethod(this, &RecordedView::user_changed_document, Qt::QueuedConnection);
}

void RecordedView::document_opened() {
    if (!is_own_change_) {
        clear();
        emit user_opened_document();
    }
}

// The capture takes over the world and its spawns, and a switch that was tried is no loss.
bool RecordedView::is_disposable() const {
    const Document& document = workspace_.document();
    Scenario now = document.scenario();
    if (!shown()) {
        return document.path().empty() && !now.world.records.source && now == Scenario{.world = now.world};
    }
    now.rules = shown()->rules;
    now.world = shown()->world;
    now.spawns = shown()->spawns;
    return document.path().empty() && now == *shown();
}

void RecordedView::draw() {
    const Document& document = workspace_.document();
    const std::vector<Probe>& probes = document.scenario().probes;
    const bool applies = lone_account_.isEmpty() && recorded_ && !probes.empty() &&
                         probes.front().kind == recorded_->scenario.probes.front().kind;
    if (applies) {
        workspace_.set_recorded(std::make_shared<RecordedSide>(recorded_->side));
    } else {
        workspace_.set_recorded(lone_account_.isEmpty() ? nullptr
                                                        : std::make_shared<RecordedSide>(RecordedSide{lone_account_}));
    }
    viewport_.set_overlay(recorded_overlay, applies ? recorded_shapes(*recorded_, *document.run()) : draw::Overlay{});

    draw::Hud hud{draw::HudCorner::BottomRight};
    if (applies) {
        hud.lines.push_back({recorded_->is_from_game ? "Recorded by the game's client" : "Recorded by the other engine",
                             colors::other_run});
    }
    if (document.run() && !document.opened_world()->assumptions.empty()) {
        hud.lines.push_back({"Approximate: the world has stand-ins", std::nullopt, colors::selection});
    }
    viewport_.set_hud(recorded_overlay, std::move(hud));
}

} // namespace sweepscope::ui
