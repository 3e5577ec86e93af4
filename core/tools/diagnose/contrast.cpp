#include "core/tools/diagnose/contrast.h"

#include <tbb/parallel_for.h>

namespace sweepscope::diagnose {
namespace {

class MarkRecorder : public SweepObserver {
public:
    std::map<TraceMark, EventIndex> marks;

    void on_event(const SweepEvent& event, const SweepState& /*state*/) override {
        if (const auto* entered = std::get_if<CallEntered>(&event)) {
            calls_.push_back(entered->call);
        } else if (const auto* decision = std::get_if<Decision>(&event)) {
            marks.emplace(TraceMark{calls_.back(), decision->reason}, count_);
        } else if (const auto* returned = std::get_if<CallReturned>(&event)) {
            calls_.pop_back();
            if (returned->state) {
                marks.emplace(TraceMark{returned->call, *returned->state}, count_);
            } else if (returned->answer) {
                marks.emplace(TraceMark{returned->call, *returned->answer}, count_);
            }
        }
        ++count_;
    }

private:
    std::vector<Call> calls_{Call::FindTransitionalPosition};
    EventIndex count_ = 0;
};

std::vector<std::vector<TraceMark>> marks_at(const Evidence& evidence, std::span<const std::size_t> places) {
    std::vector<std::vector<TraceMark>> marks(places.size());
    tbb::parallel_for(std::size_t{0}, places.size(), [&](std::size_t i) {
        for (const auto& [mark, event] : marks_of(evidence.runner(), evidence.sample(places[i]))) {
            marks[i].push_back(mark);
        }
    });
    return marks;
}

} // namespace

std::map<TraceMark, EventIndex> marks_of(SampleRunner& runner, const SweepSample& sample) {
    MarkRecorder recorder;
    runner.run(sample, &recorder);
    return std::move(recorder.marks);
}

float ochiai(float differing_with, float matching_with, float differing) {
    return differing_with > 0 ? differing_with / std::sqrt(differing * (differing_with + matching_with)) : 0;
}

Contrast::Contrast(const Evidence& evidence) : evidence_(&evidence) {
    std::vector<std::vector<TraceMark>> of_open = marks_at(evidence, evidence.open());
    for (std::size_t i = 0; i < of_open.size(); ++i) {
        marks_[evidence.open()[i]] = std::move(of_open[i]);
    }
    for (const std::vector<TraceMark>& marks : marks_at(evidence, evidence.matching())) {
        for (const TraceMark& mark : marks) {
            matching_with_[mark] += evidence.weight(evidence.matching().front());
        }
    }
}

std::optional<std::pair<TraceMark, float>> Contrast::best() const {
    std::map<TraceMark, float> open_with;
    float open = 0;
    for (const std::size_t place : evidence_->open()) {
        open += evidence_->weight(place);
        for (const TraceMark& mark : marks_.at(place)) {
            open_with[mark] += evidence_->weight(place);
        }
    }
    // Of marks that always go together, the last is of the innermost call.
    std::optional<std::pair<TraceMark, float>> best;
    for (const auto& [mark, count] : open_with) {
        const auto matching = matching_with_.find(mark);
        const float score = ochiai(count, matching == matching_with_.end() ? 0 : matching->second, open);
        if (!best || score > best->second || (score == best->second && mark.what.index() <= best->first.what.index())) {
            best = {mark, score};
        }
    }
    return best;
}

bool Contrast::has(std::size_t place, const TraceMark& mark) const {
    return std::ranges::binary_search(marks_.at(place), mark);
}

} // namespace sweepscope::diagnose
