// Plain facts: what is wrong with a record, or with the world round it, whatever engine made it.
#pragma once

#include "core/tools/diagnose/sample_runner.h"
#include "core/tools/explain/sentence.h"

namespace sweepscope::diagnose {

enum class FactKind : std::uint8_t {
    WorldLacks,  // something near the sweep
    OutsideCell, // the recorded end is not in the cell that it names
    NoAnswer,    // an error, or a number that is not finite
    StartsInSolid,
};

struct PlainFact {
    FactKind kind = FactKind::WorldLacks;
    explain::Sentence sentence;

    /// The function to look in.
    Call function() const { return kind == FactKind::OutsideCell ? Call::CheckOtherCells : Call::CellFindCollisions; }
};

/// In the order of their kinds.
std::vector<PlainFact> plain_facts(SampleRunner& runner, const SweepSample& sample);

} // namespace sweepscope::diagnose
