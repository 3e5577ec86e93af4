// Records of a capture as a scenario, which can be stepped through, edited, saved and exported.
#pragma once

#include "core/tools/captures/listing.h"
#include "core/tools/captures/trial.h"

namespace sweepscope::captures {

/// The trial as the scenario's one probe, in the setting's world with its stand-ins.
Scenario trial_scenario(const Setting& setting, const Trial& trial, std::string name);

/// A probe for each record, in ticks from 0, each read in the way that matches if one does. Throws Error if there are
/// none or too many, if they name different scenes, or if one cannot be replayed.
Scenario capture_scenario(const Listing& listing, const Setting& setting, std::span<const std::size_t> records);

/// The records whose tick is from `first` to `last` inclusive.
std::vector<std::size_t> records_in_ticks(const Listing& listing, std::int64_t first, std::int64_t last);

/// "tick 1183", or a query's name.
std::string record_label(const Entry& entry);

} // namespace sweepscope::captures
