// What a scenario must satisfy before it can be run. Each check throws an Error that starts with a JSON path.
#pragma once

#include "core/model/scenario/cast.h"

namespace sweepscope {

/// Counts are within their limits, and ids are distinct.
void check_actors(const Scenario& scenario);

/// The probes, inputs and start state name things that exist, and are of the right kind. An expectation that does not
/// is left for the judge to fail, so that its scenario still runs and can be mended.
void check_references(const World& world, const Scenario& scenario, const Cast& cast);

/// Runs `work`, and puts "$.list[index].key: " before any Error that it throws.
void at_json_path(std::string_view list, std::size_t index, std::string_view key, const std::function<void()>& work);

void require_cell(const World& world, CellId cell);

} // namespace sweepscope
