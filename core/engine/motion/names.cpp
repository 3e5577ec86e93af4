#include "core/engine/motion/motion_events.h"

namespace sweepscope {

std::span<const Named<Key>> names_of(Key) {
    using enum Key;
    static constexpr auto names = std::to_array<Named<Key>>({{Forward, "Forward"},
                                                             {Backward, "Backward"},
                                                             {StepLeft, "StepLeft"},
                                                             {StepRight, "StepRight"},
                                                             {TurnLeft, "TurnLeft"},
                                                             {TurnRight, "TurnRight"},
                                                             {Run, "Run"},
                                                             {Jump, "Jump"}});
    return names;
}

std::span<const Named<TransientFlag>> names_of(TransientFlag) {
    using enum TransientFlag;
    static constexpr auto names = std::to_array<Named<TransientFlag>>({{Contact, "Contact"},
                                                                       {OnWalkable, "OnWalkable"},
                                                                       {Sliding, "Sliding"},
                                                                       {WaterContact, "WaterContact"},
                                                                       {StationaryFall, "StationaryFall"},
                                                                       {StationaryStop, "StationaryStop"},
                                                                       {StationaryStuck, "StationaryStuck"},
                                                                       {Active, "Active"}});
    return names;
}

std::span<const Named<EyePlacement>> names_of(EyePlacement) {
    using enum EyePlacement;
    static constexpr auto names =
        std::to_array<Named<EyePlacement>>({{Swept, "Swept"}, {Unclipped, "Unclipped"}, {AtPlayer, "AtPlayer"}});
    return names;
}

} // namespace sweepscope
