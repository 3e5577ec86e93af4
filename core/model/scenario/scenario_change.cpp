#include "core/model/scenario/scenario_change.h"

#include <algorithm>

namespace sweepscope {

ScenarioChange::ScenarioChange(const Scenario& from, const Scenario& to) : without_inputs_(to), pieces_(1) {
    without_inputs_.inputs = std::vector<Input>(); // clearing would keep the memory
    auto next = from.inputs.begin();
    for (const Input& input : to.inputs) {
        // Both lists are in tick order, so the search ends with the input's own tick.
        const auto found = std::find_if(next, from.inputs.end(), [&input](const Input& old) {
            return old.tick > input.tick || (old.tick == input.tick && old == input);
        });
        const bool is_shared = found != from.inputs.end() && found->tick == input.tick;
        if (pieces_.back().count > 0 && (!is_shared || found != next)) {
            pieces_.emplace_back();
        }
        Piece& piece = pieces_.back();
        if (is_shared) {
            piece.first = (found - from.inputs.begin()) - piece.count++;
            next = found + 1;
        } else {
            piece.added.push_back(input);
            next = std::find_if(next, found, [&input](const Input& old) { return old.tick == input.tick; });
        }
    }
}

Scenario ScenarioChange::applied_to(const Scenario& from) const {
    Scenario to = without_inputs_;
    for (const Piece& piece : pieces_) {
        const auto shared = std::span(from.inputs).subspan(piece.first, piece.count);
        to.inputs.insert(to.inputs.end(), piece.added.begin(), piece.added.end());
        to.inputs.insert(to.inputs.end(), shared.begin(), shared.end());
    }
    return to;
}

std::size_t ScenarioChange::inputs_held() const {
    std::size_t held = without_inputs_.inputs.capacity();
    for (const Piece& piece : pieces_) {
        held += piece.added.size();
    }
    return held;
}

} // namespace sweepscope
