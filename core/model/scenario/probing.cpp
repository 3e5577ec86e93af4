#include "core/model/scenario/probing.h"

#include "core/base/overloaded.h"
#include "core/model/scenario/sight.h"

#include <algorithm>

namespace sweepscope {
namespace {

void sweep_once(const Stage& stage, ObjectId id, const SweepProbe& probe) {
    SweepRequest request = probe.request;
    request.mover = with_setup(stage.view().world(), request.mover, probe.setup);
    if (probe.standing) {
        request = standing_request(stage.sweeper, stage.objects, request.mover, request.from, request.to);
    }
    stage.sweep(id, Purpose::Probe, request);
}

void place_once(const Stage& stage, ObjectId id, const PlacementProbe& probe) {
    PlacementRequest request = probe.request;
    request.mover = with_setup(stage.view().world(), request.mover, probe.setup);
    stage.place(id, Purpose::Probe, request);
}

void test_sight(const Stage& stage, ObjectId id, const SightProbe& probe) {
    if (const auto request = sight_request(stage, probe)) {
        stage.sweep(id, Purpose::Probe, *request);
    }
}

void follow_mover(const Stage& stage, CameraState& camera, ObjectId mover, float seconds) {
    if (camera.view && seconds == 0) {
        stage.report(camera.id, *camera.view);
        return;
    }
    const std::optional<Position> previous_eye = camera.view ? std::optional(camera.view->eye) : std::nullopt;
    camera.view = chase(stage, camera.id, *stage.find_body(mover), camera.aim, previous_eye, seconds);
}

CameraView look_between(const Stage& stage, ObjectId id, const FreeCamera& camera) {
    Position sought = camera.sought;
    if (const auto sight = normalize_check_small(sought.get_offset(camera.pivot))) {
        sought.frame.set_vector_heading(*sight);
    }
    return update_viewer(stage, id, human_mover(), camera.pivot, camera.pivot, sought);
}

} // namespace

void add_cameras(const Scenario& scenario, State& state) {
    for (const Probe& probe : scenario.probes) {
        const auto* chasing = std::get_if<ChaseCamera>(&probe.kind);
        if ((chasing || std::holds_alternative<FreeCamera>(probe.kind)) && !state.find_camera(probe.id)) {
            state.cameras.insert(std::ranges::lower_bound(state.cameras, probe.id, {}, &CameraState::id),
                                 {probe.id, chasing ? chasing->aim : CameraAim{}});
        }
    }
}

void look(const Stage& stage, State& state, const Probe& probe, float seconds) {
    if (probe.tick.value_or(state.tick) != state.tick) {
        return;
    }
    const auto camera = std::ranges::lower_bound(state.cameras, probe.id, {}, &CameraState::id);
    std::visit(Overloaded{[&](const SweepProbe& sweep) { sweep_once(stage, probe.id, sweep); },
                          [&](const PlacementProbe& placement) { place_once(stage, probe.id, placement); },
                          [&](const SightProbe& sight) { test_sight(stage, probe.id, sight); },
                          [&](const ChaseCamera& chasing) { follow_mover(stage, *camera, chasing.mover, seconds); },
                          [&](const FreeCamera& free) { camera->view = look_between(stage, probe.id, free); }},
               probe.kind);
}

} // namespace sweepscope
