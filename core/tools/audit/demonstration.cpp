#include "core/model/scenario/edits.h"
#include "core/tools/audit/move_controls.h"

namespace sweepscope::audit {
namespace {

/// Returns the actor that goes wrong.
ObjectId stage_move(Scenario& scenario, const Move& move) {
    const ObjectId mover = scenario.movers.front().id;
    const ObjectId probe = unused_id(scenario, IdRange::Probe);
    scenario.movers.front().position = move.from;
    if (move.gait == Gait::Missile) {
        scenario.movers.clear();
        scenario.probes = {{probe, "missile", SweepProbe{missile_request(move)}, 0}};
        return probe;
    }
    if (move.gait == Gait::Camera) {
        scenario.probes = {{probe, "camera", ChaseCamera{mover, aim_for(move)}}};
        return probe;
    }
    const Controls controls = controls_for(move);
    scenario.inputs = {{1, mover, input::Face{controls.heading}}, {1, mover, input::Hold{controls.keys}}};
    if (controls.jump_extent) {
        scenario.inputs.push_back({1, mover, input::Jump{*controls.jump_extent}});
    }
    return mover;
}

} // namespace

std::shared_ptr<const Scenario> demonstrate(const Site& site, const MoveResult& outcome, const Finding& finding) {
    constexpr float margin = 0.05f;
    auto scenario = std::make_shared<Scenario>(site.base);
    scenario->name = fmt::format("{} in {}", name_of(finding.kind), finding.cell);
    scenario->description = finding.message;
    scenario->ticks = outcome.ticks;
    scenario->tick_rate = tick_rate_of(site, outcome.move);

    const ObjectId actor = stage_move(*scenario, outcome.move);
    const auto expect_at_end = [&](Condition condition) {
        scenario->expectations.push_back(
            {actor, outcome.ticks, outcome.ticks, std::move(condition), "It shows the fault."});
    };
    expect_at_end(expect::InCell{{outcome.in_cell ? outcome.end.cell : CellId{}}});
    if (outcome.in_cell) {
        expect_at_end(expect::InBox{site.id, Box::around(outcome.end.origin_in(site.id), margin)});
    }
    return scenario;
}

} // namespace sweepscope::audit
