// Minimising drops ticks, movers, objects and cells from a fixture for as long as its subjects' outcome stays the same.
#pragma once

#include "core/tools/repro/fixture.h"

namespace sweepscope::repro {

/// The actors that Cut::subject stands for.
std::set<ObjectId> subjects_of(const Scenario& scenario, ObjectId chosen);

/// The first tick of the cut in which a subject meets something, fails an expectation, or does otherwise than under
/// retail or the scenario's bug. The ticks before it only lead there, and the saved state replaces them.
Tick first_telling_tick(const Run& run, const Cut& cut, const std::set<ObjectId>& subjects, Progress& progress);

/// Takes actors out of the fixture's scenario, which is still on the original `world`, and objects and cells out of its
/// footprint. Afterwards no single one of them can go without changing some variant's outcome or some expectation's.
void minimise(Fixture& fixture, const World& world, std::span<const Variant> variants, Progress& progress);

} // namespace sweepscope::repro
