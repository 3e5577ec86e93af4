#include "core/engine/geometry/bsp_observer.h"

#include <array>

namespace sweepscope {

std::span<const Named<NodeOutcome>> names_of(NodeOutcome /*tag*/) {
    static constexpr auto names = std::to_array<Named<NodeOutcome>>({
        {NodeOutcome::Pruned, "pruned"},
        {NodeOutcome::Front, "front"},
        {NodeOutcome::Back, "back"},
        {NodeOutcome::Both, "both"},
        {NodeOutcome::Empty, "empty"},
        {NodeOutcome::Solid, "solid"},
        {NodeOutcome::Searched, "searched"},
    });
    return names;
}

std::span<const Named<PolygonOutcome>> names_of(PolygonOutcome /*tag*/) {
    static constexpr auto names = std::to_array<Named<PolygonOutcome>>({
        {PolygonOutcome::Missed, "missed"},
        {PolygonOutcome::Hit, "hit"},
        {PolygonOutcome::FacingAway, "facing away"},
        {PolygonOutcome::TooSteep, "too steep"},
        {PolygonOutcome::NoSupport, "no support"},
        {PolygonOutcome::Settled, "settled"},
        {PolygonOutcome::OutOfReach, "out of reach"},
    });
    return names;
}

} // namespace sweepscope
