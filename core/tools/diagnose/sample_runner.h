// A SampleRunner runs samples under one set of rules and any what-ifs, on one thread. No Error of a sweep's gets out: a
// sweep that has no answer differs from every record.
#pragma once

#include "core/base/progress.h"
#include "core/model/trace/trace_recorder.h"
#include "core/tools/diagnose/mismatch.h"
#include "core/tools/diagnose/sample.h"
#include "core/tools/what_if/forcing.h"

namespace sweepscope::diagnose {

using what_if::Passage;
using what_if::WhatIf;
using WhatIfs = std::span<const WhatIf>;
using Samples = std::vector<const SweepSample*>;
using WorldPtr = std::shared_ptr<const OpenedWorld>;

class SampleRunner {
public:
    SampleRunner(const WorldPtr& world, const Rules& rules);

    /// With every key, and in the reading that matches if one does.
    Mismatch compare(const SweepSample& sample);
    /// In the likeliest reading. A what-if can give an engine's answers without making the very same calls, so recorded
    /// calls count only if the sample differs in nothing else.
    Mismatch compare(const SweepSample& sample, WhatIfs what_ifs, bool with_calls = false);

    /// Null if there is none. It lasts until the next call.
    const SweepResult* run(const SweepSample& sample, SweepObserver* observer = nullptr);
    /// Every passage of a lever.
    std::vector<Passage> survey(const SweepSample& sample, WhatIfs what_ifs);
    /// The passages at which the last of the what-ifs changes something. `as_traced` counts events as a trace does.
    std::vector<Passage> firings(const SweepSample& sample, WhatIfs what_ifs, bool as_traced = false);
    Trace trace(const SweepSample& sample) { return trace_sweep(requests_, sample.request, sample.surroundings); }

    RequestRunner& requests() { return requests_; }

private:
    RequestRunner requests_;
    Sweeper sweeper_;
};

/// Calls `visit` with each place in `samples`, on every core, and with a runner that is the thread's own.
void for_each_sample(const WorldPtr& world, const Rules& rules, const Samples& samples, Progress& progress,
                     const std::function<void(SampleRunner&, std::size_t)>& visit);

/// Moves each sample of `open` to the list that `choose` gives for it, or leaves it there if that is null.
void hand_out(const WorldPtr& world, const Rules& rules, Samples& open, Progress& progress,
              const std::function<Samples*(SampleRunner&, const SweepSample&)>& choose);

Samples except(Samples samples, const Samples& left_out);

/// At most `count` of the samples, in an order that looks random and is always the same.
Samples shuffled(Samples samples, std::size_t count);

/// Those of one landblock and scene together, so that few are in use at a time.
Samples by_place(Samples samples);

} // namespace sweepscope::diagnose
