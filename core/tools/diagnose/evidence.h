// The Evidence is what a search for what-ifs works on: a fair share of the differing samples and of the matching ones,
// with what is known so far of the engine. It says what one more what-if would do to them.
#pragma once

#include "core/tools/diagnose/sample_runner.h"

#include <tbb/enumerable_thread_specific.h>

namespace sweepscope::diagnose {

/// Retail, with the switches and the what-ifs that have been found.
struct EngineModel {
    Rules rules;
    std::vector<WhatIf> what_ifs;
};

/// What a what-if does to one sample's answer. It breaks a matching one that it changes.
enum class Effect : std::uint8_t { Untried, None, Changed, Closer, Reproduced };

/// Estimates for the whole capture. The first three count the differing samples that still have no cause.
struct EffectCounts {
    float reproduced = 0;
    float closer = 0;
    float changed = 0;
    float broken = 0;

    float missed() const { return closer + changed; }
    float affected() const { return reproduced + missed(); }
};

struct Candidate {
    WhatIf what_if;
    /// For a number: retail's, in the sample that suggested it.
    float retail = 0;
    /// By place in the evidence. Empty until it is first tried.
    std::vector<Effect> effects;
    EffectCounts tally;
};

/// On how many of the samples that come to its lever a candidate is tried.
struct TrialDepth {
    std::size_t differing;
    std::size_t matching;
};

class Evidence {
public:
    /// `model` gives none of `differing` its answer.
    Evidence(const WorldPtr& world, EngineModel model, const Samples& differing, const Samples& matching,
             Progress& progress);

    const SweepSample& sample(std::size_t place) const { return *entries_[place].sample; }
    const Mismatch& mismatch(std::size_t place) const { return entries_[place].mismatch; }
    bool differs(std::size_t place) const { return place < differing_count_; }
    /// The number of the capture's samples that this one stands for.
    float weight(std::size_t place) const { return differs(place) ? differing_weight_ : matching_weight_; }

    /// The places of the differing samples that have no cause yet, and of the matching ones.
    const std::vector<std::size_t>& open() const { return open_; }
    const std::vector<std::size_t>& matching() const { return matching_; }
    void close(const std::function<bool(std::size_t)>& has_cause) { std::erase_if(open_, has_cause); }
    /// Puts open samples first, so that even a shallow trial includes them.
    void bring_forward(std::span<const std::size_t> places);

    // Any thread may call these.
    Mismatch mismatch(const WhatIf& what_if, std::size_t place) const;
    Effect effect(const WhatIf& what_if, std::size_t place) const;
    std::vector<Passage> survey(std::size_t place) const;
    std::vector<Passage> firings(const WhatIf& what_if, std::size_t place) const;
    /// The calling thread's own. Throws Cancelled.
    SampleRunner& runner() const;
    /// Brings the candidate's tally up to date, running only what it has not been tried on.
    void try_out(Candidate& candidate, const TrialDepth& depth) const;

private:
    static constexpr auto lever_count = static_cast<std::size_t>(Lever::Count);

    struct Entry {
        const SweepSample* sample = nullptr;
        Mismatch mismatch;
        bool with_calls = false;
        /// For each lever, a bit for each function in which the sample comes to it.
        std::array<std::uint64_t, lever_count> reached{};
    };
    struct Worker {
        Worker(const WorldPtr& world, const EngineModel& model) : runner(world, model.rules), what_ifs(model.what_ifs) {
            what_ifs.emplace_back();
        }
        SampleRunner runner;
        /// The model's, and then the one on trial.
        std::vector<WhatIf> what_ifs;
    };

    void examine(Entry& entry) const;
    bool reaches(const WhatIf& what_if, std::size_t place) const;
    std::array<float, 5> count_effects(Candidate& candidate, std::span<const std::size_t> places,
                                       std::size_t most) const;

    EngineModel model_;
    Progress* progress_;
    mutable tbb::enumerable_thread_specific<Worker> workers_;
    std::vector<Entry> entries_;
    std::size_t differing_count_ = 0;
    float differing_weight_ = 1;
    float matching_weight_ = 1;
    std::vector<std::size_t> open_;
    std::vector<std::size_t> matching_;
};

} // namespace sweepscope::diagnose
