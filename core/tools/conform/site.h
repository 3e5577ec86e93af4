// A Site is one landblock in one scene, with what the generator has learnt there.
#pragma once

#include "core/tools/conform/generator.h"
#include "core/tools/conform/landmarks.h"
#include "core/tools/conform/scout.h"

namespace sweepscope::conform {

/// For each feature, how often the cases so far have it.
using Tally = std::vector<float>;

struct Harvest {
    std::vector<Request> requests;
    std::size_t unstable = 0;
    /// To be added to the tally.
    std::unordered_map<Feature, float> seen;
};

class Site {
public:
    /// `with_level` says whether the level itself is aimed at, or only the spawns.
    Site(const std::shared_ptr<const OpenedWorld>& world, const Rules& rules, LandblockId landblock,
         Surroundings surroundings, bool with_level, std::uint64_t seed);

    const Surroundings& surroundings() const { return surroundings_; }
    const std::vector<LandmarkSort>& sorts() const { return sorts_; }

    /// Each sort's effort is shared among the sites that have it. Returns how much of the whole falls to this one.
    float share_sorts(const std::map<std::uint64_t, int>& sites_with_sort);

    /// Tries many requests, and gives up to `count` that are stable, the rarest first.
    Harvest harvest(std::size_t count, Asking asking, const Tally& tally);

private:
    void explore(Asking asking);
    void follow_up(const Tally& tally);
    void remember(Candidate candidate);

    RequestRunner runner_;
    Surroundings surroundings_;
    Scout scout_{runner_, surroundings_};
    Dice dice_;
    std::vector<LandmarkSort> sorts_;
    /// The running total of their shares.
    std::vector<float> shares_;
    std::vector<Mover> natives_;
    /// Earlier picks, to make variations of.
    std::vector<Candidate> corpus_;
};

} // namespace sweepscope::conform
