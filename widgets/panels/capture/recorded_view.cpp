#include "widgets/panels/capture/recorded_view.h"

#include "core/base/error.h"
#include "core/base/overloaded.h"
#include "core/tools/draw/mover_shapes.h"
#include "core/tools/draw/shapes.h"
#include "widgets/model/document.h"
#include "widgets/model/workspace.h"
#include "widgets/viewport/viewport.h"

#include <QUndoStack>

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
                   [](const ChaseCamera&) { return ProbeStart{}; }},
        probe.kind);
}

draw::Overlay recorded_shapes(const Recorded& recorded, const Run& run) {
    constexpr Color colour = colors::other_run;
    const auto [mover, start] = start_of_probe(recorded.scenario.probes.front());
    draw::Overlay overlay{start.cell.landblock()};
    const captures::SweepEnd& outcome = recorded.outcome;
    if (!outcome.position || !is_finite(outcome.position->frame.origin)) {
        return overlay;
    }
    const Frame end(outcome.position->origin_in(overlay.landblock), start.frame.rotation());
    std::vector<Vec3> path{start.frame.origin};
    for (const Position& step : outcome.path) {
        path.push_back(step.origin_in(overlay.landblock));
    }
    path.push_back(end.origin);
    draw::add_polyline(overlay, path, {colour, 3});
    draw::add_dot(overlay, end.origin, colour);

    const Sphere top = draw::add_mover(overlay, mover, {start.cell, end}, {colour, 0.15f});
    if (outcome.normal && is_finite(*outcome.normal)) {
        const Vec3 touch = top.center - *outcome.normal * top.radius;
        draw::add_arrow(overlay, touch - *outcome.normal * 0.6f, touch, {colour, 3});
    }
    draw::add_label(overlay, end.origin, recorded.label, colour);

    const std::optional<std::size_t> track = run.find_track(recorded.scenario.probes.front().id);
    const Sample* own = track ? &run.sample(*track, run.first_tick()) : nullptr;
    if (own && own->has(SampleFlag::Present) && distance(own->position(), *outcome.position) > visibly_apart) {
        const Frame own_end(own->position().origin_in(overlay.landblock), start.frame.rotation());
        const Sphere head = draw::add_mover(overlay, mover, {start.cell, own_end}, {colors::mover, 0.1f, 1.5f});
        const Rules& rules = run.scenario().rules;
        draw::add_label(overlay, head.center + unit_z * head.radius, rules == Rules{} ? "Retail" : "With the switches");
    }
    return overlay;
}

} // namespace

RecordedView::RecordedView(Workspace& workspace, Viewport& viewport) : workspace_(workspace), viewport_(viewport) {
    const Document& document = workspace.document();
    connect(&document, &Document::scenario_changed, this, &RecordedView::scenario_changed);
    connect(&document, &Document::run_changed, this, &RecordedView::draw);
}

void RecordedView::show(Recorded recorded, const QString& title) {
    if (is_disposable(recorded.takes_world) || workspace_.may_discard_document()) {
        open(std::move(recorded), title, false);
    }
}

void RecordedView::keep_as_scenario(std::string description, std::string bug) {
    if (!shown()) {
        fail("Select a record of a capture first.");
    }
    Recorded kept{workspace_.document().scenario(), recorded_->outcome, recorded_->label};
    kept.scenario.description = std::move(description);
    kept.scenario.bug = std::move(bug);
    open(std::move(kept), {}, true);
}

void RecordedView::open(Recorded recorded, const QString& title, bool kept) {
    // From one record to the next, the user's own view of the spot is worth more than a fresh one.
    const auto place = [](const Recorded& of) { return start_of_probe(of.scenario.probes.front()).position; };
    const bool stay = kept || (recorded_ && place(*recorded_).cell == place(recorded).cell &&
                               distance(place(*recorded_), place(recorded)) < near_enough_to_stay);
    opening_ = recorded;
    workspace_.document().open(
        std::move(recorded.scenario),
        {.title = title, .modified = kept, .keep_camera = stay, .then = [this, kept] { kept_ = kept; }});
}

void RecordedView::scenario_changed() {
    const Document& document = workspace_.document();
    if (opening_ && document.scenario() == opening_->scenario) {
        recorded_ = std::exchange(opening_, std::nullopt);
        return;
    }
    const bool is_edit = document.undo_stack().count() > 0;
    if (!is_edit) {
        recorded_.reset();
    }
    emit user_changed_document();
}

// A switch that was tried is no loss.
bool RecordedView::is_disposable(bool takes_world) const {
    const Document& document = workspace_.document();
    if (!shown() || !document.path().empty()) {
        return false;
    }
    Scenario now = document.scenario();
    now.rules = shown()->rules;
    if (takes_world) {
        now.world = shown()->world;
        now.spawns = shown()->spawns;
    }
    return now == *shown();
}

void RecordedView::draw() {
    const Document& document = workspace_.document();
    const std::vector<Probe>& probes = document.scenario().probes;
    const bool applies = recorded_ && !probes.empty() && probes.front().kind == recorded_->scenario.probes.front().kind;
    viewport_.set_overlay(recorded_overlay, applies ? recorded_shapes(*recorded_, *document.run()) : draw::Overlay{});

    draw::Hud hud{draw::HudCorner::BottomRight};
    if (applies) {
        hud.lines.push_back({recorded_->label + " by the other engine", colors::other_run});
    }
    if (!document.opened_world()->assumptions.empty()) {
        hud.lines.push_back({"Approximate: built from dumps", std::nullopt, colors::selection});
    }
    viewport_.set_hud(recorded_overlay, std::move(hud));
}

} // namespace sweepscope::ui
