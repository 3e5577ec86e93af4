#include "core/tools/diagnose/suggestions.h"

#include "core/tools/diagnose/number_fit.h"

#include <map>
#include <set>

namespace sweepscope::diagnose {
namespace {

using what_if::Change;
using what_if::Operation;

// Of one lever in one sweep. Later moments are nearly always repeats of these.
constexpr std::size_t most_moments = 64;
constexpr std::size_t most_elements = 6;

/// Each what-if, with retail's number if it is of one.
std::map<WhatIf, float> plain_what_ifs(std::span<const Passage> passages) {
    std::map<WhatIf, float> what_ifs;
    std::set<std::tuple<Lever, Call, int>> seen;
    for (const Passage& passage : passages) {
        const auto* number = std::get_if<float>(&passage.retail);
        const auto* state = std::get_if<TransitionState>(&passage.retail);
        const int kind = state ? static_cast<int>(*state) : static_cast<int>(passage.retail == LeverValue(true));
        if (!seen.emplace(passage.lever, passage.function, kind).second) {
            continue;
        }
        for (const Change& change : what_if::plain_changes(passage.lever, passage.function, passage.retail)) {
            what_ifs.emplace(WhatIf{passage.lever, passage.function, change}, number ? *number : 0);
            if (what_if::is_one_thing_everywhere(passage.lever)) {
                what_ifs.emplace(WhatIf{passage.lever, std::nullopt, change}, number ? *number : 0);
            }
        }
        if (std::holds_alternative<bool>(passage.retail) && passage.lever != Lever::MakesCall &&
            seen.contains({passage.lever, passage.function, 1 - kind})) {
            what_ifs.emplace(WhatIf{passage.lever, passage.function, {Operation::Invert}}, 0);
        }
    }
    return what_ifs;
}

void add_with_forms(std::vector<Candidate>& found, const Evidence& evidence, std::size_t place, const WhatIf& what_if,
                    float retail) {
    found.push_back({rounded(evidence, what_if, {&place, 1}), retail});
    for (const WhatIf& form : retail != 0 ? other_forms(what_if, retail) : std::vector<WhatIf>()) {
        found.push_back({rounded(evidence, form, {&place, 1}), retail});
    }
}

// A fit starts from the change that was tried, and from a small one, since a large one often takes another path.
void add_fits(std::vector<Candidate>& found, const Evidence& evidence, std::size_t place, const Candidate& start) {
    const float neutral = neutral_amount(start.what_if, start.retail);
    const float amount = start.what_if.change.amount;
    for (const float from : {amount, neutral + (amount - neutral) * 0.05f, (amount + neutral) / 2}) {
        const WhatIf fit = fitted(evidence, start.what_if.with_amount(from), {&place, 1});
        if (evidence.effect(fit, place) == Effect::Reproduced) {
            add_with_forms(found, evidence, place, fit, start.retail);
            return;
        }
    }
}

/// The conditions that would pick out some of the moments and not all, by the moments that they pick.
std::map<std::uint64_t, std::vector<what_if::TraitCondition>> splits_of(std::span<const Passage> moments) {
    what_if::Traits any;
    for (const Passage& moment : moments) {
        any |= moment.traits;
    }
    const std::uint64_t all =
        moments.size() < most_moments ? (std::uint64_t{1} << moments.size()) - 1 : ~std::uint64_t{0};
    std::map<std::uint64_t, std::vector<what_if::TraitCondition>> splits;
    for (std::size_t bit = 0; bit < what_if::trait_count; ++bit) {
        std::uint64_t picked = 0;
        for (std::size_t i = 0; any[bit] && i < moments.size(); ++i) {
            picked |= std::uint64_t{moments[i].traits[bit]} << i;
        }
        if (picked != 0 && picked != all) {
            splits[picked].push_back({what_if::trait_at(bit), true});
            splits[all & ~picked].push_back({what_if::trait_at(bit), false});
        }
    }
    return splits;
}

std::vector<Passage> moments_of(const WhatIf& what_if, std::span<const Passage> passages) {
    std::vector<Passage> moments;
    std::ranges::copy_if(passages, std::back_inserter(moments), [&](const Passage& passage) {
        return moments.size() < most_moments && passage.triggers(what_if);
    });
    return moments;
}

/// A wrong level or a wrong spawn shows as a test that is left out, or that goes the other way, for one thing alone.
bool may_be_of_one_element(const WhatIf& what_if) {
    return what_if.lever == Lever::TouchesPolygon || what_if.lever == Lever::TestsOtherCell ||
           (what_if.lever == Lever::MakesCall && what_if.function >= Call::FindEnvCollisions &&
            what_if.function <= Call::CylSphereIntersectsSphere);
}

std::vector<Element> subjects_of(std::span<const Passage> moments) {
    std::vector<Element> subjects;
    for (const Passage& moment : moments) {
        if (moment.subject && std::ranges::count(subjects, moment.subject) == 0) {
            subjects.push_back(moment.subject);
        }
    }
    return subjects;
}

void add_object_fits(std::vector<Candidate>& found, const Evidence& evidence, std::size_t place,
                     const Element& object) {
    const auto& [x, y, z] = std::tie(evidence.mismatch(place).residual[0], evidence.mismatch(place).residual[1],
                                     evidence.mismatch(place).residual[2]);
    std::vector<Change> starts{{.operation = Operation::Move, .offset = {-x, -y, -z}}, {Operation::Move}};
    for (const float step : {0.15f, -0.15f, 0.5f, -0.5f}) {
        starts.push_back({.operation = Operation::Move, .offset = {step, 0, 0}});
        starts.push_back({.operation = Operation::Move, .offset = {0, step, 0}});
        starts.push_back({.operation = Operation::Move, .offset = {0, 0, step}});
        starts.push_back({Operation::Scale, 1 + step});
    }
    for (const Change& start : starts) {
        const WhatIf fit = fitted(evidence, {Lever::ObjectPlace, std::nullopt, start, {}, object}, {&place, 1});
        if (evidence.effect(fit, place) == Effect::Reproduced) {
            found.push_back({rounded(evidence, fit, {&place, 1}), 1});
        }
    }
}

} // namespace

std::vector<Candidate> plain_suggestions(const Evidence& evidence, std::size_t place) {
    std::vector<Candidate> found;
    for (const auto& [what_if, retail] : plain_what_ifs(evidence.survey(place))) {
        const Effect effect = evidence.effect(what_if, place);
        if (effect == Effect::None) {
            continue;
        }
        found.push_back({what_if, retail});
        if (what_if.change.has_amount() && effect == Effect::Reproduced) {
            add_with_forms(found, evidence, place, what_if, retail);
        } else if (what_if.change.has_amount() && !what_if::is_count(what_if.lever)) {
            add_fits(found, evidence, place, {what_if, retail});
        }
    }
    return found;
}

std::vector<Candidate> limited_suggestions(const Evidence& evidence, std::size_t place,
                                           std::span<const Candidate> plain) {
    const std::vector<Passage> passages = evidence.survey(place);
    const auto reproduces = [&](const WhatIf& what_if) {
        return evidence.effect(what_if, place) == Effect::Reproduced;
    };
    std::vector<Candidate> found;
    for (const Candidate& parent : plain) {
        const std::vector<Passage> moments = moments_of(parent.what_if, passages);
        for (const auto& [picked, conditions] : reproduces(parent.what_if) ? splits_of({}) : splits_of(moments)) {
            if (reproduces(parent.what_if.with(conditions.front()))) {
                for (const what_if::TraitCondition& condition : conditions) {
                    found.push_back({parent.what_if.with(condition), parent.retail});
                }
            }
        }
        for (const Element& subject :
             may_be_of_one_element(parent.what_if) ? subjects_of(moments) : std::vector<Element>()) {
            WhatIf of_one = parent.what_if;
            of_one.element = subject;
            if (reproduces(of_one)) {
                found.push_back({of_one});
            }
        }
    }
    const std::vector<Element> objects = subjects_of(moments_of({Lever::ObjectPlace}, passages));
    for (const Element& object : std::span(objects).first(std::min(objects.size(), most_elements))) {
        add_object_fits(found, evidence, place, object);
    }
    return found;
}

std::vector<Candidate> single_suggestions(const Evidence& evidence, std::size_t place,
                                          std::span<const Candidate> plain) {
    const std::vector<Passage> passages = evidence.survey(place);
    std::vector<Candidate> found;
    for (const Candidate& parent : plain) {
        const std::size_t count = parent.what_if.function ? moments_of(parent.what_if, passages).size() : 0;
        for (std::uint32_t at = 0; count > 1 && at < count; ++at) {
            if (evidence.effect(parent.what_if.once(at), place) == Effect::Reproduced) {
                found.push_back({parent.what_if.once(at), parent.retail});
                break;
            }
        }
    }
    return found;
}

} // namespace sweepscope::diagnose
