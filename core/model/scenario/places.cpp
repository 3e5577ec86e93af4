#include "core/model/scenario/places.h"

#include "core/base/overloaded.h"
#include "core/formats/location/place.h"
#include "core/model/scenario/validation.h"

namespace sweepscope {
namespace {

using Places = std::array<Position*, 2>;

/// Null where it has no such position.
Places places_in(Input& input) {
    return std::visit(Overloaded{[](input::Teleport& teleport) { return Places{&teleport.position}; },
                                 [](input::ServerPosition& sent) { return Places{&sent.position}; },
                                 [](auto&) { return Places{}; }},
                      input.action);
}

Places places_in(auto& spawn_or_mover) {
    return {&spawn_or_mover.position};
}

void settle_list(WorldView& view, std::string_view list, auto& items) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        for (Position* place : places_in(items[index])) {
            if (place && !formats::is_settled(*place)) {
                at_json_path(list, index, "position", [&] { *place = formats::settle(view, *place); });
                view.trim();
            }
        }
    }
}

} // namespace

Places places_in(Probe& probe) {
    return std::visit(Overloaded{[](SweepProbe& sweep) { return Places{&sweep.request.from, &sweep.request.to}; },
                                 [](PlacementProbe& placement) { return Places{&placement.request.at}; },
                                 [](FreeCamera& camera) { return Places{&camera.pivot, &camera.sought}; },
                                 [](auto& /*tied to movers*/) { return Places{}; }},
                      probe.kind);
}

Scenario with_places_settled(const World& world, Scenario scenario) {
    WorldView view(world);
    settle_list(view, "spawns", scenario.spawns);
    settle_list(view, "movers", scenario.movers);
    settle_list(view, "probes", scenario.probes);
    settle_list(view, "inputs", scenario.inputs);
    return scenario;
}

} // namespace sweepscope
