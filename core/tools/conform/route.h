// A Route is the way that one request took through retail's rules. It tells the generator which requests are unlike
// those that it has, and the report which rules were tested.
#pragma once

#include "core/engine/sweep/sweep_observer.h"
#include "core/engine/sweep/sweep_request.h"

#include <bitset>

namespace sweepscope::conform {

/// Something that sets a request apart. The chief features are each Reason, and then each known switch that would
/// change the answer. The rest are hashes of a rule with some of the circumstances in which it was applied.
using Feature = std::uint32_t;
inline constexpr Feature first_switch_feature = 256;
inline constexpr Feature chief_feature_count = 512;
inline constexpr Feature feature_count = 1U << 18;

constexpr Feature feature_of(std::uint64_t hash) {
    return chief_feature_count + static_cast<Feature>(hash % (feature_count - chief_feature_count));
}

/// For each feature, how many of the cases so far have it.
using FeatureCounts = std::vector<float>;

/// Indexed by Reason and by Call.
using ReasonSet = std::bitset<256>;
using CallSet = std::bitset<256>;

struct Route {
    ReasonSet reasons;
    CallSet calls;
    /// Each once.
    std::vector<Feature> features;

    bool has(Reason reason) const { return reasons[static_cast<std::size_t>(reason)]; }
    bool has(Call call) const { return calls[static_cast<std::size_t>(call)]; }
};

class RouteRecorder : public SweepObserver {
public:
    /// Forgets the last route.
    void begin(const Request& request);
    /// `place` says what sort of thing the request was aimed at.
    const Route& end(const SweepResult& result, std::uint64_t place = 0);

    void on_event(const SweepEvent& event, const SweepState& state) override;

private:
    void decided(const Decision& decision, const SweepState& state);
    void returned(const CallReturned& call);
    void note(std::uint64_t hash) { add(feature_of(hash)); }
    void add(Feature feature);

    struct OpenCall {
        Call call = Call::SubStep;
        /// Which of step_up, step_down and their like it is within.
        std::uint32_t purpose = 0;
    };

    Route route_;
    std::vector<bool> noted_ = std::vector<bool>(feature_count);
    std::vector<OpenCall> stack_;
    std::uint32_t mover_kind_ = 0;
    std::uint32_t mover_status_ = 0;
    std::uint32_t start_kind_ = 0;
    Decision last_event_;
};

} // namespace sweepscope::conform
