#include "core/engine/sweep/sweep_observer.h"

#include <array>

namespace sweepscope {

std::span<const Named<MoverFlag>> names_of(MoverFlag /*tag*/) {
    static constexpr auto names = std::to_array<Named<MoverFlag>>({
        {MoverFlag::Contact, "Contact"},
        {MoverFlag::OnWalkable, "OnWalkable"},
        {MoverFlag::IsViewer, "IsViewer"},
        {MoverFlag::PathClipped, "PathClipped"},
        {MoverFlag::FreeRotate, "FreeRotate"},
        {MoverFlag::PerfectClip, "PerfectClip"},
        {MoverFlag::IsImpenetrable, "IsImpenetrable"},
        {MoverFlag::IsPlayer, "IsPlayer"},
        {MoverFlag::EdgeSlide, "EdgeSlide"},
        {MoverFlag::IgnoreCreatures, "IgnoreCreatures"},
        {MoverFlag::IsPK, "IsPK"},
        {MoverFlag::IsPKLite, "IsPKLite"},
    });
    return names;
}

std::span<const Named<TransitionState>> names_of(TransitionState /*tag*/) {
    static constexpr auto names = std::to_array<Named<TransitionState>>({
        {TransitionState::OK, "OK"},
        {TransitionState::Collided, "Collided"},
        {TransitionState::Adjusted, "Adjusted"},
        {TransitionState::Slid, "Slid"},
    });
    return names;
}

std::span<const Named<InsertType>> names_of(InsertType /*tag*/) {
    static constexpr auto names = std::to_array<Named<InsertType>>({
        {InsertType::Transition, "Transition"},
        {InsertType::Placement, "Placement"},
        {InsertType::InitialPlacement, "InitialPlacement"},
    });
    return names;
}

std::span<const Named<SweepField>> names_of(SweepField /*tag*/) {
    static constexpr auto names = std::to_array<Named<SweepField>>({
        {SweepField::ContactPlane, "contact plane"},
        {SweepField::LastKnownPlane, "last known plane"},
        {SweepField::CollisionNormal, "collision normal"},
        {SweepField::SlidingNormal, "sliding normal"},
        {SweepField::Walkable, "walkable"},
    });
    return names;
}

} // namespace sweepscope
