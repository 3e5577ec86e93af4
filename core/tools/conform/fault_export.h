// The shrunk cases of a test as a folder of tiny dats with their queries: a failing test of the other engine, which
// needs none of the game's files.
#pragma once

#include "core/tools/conform/conformance.h"
#include "core/tools/repro/export.h"

namespace sweepscope::conform {

inline constexpr const char* exported_cases_file = "sweep.jsonl";

/// The dats hold all that is within each case's reach, and not only what retail looks at, since a faulty engine may
/// look further. Throws Error unless they give the original world's answers, under `rules` and each fault's switches.
repro::Export prepare_fault_export(std::span<const EngineFault> faults, const std::shared_ptr<const OpenedWorld>& world,
                                   const Rules& rules, const std::filesystem::path& folder, Progress& progress);

} // namespace sweepscope::conform
