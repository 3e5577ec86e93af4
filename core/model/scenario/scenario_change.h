// A ScenarioChange turns one scenario into another. It refers to the inputs that they share instead of holding them,
// so that an undo history over a feed of a hundred thousand positions stays small.
#pragma once

#include "core/model/scenario/scenario.h"

namespace sweepscope {

class ScenarioChange {
public:
    ScenarioChange(const Scenario& from, const Scenario& to);

    /// `from` must be the one that it was made with.
    Scenario applied_to(const Scenario& from) const;
    std::size_t inputs_held() const;

private:
    /// Inputs of its own, followed by a stretch of `from`'s.
    struct Piece {
        std::vector<Input> added;
        std::size_t first = 0;
        std::size_t count = 0;
    };

    Scenario without_inputs_;
    std::vector<Piece> pieces_;
};

} // namespace sweepscope
