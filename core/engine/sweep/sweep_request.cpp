#include "core/engine/sweep/sweep_request.h"

namespace sweepscope {

const Mover& mover_of(const Request& request) {
    return std::visit([](const auto& asked) -> const Mover& { return asked.mover; }, request);
}

const Position& start_of(const Request& request) {
    const auto* sweep = std::get_if<SweepRequest>(&request);
    return sweep ? sweep->from : std::get<PlacementRequest>(request).at;
}

const Position& target_of(const Request& request) {
    const auto* sweep = std::get_if<SweepRequest>(&request);
    return sweep ? sweep->to : std::get<PlacementRequest>(request).at;
}

} // namespace sweepscope
