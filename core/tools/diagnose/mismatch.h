// A Mismatch is how far a result is from a recorded answer.
#pragma once

#include "core/formats/json/recorded_answer.h"

namespace sweepscope::diagnose {

struct Mismatch {
    formats::AnswerKeys keys;
    /// The result less the answer: the origin, the collision normal, the sliding normal, and the contact plane's normal
    /// and height. Each is 0 where one of the two has none.
    std::array<float, 13> residual{};
    /// How many of the recorded steps and calls come out right before the first that does not.
    std::size_t agreeing_items = 0;

    bool none() const { return keys == formats::AnswerKeys{}; }
    /// In metres, roughly, with a quarter for each key that differs.
    float size() const;
    /// The two results are the same, as far as the answer shows them.
    bool is_like(const Mismatch& other) const;
    /// It is a good deal nearer to the answer than `other`, or at least lies that way from it.
    bool improves_on(const Mismatch& other) const;
};

Mismatch mismatch_of(const formats::RecordedAnswer& answer, const SweepResult& result);

} // namespace sweepscope::diagnose
