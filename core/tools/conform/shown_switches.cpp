#include "core/tools/conform/shown_switches.h"

#include "core/engine/rules/deviations.h"
#include "core/formats/json/recorded_answer.h"
#include "core/tools/diagnose/switch_search.h"

namespace sweepscope::conform {
namespace {

constexpr float cases_enough_for_a_switch = 60;

bool answers_otherwise(RequestRunner& runner, const Request& request, const Surroundings& surroundings,
                       const formats::RecordedAnswer& answer) {
    try {
        return formats::differing_keys(answer, runner.run(request, surroundings)) != formats::AnswerKeys{};
    } catch (const Error&) {
        return false;
    }
}

} // namespace

void mark_shown_switches(Scout& scout, const std::shared_ptr<const OpenedWorld>& world, const FeatureCounts& tally) {
    const Rules& right = scout.view().rules();
    Rules all = right;
    std::map<Feature, RequestRunner> sought;
    for (Feature feature = first_switch_feature; const std::string& name : diagnose::possible_switches(right)) {
        // A switch of shapes or shadows would need every object registered again, and shows readily if it can at all.
        if (const Rules with = with_deviation(right, name);
            tally[feature] < cases_enough_for_a_switch && ObjectRules(with) == ObjectRules(right)) {
            sought.try_emplace(feature, world, with);
            all = with_deviation(all, name);
        }
        ++feature;
    }
    // One run under them all rules most candidates out. That is not so at first, so only some are looked into.
    RequestRunner under_all(world, all);
    std::size_t looks_left = scout.candidates.size() / 8 + 1;
    for (ScoutedRequest& candidate : scout.candidates) {
        const auto answer = formats::recorded_answer_of(*scout.peek(candidate.request));
        if (!answers_otherwise(under_all, candidate.request, scout.surroundings(), answer)) {
            continue;
        }
        for (auto& [feature, runner] : sought) {
            if (answers_otherwise(runner, candidate.request, scout.surroundings(), answer)) {
                candidate.route.features.push_back(feature);
            }
        }
        if (--looks_left == 0) {
            return;
        }
    }
}

} // namespace sweepscope::conform
