#include "core/tools/conform/variations.h"

#include "core/tools/conform/journeys.h"
#include "core/tools/conform/movers.h"

namespace sweepscope::conform {
namespace {

enum class Knob : std::uint8_t { StepUp, StepDown, Length, Target, Whole };

// A change to a request that can be made by any number of metres.
struct Adjustment {
    Knob knob = Knob::Whole;
    Vec3 direction = zero_vector;
};

// A mover on the ground stays on its plane, and aims along the level.
Request shifted(Request request, Vec3 offset, bool whole) {
    auto* sweep = std::get_if<SweepRequest>(&request);
    if (!sweep) {
        std::get<PlacementRequest>(request).at.frame.origin += offset;
        return request;
    }
    const std::optional<Contact>& ground = sweep->contact ? sweep->contact : sweep->last_contact;
    if (ground && whole) {
        offset.z = -dot(horizontal(offset), ground->plane.normal) / std::max(ground->plane.normal.z, z_for_landing);
    } else if (sweep->mover.flags.has(MoverFlag::OnWalkable)) {
        offset.z = 0;
    }
    sweep->from.frame.origin += whole ? offset : zero_vector;
    sweep->to.frame.origin += offset;
    return request;
}

Request adjusted(Request request, const Adjustment& adjustment, float metres) {
    Mover& mover = std::visit([](auto& kind) -> Mover& { return kind.mover; }, request);
    if (adjustment.knob == Knob::StepUp || adjustment.knob == Knob::StepDown) {
        float& height = adjustment.knob == Knob::StepUp ? mover.step_up : mover.step_down;
        height = std::max(height + metres, 0.01f);
        return request;
    }
    return shifted(request, adjustment.direction * metres, adjustment.knob == Knob::Whole);
}

Adjustment random_adjustment(const Request& request, Dice& dice) {
    const bool steps = mover_of(request).flags.has(MoverFlag::Contact);
    const auto knob = static_cast<Knob>(steps ? dice.below(5) : 2 + dice.below(3));
    const auto along = normalize_check_small(start_of(request).get_offset(target_of(request)));
    return {knob, knob == Knob::Length && along ? *along : dice.direction()};
}

void vary_manner(SweepRequest& sweep, Dice& dice) {
    switch (dice.below(5)) {
    case 0: { // it stands still, or all but
        const float length = dice.chance(0.5f) ? 0 : 1e-4f;
        sweep.to.frame.origin = sweep.from.frame.origin + dice.level_direction() * length;
        break;
    }
    case 1:
        sweep.to.frame.grotate(unit_z * dice.within(3));
        break;
    case 2:
        sweep.sliding.reset();
        break;
    case 3:
        sweep.to.frame.origin = glm::mix(sweep.from.frame.origin, sweep.to.frame.origin, dice.size_between(0.02f, 3));
        break;
    default:
        if (!sweep.mover.flags.has(MoverFlag::PathClipped)) {
            reroll_temperament(sweep.mover, dice);
        }
    }
}

// Being on this side of this threshold is a feature of its own: for each rule that turns on it, and for the place.
void mark_threshold(ScoutedRequest& candidate, std::uint64_t side, const ReasonSet& parting) {
    const auto add = [&](std::uint64_t hash) { candidate.route.features.push_back(feature_of(mixed(side, hash))); };
    add(candidate.place);
    for (std::size_t reason = 0; reason < parting.size(); ++reason) {
        if (parting[reason]) {
            add(reason);
        }
    }
}

} // namespace

bool starts_soundly(const Request& varied, const Request& original, Scout& scout) {
    const Position& start = start_of(varied);
    if (start == start_of(original)) {
        return true;
    }
    const auto located = in_its_cell(scout.view(), start, mover_of(varied));
    if (!located || located->cell != start.cell) {
        return false;
    }
    if (std::holds_alternative<PlacementRequest>(varied)) {
        return true;
    }
    const SweepResult* placed = scout.peek(PlacementRequest{mover_of(varied), start, false});
    return placed && placed->ok;
}

void propose_variation(const Request& request, Scout& scout, Dice& dice) {
    const Adjustment adjustment = random_adjustment(request, dice);
    const float reach = dice.size_between(0.02f, 1);
    Request varied = adjusted(request, adjustment, dice.within(reach));
    if (!starts_soundly(varied, request, scout)) {
        varied = shifted(request, adjustment.direction * reach, false);
    }
    auto* sweep = std::get_if<SweepRequest>(&varied);
    if (!sweep) {
        scout.propose(varied);
        return;
    }
    if (dice.chance(0.35f)) {
        vary_manner(*sweep, dice);
    }
    travel_on(*sweep, scout, dice);
}

void propose_threshold(const Request& request, Scout& scout, Dice& dice) {
    constexpr float precision = 0.004f;
    const auto own = scout.reasons_of(request);
    Adjustment adjustment = random_adjustment(request, dice);
    if (own && own->test(static_cast<std::size_t>(Reason::RanInto)) && dice.chance(0.5f)) {
        adjustment.knob = Knob::StepUp;
    }
    const auto reasons_at = [&](float metres) { return scout.reasons_of(adjusted(request, adjustment, metres)); };
    float same = 0;
    float other = dice.within(adjustment.knob <= Knob::StepDown ? 1.5f : 0.6f);
    auto beyond = reasons_at(other);
    if (beyond == own) {
        other = -other;
        beyond = reasons_at(other);
    }
    if (!own || !beyond || beyond == own) {
        return;
    }
    while (std::abs(other - same) > precision) {
        const float middle = (same + other) / 2;
        (reasons_at(middle) == own ? same : other) = middle;
    }
    const float margin = dice.size_between(precision, 0.03f);
    for (const float side : {-margin, margin}) {
        const Request pressed = adjusted(request, adjustment, (same + other) / 2 + side);
        const std::size_t before = scout.candidates.size();
        if (starts_soundly(pressed, request, scout) && scout.propose(pressed) && scout.candidates.size() > before) {
            mark_threshold(scout.candidates.back(), mixed(adjustment.knob, side > 0), *own ^ *beyond);
        }
    }
}

} // namespace sweepscope::conform
