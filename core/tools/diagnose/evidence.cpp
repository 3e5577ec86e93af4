#include "core/tools/diagnose/evidence.h"

#include <tbb/parallel_for_each.h>

#include <numeric>

namespace sweepscope::diagnose {
namespace {

// Enough to find a bug that shows in one sweep of a thousand. Whatever is found is then checked on the whole capture.
constexpr std::size_t most_differing = 2000;
constexpr std::size_t most_matching = 8000;

float share_of(std::size_t whole, std::size_t part) {
    return static_cast<float>(whole) / static_cast<float>(std::max<std::size_t>(part, 1));
}

} // namespace

Evidence::Evidence(const WorldPtr& world, EngineModel model, const Samples& differing, const Samples& matching,
                   Progress& progress)
    : model_(std::move(model)), progress_(&progress), workers_(world, model_) {
    for (const SweepSample* sample : shuffled(differing, most_differing)) {
        open_.push_back(entries_.size());
        entries_.push_back({sample});
    }
    differing_count_ = entries_.size();
    for (const SweepSample* sample : shuffled(matching, most_matching)) {
        entries_.push_back({sample});
    }
    differing_weight_ = share_of(differing.size(), differing_count_);
    matching_weight_ = share_of(matching.size(), entries_.size() - differing_count_);
    tbb::parallel_for_each(entries_, [this](Entry& entry) { examine(entry); });

    // A record that matches only in a less likely reading says nothing about a what-if.
    for (std::size_t place = differing_count_; place < entries_.size(); ++place) {
        if (entries_[place].mismatch.none()) {
            matching_.push_back(place);
        }
    }
}

void Evidence::examine(Entry& entry) const {
    entry.mismatch = runner().compare(*entry.sample, model_.what_ifs);
    if (entry.mismatch.none() && &entry < entries_.data() + differing_count_) {
        entry.with_calls = true;
        entry.mismatch = runner().compare(*entry.sample, model_.what_ifs, true);
    }
    for (const Passage& passage : runner().survey(*entry.sample, model_.what_ifs)) {
        entry.reached.at(static_cast<std::size_t>(passage.lever)) |= std::uint64_t{1}
                                                                     << static_cast<unsigned>(passage.function);
    }
}

void Evidence::bring_forward(std::span<const std::size_t> places) {
    std::ranges::stable_partition(open_, [&](std::size_t place) { return std::ranges::count(places, place) > 0; });
}

bool Evidence::reaches(const WhatIf& what_if, std::size_t place) const {
    const std::uint64_t functions = entries_[place].reached.at(static_cast<std::size_t>(what_if.lever));
    return what_if::extends_reach(what_if) ||
           (what_if.function ? (functions >> static_cast<unsigned>(*what_if.function) & 1) : functions) != 0;
}

Mismatch Evidence::mismatch(const WhatIf& what_if, std::size_t place) const {
    progress_->advance(0);
    Worker& worker = workers_.local();
    worker.what_ifs.back() = what_if;
    return worker.runner.compare(sample(place), worker.what_ifs, entries_[place].with_calls);
}

Effect Evidence::effect(const WhatIf& what_if, std::size_t place) const {
    if (!reaches(what_if, place)) {
        return Effect::None;
    }
    const Mismatch after = mismatch(what_if, place);
    if (after.is_like(mismatch(place))) {
        return Effect::None;
    }
    if (after.none()) {
        return Effect::Reproduced;
    }
    return differs(place) && after.improves_on(mismatch(place)) ? Effect::Closer : Effect::Changed;
}

std::vector<Passage> Evidence::survey(std::size_t place) const {
    return runner().survey(sample(place), model_.what_ifs);
}

std::vector<Passage> Evidence::firings(const WhatIf& what_if, std::size_t place) const {
    Worker& worker = workers_.local();
    worker.what_ifs.back() = what_if;
    return worker.runner.firings(sample(place), worker.what_ifs);
}

SampleRunner& Evidence::runner() const {
    progress_->advance(0);
    return workers_.local().runner;
}

std::array<float, 5> Evidence::count_effects(Candidate& candidate, std::span<const std::size_t> places,
                                             std::size_t most) const {
    std::array<float, 5> counts{};
    std::size_t reaching = 0;
    std::size_t tried = 0;
    for (const std::size_t place : places) {
        Effect& known = candidate.effects[place];
        if (!reaches(candidate.what_if, place)) {
            known = Effect::None;
            continue;
        }
        if (++reaching <= most && known == Effect::Untried) {
            known = effect(candidate.what_if, place);
        }
        tried += known != Effect::Untried ? 1 : 0;
        counts.at(static_cast<std::size_t>(known)) += weight(place);
    }
    for (float& count : counts) {
        count *= share_of(reaching, tried);
    }
    return counts;
}

void Evidence::try_out(Candidate& candidate, const TrialDepth& depth) const {
    candidate.effects.resize(entries_.size());
    const auto of_open = count_effects(candidate, open_, depth.differing);
    const auto of = [&](Effect effect) { return of_open.at(static_cast<std::size_t>(effect)); };
    candidate.tally = {of(Effect::Reproduced), of(Effect::Closer), of(Effect::Changed)};
    if (candidate.tally.affected() > 0) {
        candidate.tally.broken =
            count_effects(candidate, matching_, depth.matching).at(static_cast<std::size_t>(Effect::Changed));
    }
}

} // namespace sweepscope::diagnose
