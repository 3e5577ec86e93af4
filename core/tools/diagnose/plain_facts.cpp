#include "core/tools/diagnose/plain_facts.h"

#include "core/engine/world/locate.h"
#include "core/tools/explain/phrases.h"

namespace sweepscope::diagnose {
namespace {

using explain::say;

// Rounding in another engine can leave a position this far over a cell's border.
constexpr float border_margin = 0.002f;

/// The cell that holds the foot's centre, if the position's own cell does not.
std::optional<CellId> true_cell(WorldView& view, const Position& position, const Mover& mover) {
    const Vec3 center = mover.spheres.front().center * mover.scale;
    const Cell* cell = view.cell(position.cell);
    for (const Vec3& corner : Box::around(position.frame.localtoglobal(center), border_margin).corners()) {
        if (cell == nullptr || cell->point_in_cell(corner)) {
            return std::nullopt;
        }
    }
    const auto found = locate(view, position, center);
    return found ? found->cell : CellId{};
}

std::optional<PlainFact> outside_cell(SampleRunner& runner, const SweepSample& sample) {
    const Position& start = start_of(sample.request);
    const Mover& mover = mover_of(sample.request);
    auto end = sample.answer.cell.value_or(CellId{}) ? end_of(sample.answer, start) : std::nullopt;
    const SweepResult* own = end ? runner.run(sample) : nullptr;
    if (own == nullptr || (own->position.cell == end->cell && distance(own->position, *end) < border_margin)) {
        return std::nullopt;
    }
    end->frame.set_rotate(own->position.frame.rotation());
    WorldView& view = runner.requests().view();
    const auto holder = true_cell(view, *end, mover);
    if (!holder || *holder == end->cell) {
        return std::nullopt;
    }
    const bool both = start.cell == end->cell && true_cell(view, start, mover) == holder;
    return PlainFact{FactKind::OutsideCell,
                     say(both ? "The recorded positions lie outside {}; they are in {}."
                              : "The recorded end lies outside {}; it is in {}.",
                         explain::link(end->cell), *holder ? explain::link(*holder) : "no cell")};
}

/// Retail's own test of a spot, without the ground that a mover rests on.
bool starts_in_solid(SampleRunner& runner, const SweepSample& sample) {
    if (!std::holds_alternative<SweepRequest>(sample.request)) {
        return false;
    }
    Mover thinner = mover_of(sample.request);
    thinner.flags.clear(MoverFlag::Contact);
    thinner.flags.clear(MoverFlag::OnWalkable);
    for (Sphere& sphere : thinner.spheres) {
        sphere.radius *= 0.9f;
    }
    const Position& start = start_of(sample.request);
    const SweepResult* placed = runner.run({0, PlacementRequest{thinner, start, false}, sample.surroundings});
    return placed && (!placed->ok || length(horizontal(start.get_offset(placed->position))) > border_margin);
}

} // namespace

std::vector<PlainFact> plain_facts(SampleRunner& runner, const SweepSample& sample) {
    std::vector<PlainFact> facts;
    if (const std::vector<Lack> lacks = runner.requests().lacks(sample.request, sample.surroundings); !lacks.empty()) {
        facts.push_back({FactKind::WorldLacks, say("The world here is not whole: {}.", lacks.front().message)});
    }
    if (auto fact = outside_cell(runner, sample)) {
        facts.push_back(std::move(*fact));
    }
    if (sample.answer.error) {
        facts.push_back({FactKind::NoAnswer, say("Your engine gave no answer: {}.", abridged(*sample.answer.error))});
    } else if (sample.answer.origin && !is_finite(*sample.answer.origin)) {
        facts.push_back({FactKind::NoAnswer, "The recorded position is not a number."});
    }
    if (starts_in_solid(runner, sample)) {
        facts.push_back(
            {FactKind::StartsInSolid, "The mover starts inside a solid, so an earlier move may be what went wrong."});
    }
    return facts;
}

} // namespace sweepscope::diagnose
