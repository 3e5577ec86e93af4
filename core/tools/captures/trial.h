// A Trial is one way to read a record as a request, with what the other engine answered. A Referee runs it and
// compares.
#pragma once

#include "core/model/scenario/request_runner.h"
#include "core/model/trace/trace.h"
#include "core/tools/captures/outcome.h"
#include "core/tools/captures/setting.h"

namespace sweepscope::captures {

struct Trial {
    Request request;
    std::optional<std::string> scene;
    SweepEnd recorded;
    /// A query's answer, which is compared key by key. Null for OpenAC's records, which are compared by `recorded`.
    std::shared_ptr<const formats::Json> expect;
    /// For OpenAC's records.
    std::optional<formats::Era> era;
    /// On the end position. It grows far from the client's centre, where floats are coarse.
    float tolerance = 0;
    /// The client began with the polygon that it last stood on, which retail does not.
    bool carries_walkable = false;
};

/// Runs trials under one set of rules, on one thread.
class Referee {
public:
    /// `setting` must outlive it.
    Referee(const Setting& setting, const Rules& rules) : setting_(&setting), runner_(setting.opened(), rules) {}

    /// A query has one reading. An OpenAC record leaves its era and its spheres open: the likeliest comes first.
    std::vector<Trial> readings(const Record& record);

    // These throw Error if the trial cannot be run, as when its start cell is not in the world.
    /// The result lasts until the next call.
    const SweepResult& run(const Trial& trial, SweepObserver* observer = nullptr);
    /// As `query` gives it, with "calls" if the record has them.
    formats::Json answer(const Trial& trial);
    /// The engine gives what was recorded.
    bool reproduces(const Trial& trial);
    Trace trace(const Trial& trial);

    /// The result of the latest run, answer or comparison.
    const SweepResult& result() const { return *result_; }

private:
    Surroundings checked_surroundings(const Trial& trial);
    void check_start(const Trial& trial);

    const Setting* setting_;
    RequestRunner runner_;
    const SweepResult* result_ = nullptr;
};

} // namespace sweepscope::captures
