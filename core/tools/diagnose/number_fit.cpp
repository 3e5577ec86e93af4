#include "core/tools/diagnose/number_fit.h"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

namespace sweepscope::diagnose {
namespace {

using what_if::Operation;

constexpr int most_decimals = 4;

// A what-if's unknowns: its offset, or else its amount as the x.
Vec3 unknowns_of(const WhatIf& what_if) {
    const auto& [x, y, z] = what_if.change.offset;
    return what_if.change.operation == Operation::Move ? Vec3(x, y, z) : Vec3(what_if.change.amount, 0, 0);
}

WhatIf with_unknowns(WhatIf what_if, const Vec3& unknowns) {
    if (what_if.change.operation != Operation::Move) {
        return what_if.with_amount(unknowns.x);
    }
    what_if.change.offset = {unknowns.x, unknowns.y, unknowns.z};
    return what_if;
}

float total_mismatch(const Evidence& evidence, const WhatIf& what_if, std::span<const std::size_t> places) {
    // One sample that is far off for another reason must not decide the fit.
    constexpr float most_for_one = 2;
    float total = 0;
    for (const std::size_t place : places) {
        total += std::min(evidence.mismatch(what_if, place).size(), most_for_one);
    }
    return total;
}

// One step of Gauss and Newton's method, damped so that an unknown that changes nothing stays as it is.
Vec3 newton_step(const Evidence& evidence, const WhatIf& what_if, std::span<const std::size_t> places) {
    constexpr float nudge = 0.004f;
    constexpr float steepest = 50; // a residual that changes faster has jumped over a threshold
    const int count = what_if.change.operation == Operation::Move ? 3 : 1;
    glm::mat3 normal(1e-4f);
    Vec3 gradient = zero_vector;
    for (const std::size_t place : places) {
        const Mismatch here = evidence.mismatch(what_if, place);
        std::array<Mismatch, 3> beside{here, here, here};
        for (int axis = 0; axis < count && !here.none(); ++axis) {
            Vec3 nudged = unknowns_of(what_if);
            nudged[axis] += nudge;
            beside.at(axis) = evidence.mismatch(with_unknowns(what_if, nudged), place);
        }
        for (std::size_t i = 0; i < here.residual.size(); ++i) {
            const Vec3 slope =
                (Vec3(beside[0].residual[i], beside[1].residual[i], beside[2].residual[i]) - here.residual[i]) / nudge;
            if (length(slope) < steepest) {
                normal += glm::outerProduct(slope, slope);
                gradient += slope * here.residual[i];
            }
        }
    }
    return -(glm::inverse(normal) * gradient);
}

float to_decimals(float value, int decimals) {
    const double unit = std::pow(10.0, decimals);
    return static_cast<float>(std::round(value * unit) / unit) + 0.0f;
}

/// No engine has a negative height, or a radius of nothing, although either can mimic a test that is left out.
bool leaves_a_size(const WhatIf& what_if) {
    constexpr float least_radius = 0.02f;
    constexpr float radius_of_camera = 0.3f;
    const auto& [operation, amount] = std::tie(what_if.change.operation, what_if.change.amount);
    switch (what_if.lever) {
    case Lever::FootRadius:
    case Lever::HeadRadius:
    case Lever::RadiusInTree:
        return operation == Operation::Set ? amount >= least_radius : amount > -radius_of_camera;
    case Lever::StepUpHeight:
    case Lever::StepDownHeight:
    case Lever::ShapeRadius:
    case Lever::ShapeHeight:
    case Lever::WaterDepth:
        return operation != Operation::Set || amount >= 0;
    default:
        return true;
    }
}

} // namespace

bool is_plausible(const WhatIf& what_if) {
    const Vec3 unknowns = unknowns_of(what_if);
    const bool is_vector = what_if.lever == Lever::Shift || what_if.lever == Lever::KeptSlide ||
                           what_if.lever == Lever::LastStride || what_if.lever == Lever::CollisionNormal;
    return length(unknowns) < 8 && leaves_a_size(what_if) &&
           (what_if.change.operation != Operation::Scale || is_vector || unknowns.x > 0.05f);
}

WhatIf fitted(const Evidence& evidence, WhatIf what_if, std::span<const std::size_t> places) {
    constexpr int most_steps = 6;
    float best = total_mismatch(evidence, what_if, places);
    for (int step = 0; step < most_steps && best > 0; ++step) {
        const Vec3 stride = newton_step(evidence, what_if, places);
        const float before = best;
        for (const float share : {1.0f, 0.5f}) {
            const WhatIf next = with_unknowns(what_if, unknowns_of(what_if) + stride * share);
            const float total =
                length(stride) > 1e-5f && is_plausible(next) ? total_mismatch(evidence, next, places) : best;
            if (total < best) {
                best = total;
                what_if = next;
                break;
            }
        }
        if (best > 0.98f * before) {
            break;
        }
    }
    return what_if;
}

WhatIf rounded(const Evidence& evidence, const WhatIf& what_if, std::span<const std::size_t> places) {
    const Vec3 exact = unknowns_of(what_if);
    for (int decimals = 1; decimals <= most_decimals; ++decimals) {
        const WhatIf round = with_unknowns(
            what_if, {to_decimals(exact.x, decimals), to_decimals(exact.y, decimals), to_decimals(exact.z, decimals)});
        if (std::ranges::all_of(places, [&](std::size_t place) {
                return evidence.mismatch(round, place).none() || !evidence.mismatch(what_if, place).none();
            })) {
            return round;
        }
    }
    return what_if;
}

float neutral_amount(const WhatIf& what_if, float retail) {
    if (what_if.change.operation == Operation::Set) {
        return retail;
    }
    return what_if.change.operation == Operation::Scale ? 1 : 0;
}

std::vector<WhatIf> other_forms(const WhatIf& what_if, float retail) {
    const float value = std::get<float>(changed_value(what_if.change, retail));
    std::vector<WhatIf> forms;
    for (const what_if::Change& change :
         {what_if::Change{Operation::Set, value}, what_if::Change{Operation::Add, value - retail},
          what_if::Change{Operation::Scale, value / retail}}) {
        WhatIf form = what_if;
        form.change = change;
        if (change.operation != what_if.change.operation && is_plausible(form)) {
            forms.push_back(form);
        }
    }
    return forms;
}

float AmountRange::roundest() const {
    const float middle = (least + most) / 2;
    for (int decimals = 0; decimals <= most_decimals; ++decimals) {
        if (const float round = to_decimals(middle, decimals); least <= round && round <= most) {
            return round;
        }
    }
    return middle;
}

AmountRange fitting_range(const Evidence& evidence, const Candidate& candidate) {
    const WhatIf& what_if = candidate.what_if;
    const auto does_as_well = [&](float amount) {
        const WhatIf other = what_if.with_amount(amount);
        const auto keeps = [&](Effect effect) {
            return [&, effect](std::size_t place) {
                return candidate.effects[place] != effect || evidence.effect(other, place) == effect;
            };
        };
        return (is_plausible(other) || amount == what_if.change.amount) &&
               std::ranges::all_of(evidence.open(), keeps(Effect::Reproduced)) &&
               std::ranges::all_of(evidence.matching(), keeps(Effect::None));
    };
    const auto edge = [&](float outside) {
        constexpr int halvings = 9;
        float inside = what_if.change.amount;
        for (int i = 0; i < halvings; ++i) {
            const float middle = (inside + outside) / 2;
            (does_as_well(middle) ? inside : outside) = middle;
        }
        return inside;
    };
    const float reach = std::abs(what_if.change.amount - neutral_amount(what_if, candidate.retail));
    return {edge(what_if.change.amount - reach), edge(what_if.change.amount + reach)};
}

} // namespace sweepscope::diagnose
