// A CaseSite is where one thread makes cases: some of a landblock in one scene, with what the generator has learnt
// there.
#pragma once

#include "core/tools/conform/areas.h"
#include "core/tools/conform/scout.h"

namespace sweepscope::conform {

struct Harvest {
    std::vector<Request> requests;
    std::size_t unstable = 0;
    /// To be added to the tally.
    std::unordered_map<Feature, float> seen;
};

class CaseSite {
public:
    CaseSite(const std::shared_ptr<const OpenedWorld>& world, const Rules& rules, TargetArea area, std::uint64_t seed);

    const Surroundings& surroundings() const { return area_.surroundings; }
    /// How much of the whole effort falls to it.
    float share() const { return sorts_.total(); }

    /// Tries many requests, and gives up to `count` that are stable, the rarest first.
    Harvest harvest(std::size_t count, Asking asking, const FeatureCounts& tally);

private:
    void explore(Asking asking);
    void follow_up(const ScoutedRequest& model);
    void gather_candidates(std::size_t count, Asking asking, const FeatureCounts& tally);
    void remember(ScoutedRequest candidate);

    std::shared_ptr<const OpenedWorld> world_;
    TargetArea area_;
    RequestRunner runner_;
    Scout scout_{runner_, area_.surroundings};
    Dice dice_;
    Wheel sorts_;
    /// Earlier picks, to make variations of.
    std::vector<ScoutedRequest> corpus_;
};

} // namespace sweepscope::conform
