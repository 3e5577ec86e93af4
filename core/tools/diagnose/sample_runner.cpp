#include "core/tools/diagnose/sample_runner.h"

#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>

#include <random>
#include <set>

namespace sweepscope::diagnose {
namespace {

using formats::AnswerKey;

// A what-if can make a sweep go on almost for ever. This is some thousand times the work of an ordinary one.
constexpr SweepBudget what_if_budget{.sub_steps = 10'000, .work = 500'000, .depth = 16};
constexpr std::size_t held_landblocks = 96;

void compare_trace(Mismatch& mismatch, const formats::RecordedAnswer& answer, const formats::AnswerRecorder& recorder,
                   bool with_calls) {
    const auto step = first_differing_step(answer, recorder.steps);
    const auto call = with_calls ? first_differing_call(answer, recorder.calls) : std::nullopt;
    mismatch.keys.set(AnswerKey::Steps, step.has_value());
    mismatch.keys.set(AnswerKey::Calls, call.has_value());
    mismatch.agreeing_items = step.value_or(0) + call.value_or(0);
}

} // namespace

SampleRunner::SampleRunner(const WorldPtr& world, const Rules& rules)
    : requests_(world, rules), sweeper_(requests_.view(), what_if_budget) {}

Mismatch SampleRunner::compare(const SweepSample& sample) {
    const Mismatch likeliest = compare(sample, {}, true);
    for (const SweepSample& reading : sample.other_readings) {
        if (!likeliest.none() && compare(reading, {}, true).none()) {
            return {};
        }
    }
    return likeliest;
}

Mismatch SampleRunner::compare(const SweepSample& sample, WhatIfs what_ifs, bool with_calls) {
    const formats::RecordedAnswer& answer = sample.answer;
    what_if::Forcing forcing(what_ifs);
    const SweepResult* result = run(sample, what_ifs.empty() ? nullptr : &forcing);
    Mismatch mismatch = result ? mismatch_of(answer, *result) : Mismatch{formats::AnswerKeys::from_bits(~0U)};
    if (mismatch.none() && (answer.steps || (with_calls && answer.calls))) {
        formats::AnswerRecorder recorder;
        what_if::Forcing watched(what_ifs, &recorder);
        run(sample, &watched);
        compare_trace(mismatch, answer, recorder, with_calls);
    }
    return mismatch;
}

const SweepResult* SampleRunner::run(const SweepSample& sample, SweepObserver* observer) {
    try {
        requests_.view().trim(held_landblocks);
        const DynamicObjects& objects =
            requests_.objects(sample.surroundings, start_of(sample.request).cell.landblock());
        return &(observer ? sweeper_ : requests_.sweeper()).run(sample.request, objects, observer);
    } catch (const Error&) {
        return nullptr;
    }
}

std::vector<Passage> SampleRunner::survey(const SweepSample& sample, WhatIfs what_ifs) {
    std::vector<Passage> passages;
    what_if::Forcing forcing(what_ifs);
    forcing.survey(passages);
    run(sample, &forcing);
    return passages;
}

std::vector<Passage> SampleRunner::firings(const SweepSample& sample, WhatIfs what_ifs, bool as_traced) {
    std::vector<Passage> passages;
    what_if::Forcing forcing(what_ifs);
    forcing.wants_events = as_traced;
    forcing.log_firings(passages);
    run(sample, &forcing);
    return passages;
}

void for_each_sample(const WorldPtr& world, const Rules& rules, const Samples& samples, Progress& progress,
                     const std::function<void(SampleRunner&, std::size_t)>& visit) {
    constexpr std::size_t grain = 64;
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, samples.size(), grain), [&](const auto& range) {
        SampleRunner runner(world, rules);
        for (std::size_t i = range.begin(); i < range.end(); ++i) {
            progress.advance(0);
            visit(runner, i);
        }
    });
}

void hand_out(const WorldPtr& world, const Rules& rules, Samples& open, Progress& progress,
              const std::function<Samples*(SampleRunner&, const SweepSample&)>& choose) {
    std::vector<Samples*> chosen(open.size());
    for_each_sample(world, rules, open, progress,
                    [&](SampleRunner& runner, std::size_t i) { chosen[i] = choose(runner, *open[i]); });
    Samples left;
    for (std::size_t i = 0; i < open.size(); ++i) {
        (chosen[i] ? *chosen[i] : left).push_back(open[i]);
    }
    open = std::move(left);
}

Samples except(Samples samples, const Samples& left_out) {
    const std::set<const SweepSample*> gone(left_out.begin(), left_out.end());
    std::erase_if(samples, [&](const SweepSample* sample) { return gone.contains(sample); });
    return samples;
}

// std::shuffle would give another order with another standard library.
Samples shuffled(Samples samples, std::size_t count) {
    std::mt19937 random(1);
    count = std::min(count, samples.size());
    for (std::size_t i = 0; i < count; ++i) {
        std::swap(samples[i], samples[i + random() % (samples.size() - i)]);
    }
    samples.resize(count);
    return samples;
}

Samples by_place(Samples samples) {
    std::ranges::stable_sort(samples, [](const SweepSample* a, const SweepSample* b) {
        const LandblockId first = start_of(a->request).cell.landblock();
        const LandblockId second = start_of(b->request).cell.landblock();
        return first != second ? first < second : a->surroundings.scene < b->surroundings.scene;
    });
    return samples;
}

} // namespace sweepscope::diagnose
