#include "core/tools/diagnose/refinement.h"

#include "core/tools/diagnose/number_fit.h"

#include <tbb/parallel_for.h>

#include <map>

namespace sweepscope::diagnose {
namespace {

constexpr std::size_t most_of_each_kind = 48;
constexpr std::size_t limits_kept = 4;

/// A sample whose answer a candidate changes, with the moments at which it does something there.
struct Affected {
    std::size_t place = 0;
    Effect effect = Effect::None;
    float weight = 1;
    std::vector<Passage> firings;
};

std::vector<std::size_t> affected_places(const Candidate& candidate, std::span<const std::size_t> places) {
    std::vector<std::size_t> affected;
    std::ranges::copy_if(places, std::back_inserter(affected), [&](std::size_t place) {
        return affected.size() < most_of_each_kind && candidate.effects[place] > Effect::None;
    });
    return affected;
}

std::vector<Affected> affected_by(const Evidence& evidence, const Candidate& candidate) {
    std::vector<Affected> affected;
    const auto add = [&](std::span<const std::size_t> all, float total) {
        const std::vector<std::size_t> places = affected_places(candidate, all);
        for (const std::size_t place : places) {
            affected.push_back({place, candidate.effects[place], total / static_cast<float>(places.size()),
                                evidence.firings(candidate.what_if, place)});
        }
    };
    add(evidence.open(), candidate.tally.affected());
    add(evidence.matching(), candidate.tally.broken);
    return affected;
}

std::vector<WhatIf> possible_limits(const Evidence& evidence, const WhatIf& what_if,
                                    std::span<const Affected> affected) {
    what_if::Traits any;
    what_if::Traits all = ~what_if::Traits();
    std::map<Element, std::size_t> owners; // by how many differing samples they are met
    std::size_t differing = 0;
    for (const Affected& sample : affected) {
        std::set<Element> met;
        for (const Passage& firing : sample.firings) {
            any |= firing.traits;
            all &= firing.traits;
            met.insert(firing.subject.object ? Element::of(*firing.subject.object) : Element::of(firing.subject.cell));
        }
        differing += evidence.differs(sample.place) ? 1 : 0;
        for (const Element& owner : evidence.differs(sample.place) ? met : std::set<Element>()) {
            ++owners[owner];
        }
    }
    std::vector<WhatIf> limited;
    for (std::size_t bit = 0; bit < what_if::trait_count; ++bit) {
        if (any[bit] && !all[bit]) {
            limited.push_back(what_if.with({what_if::trait_at(bit), true}));
            limited.push_back(what_if.with({what_if::trait_at(bit), false}));
        }
    }
    for (const auto& [owner, count] : owners) {
        if (!what_if.element && (owner.object || owner.cell) && 2 * count > differing) {
            limited.push_back(what_if);
            limited.back().element = owner;
        }
    }
    return limited;
}

// Most limits let all of a sample's firings stand or none, and then it need not be run again.
EffectCounts estimate(const Evidence& evidence, const WhatIf& limited, std::span<const Affected> affected) {
    EffectCounts tally;
    for (const Affected& sample : affected) {
        const auto kept = static_cast<std::size_t>(
            std::ranges::count_if(sample.firings, [&](const Passage& firing) { return firing.triggers(limited); }));
        Effect effect = kept == 0 ? Effect::None : sample.effect;
        if (kept > 0 && kept < sample.firings.size()) {
            effect = evidence.effect(limited, sample.place);
        }
        if (effect != Effect::None && !evidence.differs(sample.place)) {
            tally.broken += sample.weight;
        } else if (effect == Effect::Reproduced) {
            tally.reproduced += sample.weight;
        } else if (effect != Effect::None) {
            (effect == Effect::Closer ? tally.closer : tally.changed) += sample.weight;
        }
    }
    return tally;
}

} // namespace

std::vector<Candidate> narrowed(const Evidence& evidence, const Candidate& candidate, const Scorer& score) {
    const std::vector<Affected> affected = affected_by(evidence, candidate);
    const std::vector<WhatIf> limits = possible_limits(evidence, candidate.what_if, affected);
    std::vector<Candidate> found(limits.size());
    tbb::parallel_for(std::size_t{0}, limits.size(), [&](std::size_t i) {
        found[i] = {limits[i], candidate.retail, {}, estimate(evidence, limits[i], affected)};
    });
    const auto score_of = [&](const Candidate& other) { return score(other.what_if, other.tally); };
    std::erase_if(found, [&](const Candidate& other) { return score_of(other) <= score_of(candidate); });
    std::ranges::stable_sort(found, std::greater(), score_of);
    found.resize(std::min(found.size(), limits_kept));
    return found;
}

std::vector<Candidate> retuned(const Evidence& evidence, const Candidate& candidate, float spread) {
    const WhatIf& what_if = candidate.what_if;
    const std::vector<std::size_t> places = affected_places(candidate, evidence.open());
    const auto some = std::span(places).first(std::min<std::size_t>(places.size(), 16));
    std::vector<Candidate> found{{rounded(evidence, fitted(evidence, what_if, some), some), candidate.retail}};
    if (what_if.change.has_amount()) {
        const float reach = (neutral_amount(what_if, candidate.retail) - what_if.change.amount) * spread;
        for (const float share : {0.85f, 0.6f, 0.3f, -0.3f, -0.6f}) {
            found.push_back({what_if.with_amount(what_if.change.amount + reach * share), candidate.retail});
        }
    } else {
        constexpr float first_stride = 0.12f;
        for (std::size_t i = 0; i < 6; ++i) {
            found.push_back({what_if, candidate.retail});
            found.back().what_if.change.offset.at(i / 2) += (i % 2 == 0 ? first_stride : -first_stride) * spread;
        }
    }
    std::erase_if(found, [](const Candidate& other) { return !is_plausible(other.what_if); });
    return found;
}

} // namespace sweepscope::diagnose
