#include "core/model/scenario/request_runner.h"

#include "core/engine/world/land_defs.h"
#include "core/formats/json/sweep_query.h"
#include "core/model/scenario/lack_coverage.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace sweepscope {
namespace {

std::optional<Lack> missing_cell(WorldView& view, const Position& position) {
    const Position in_cell = position.cell.is_indoors() ? position : adjust_to_outside(position).value_or(position);
    if (view.cell(in_cell.cell)) {
        return std::nullopt;
    }
    return Lack{.kind = LackKind::MissingCell,
                .message = in_cell.cell.is_land_cell()
                               ? fmt::format("the world has no terrain for landblock {}", in_cell.cell.landblock())
                               : fmt::format("the world has no cell {}", in_cell.cell),
                .position = in_cell};
}

} // namespace

RequestRunner::RequestRunner(const std::shared_ptr<const OpenedWorld>& world, const Rules& rules)
    : store_(world->spawns), is_partial_(!world->source.dumps.empty()), view_(store_->world(), rules) {}

RequestRunner::RequestRunner(const World& world, const Rules& rules)
    : store_(std::make_shared<SpawnStore>(std::shared_ptr<const World>(std::shared_ptr<void>(), &world),
                                          SpawnStore::Supplies{})),
      view_(world, rules) {}

const SweepResult& RequestRunner::run(const Request& request, const Surroundings& surroundings,
                                      SweepObserver* observer) {
    view_.trim();
    return sweeper_.run(request, objects(surroundings, start_of(request).cell.landblock()), observer);
}

formats::Json RequestRunner::answer(const Request& request, const Surroundings& surroundings, bool with_calls) {
    const auto* sweep = std::get_if<SweepRequest>(&request);
    view_.trim();
    return sweep ? formats::answer_sweep(sweeper_, *sweep, objects(surroundings, sweep->from.cell.landblock()),
                                         with_calls)
                 : formats::to_json(run(request, surroundings));
}

const std::shared_ptr<const Cast>& RequestRunner::cast(const Surroundings& surroundings,
                                                       std::optional<LandblockId> place) {
    if (!cast_ || surroundings != surroundings_ || (place != place_ && store_->server())) {
        cast_ = store_->cast(surroundings, place, view_.rules());
        surroundings_ = surroundings;
        place_ = place;
    }
    return cast_;
}

const DynamicObjects& RequestRunner::objects(const Surroundings& surroundings, LandblockId place) {
    return cast(surroundings, place)->objects;
}

std::vector<Spawn> RequestRunner::spawns(const Surroundings& surroundings, LandblockId place) {
    const std::vector<ScenarioSpawn>& entered = cast(surroundings, place)->spawns;
    return {entered.begin(), entered.end()};
}

std::vector<Lack> RequestRunner::lacks(const Request& request, const Surroundings& surroundings) {
    const Position& start = start_of(request);
    const auto is_near = [&request](const Lack& lack) { return lack.is_near(request); };
    std::vector<Lack> near;
    std::ranges::copy_if(cast(surroundings, start.cell.landblock())->lacks, std::back_inserter(near), is_near);
    std::ranges::copy_if(damage_in(view_.landblock(start.cell.landblock())), std::back_inserter(near), is_near);
    if (auto lack = view_.cell(start.cell) ? std::nullopt : missing_cell(view_, start)) {
        near.push_back(std::move(*lack));
    } else if (auto beyond = is_partial_ ? missing_cell(view_, target_of(request)) : std::nullopt) {
        near.push_back(std::move(*beyond));
    }
    return near;
}

} // namespace sweepscope
