#include "core/model/scenario/breakpoint.h"
#include "core/model/scenario/sample.h"
#include "core/model/scenario/world_source.h"

namespace sweepscope {

std::span<const Named<BreakOn>> names_of(BreakOn) {
    using enum BreakOn;
    static constexpr auto names = std::to_array<Named<BreakOn>>({{Result, "result"},
                                                                 {Call, "call"},
                                                                 {Hit, "hit"},
                                                                 {EnterCell, "enterCell"},
                                                                 {LeaveCell, "leaveCell"},
                                                                 {GainContact, "gainContact"},
                                                                 {LoseContact, "loseContact"},
                                                                 {NormalDown, "normalDown"},
                                                                 {NoProgress, "noProgress"}});
    return names;
}

std::span<const Named<Measure>> names_of(Measure) {
    using enum Measure;
    static constexpr auto names = std::to_array<Named<Measure>>({{Height, "Height"},
                                                                 {Speed, "Speed"},
                                                                 {ContactSlope, "ContactSlope"},
                                                                 {SubSteps, "SubSteps"},
                                                                 {PolygonTests, "PolygonTests"},
                                                                 {PullIn, "PullIn"},
                                                                 {NearestMover, "NearestMover"}});
    return names;
}

std::span<const Named<EntryMode>> names_of(EntryMode) {
    using enum EntryMode;
    static constexpr auto names = std::to_array<Named<EntryMode>>({{Forced, "forced"}, {Placed, "placed"}});
    return names;
}

} // namespace sweepscope
