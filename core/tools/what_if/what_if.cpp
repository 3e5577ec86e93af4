#include "core/tools/what_if/what_if.h"

#include "core/base/overloaded.h"

#include <algorithm>

namespace sweepscope::what_if {
namespace {

bool changed_test(const Change& change, bool retail) {
    return change.operation == Operation::Invert ? !retail : change.operation == Operation::Always;
}

float changed_number(const Change& change, float retail) {
    if (change.operation == Operation::Set) {
        return change.amount;
    }
    return change.operation == Operation::Add ? retail + change.amount : retail * change.amount;
}

std::vector<Change> ways_to_skip(Call function) {
    switch (function) {
    case Call::FindTransitionalPosition:
    case Call::FindPlacementPosition:
    case Call::CheckCollisions:
        return {};
    case Call::StepUp:
    case Call::StepDown:
    case Call::CheckWalkable:
    case Call::FindPlacementPos:
        return {{Operation::Skip}, {Operation::SkipAsTrue}};
    case Call::Confirmation:
    case Call::EdgeSlide:
    case Call::PrecipiceSlide:
    case Call::CliffSlide:
    case Call::StepUpSlide:
    case Call::SlideSphere:
        return {{Operation::Skip}, {Operation::SkipAsCollided}};
    default:
        return {{Operation::Skip}};
    }
}

std::vector<Change> other_results(TransitionState retail) {
    std::vector<Change> changes;
    for (const Named<TransitionState>& other : names_of(retail)) {
        if (other.value != retail) {
            changes.push_back({.operation = Operation::Replace, .from = retail, .to = other.value});
        }
    }
    return changes;
}

std::vector<Change> other_numbers(Lever lever) {
    if (is_count(lever)) {
        return {{Operation::Add, 1}, {Operation::Add, -1}, {Operation::Set, 1}};
    }
    switch (lever) {
    case Lever::Clearance:
    case Lever::ShapeBase:
    case Lever::ContactPlaneHeight:
        return {{Operation::Add, 0.1f}, {Operation::Add, -0.1f}, {Operation::Scale, 0}};
    case Lever::MoverScale:
    case Lever::ShapeScale:
    case Lever::TreeScale:
        return {{Operation::Set, 1}, {Operation::Scale, 0.8f}, {Operation::Scale, 1.25f}};
    case Lever::FloorZ:
    case Lever::LandingZ:
        return {{Operation::Set, 0}, {Operation::Set, 0.5f}, {Operation::Set, 0.66417414f}, {Operation::Set, 0.8f}};
    case Lever::FootRadius:
    case Lever::SubStepLength:
    case Lever::SearchSpacing:
        return {{Operation::Scale, 0.5f}, {Operation::Scale, 2}}; // with 0 there is no sweep
    default:
        return {{Operation::Scale, 0}, {Operation::Scale, 0.5f}, {Operation::Scale, 2}};
    }
}

} // namespace

WhatIf WhatIf::with(const TraitCondition& condition) const {
    WhatIf narrower = *this;
    narrower.conditions.insert(std::ranges::upper_bound(narrower.conditions, condition), condition);
    return narrower;
}

WhatIf WhatIf::with_amount(float amount) const {
    WhatIf other = *this;
    other.change.amount = amount;
    return other;
}

WhatIf WhatIf::once(std::uint32_t at) const {
    WhatIf single = *this;
    single.occurrence = at;
    return single;
}

bool extends_reach(const WhatIf& what_if) {
    const Lever lever = what_if.lever;
    const Change& change = what_if.change;
    if (lever == Lever::CallResult) {
        return change.from == TransitionState::OK && what_if.function >= Call::FindBuildingCollisions;
    }
    const bool shrinks =
        change.operation == Operation::Never || (change.operation == Operation::Scale && change.amount < 1 &&
                                                 lever != Lever::ShapeBase && lever != Lever::ShapeScale);
    return lever == Lever::ObjectPlace || (!shrinks && (lever == Lever::RadiusInTree || lever == Lever::ReachesBounds ||
                                                        lever == Lever::TouchesPolygon ||
                                                        (lever >= Lever::ShapeRadius && lever <= Lever::ShapeScale)));
}

bool is_count(Lever lever) {
    return lever == Lever::SubStepCount || lever == Lever::FallLimit || lever == Lever::Attempts ||
           lever == Lever::ProbeCount;
}

bool is_one_thing_everywhere(Lever lever) {
    switch (lever) {
    case Lever::NormalisesCollisionNormal:
    case Lever::ContactIsWater:
    case Lever::Attempts:
    case Lever::WithinProbe:
    case Lever::SplitsProbe:
    case Lever::SlipStep:
    case Lever::HasCrease:
    case Lever::SlidesOnContact:
    case Lever::NormalisesCrease:
    case Lever::KeptSlide:
    case Lever::FacesWithGround:
    case Lever::SlideTooShort:
    case Lever::LeastSlide:
    case Lever::LandingPending:
    case Lever::ShapeRadius:
    case Lever::ShapeScale:
    case Lever::HeadOverlaps:
    case Lever::TouchesPolygon:
    case Lever::CenterCounts:
        return true;
    default:
        return lever <= Lever::HasGravity || (lever >= Lever::StepUpHeight && lever <= Lever::LandingZ);
    }
}

LeverValue changed_value(const Change& change, const LeverValue& retail) {
    return std::visit(Overloaded{[&](bool test) { return LeverValue(changed_test(change, test)); },
                                 [&](float number) { return LeverValue(changed_number(change, number)); },
                                 [&](const Vec3& vector) {
                                     return LeverValue(change.operation == Operation::Level ? horizontal(vector)
                                                                                            : vector * change.amount);
                                 },
                                 [&](TransitionState state) {
                                     return LeverValue(change.operation == Operation::Replace && state == change.from
                                                           ? change.to
                                                           : state);
                                 },
                                 [](const Obstacle* obstacle) { return LeverValue(obstacle); }},
                      retail);
}

std::vector<Change> plain_changes(Lever lever, Call function, const LeverValue& retail) {
    using Changes = std::vector<Change>;
    if (lever == Lever::MakesCall) {
        return ways_to_skip(function);
    }
    return std::visit(Overloaded{[](bool test) { return Changes{{test ? Operation::Never : Operation::Always}}; },
                                 [&](float /*number*/) { return other_numbers(lever); },
                                 [](const Vec3& /*vector*/) {
                                     return Changes{{Operation::Scale, 0},
                                                    {Operation::Scale, 0.5f},
                                                    {Operation::Scale, -1},
                                                    {Operation::Scale, 2},
                                                    {Operation::Level}};
                                 },
                                 [](TransitionState state) { return other_results(state); },
                                 [](const Obstacle* /*obstacle*/) { return Changes{}; }},
                      retail);
}

} // namespace sweepscope::what_if
