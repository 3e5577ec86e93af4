// A Scout tries requests in one place under retail's rules, and keeps each with its route as a candidate for a case.
#pragma once

#include "core/tools/conform/case.h"
#include "core/tools/conform/route.h"

namespace sweepscope::conform {

struct ScoutedRequest {
    Request request;
    Route route;
    /// The key of the sort of landmark that it was aimed at.
    std::uint64_t place = 0;
};

class Scout {
public:
    /// The runner must outlive it.
    Scout(RequestRunner& runner, Surroundings surroundings) : runner_(runner), surroundings_(std::move(surroundings)) {}

    WorldView& view() const { return runner_.view(); }
    const DynamicObjects& objects(LandblockId landblock) const { return runner_.objects(surroundings_, landblock); }
    const Surroundings& surroundings() const { return surroundings_; }

    /// Null if the request has no answer. The result lasts until the next request.
    const SweepResult* peek(const Request& request, SweepObserver* observer = nullptr);
    /// The same, but it becomes a candidate.
    const SweepResult* propose(const Request& request);
    /// None if the request has no answer.
    std::optional<ReasonSet> reasons_of(const Request& request);

    std::uint64_t place = 0;
    std::vector<ScoutedRequest> candidates;

private:
    RequestRunner& runner_;
    Surroundings surroundings_;
    RouteRecorder recorder_;
};

} // namespace sweepscope::conform
